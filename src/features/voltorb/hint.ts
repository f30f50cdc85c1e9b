/** The hint. Its presses show the lines to look at, then the reasoning, then mark the tiles and move the cursor. */

import { labelOf } from '../../../common/commands.ts';
import type { Message } from '../../../common/messages/index.ts';
import { streakFor } from '../../../engines/players/ledgers.ts';
import { TILES } from '../../../engines/voltorb/board.ts';
import { positionOf, shouldCashOut } from '../../../engines/voltorb/coach/position.ts';
import { type Hint, knownAfter, marksAfterHint, nextHint } from '../../../engines/voltorb/deduction/hint.ts';
import { linesRead } from '../../../engines/voltorb/deduction/strides.ts';
import { runnerUp } from '../../../engines/voltorb/deduction/ways.ts';
import { withHint } from '../../../engines/voltorb/play.ts';
import { on, spareIf } from '../../core/commands.ts';
import { page } from '../../core/explanations.ts';
import type { Command, State, Step } from '../../core/state.ts';
import { profileOf, screenOf, textsOf } from '../../core/steps.ts';
import { joined, news, spoken, told } from '../../core/voice.ts';
import { pagesOfLimit } from './explanations.ts';
import { coachOf } from './remembered.ts';
import { keepRound, type VoltorbScreen } from './round.ts';
import { pagesComparing, tilePictured } from './ways.ts';

/** Why the hint's tile is safe, or the best guess. */
export function reasoningOf(hint: Hint): Message[] {
  const { tile, shown, strides, guesses, limit } = hint;
  const ofLevel = limit ? pagesOfLimit(limit, shown) : [];
  if (guesses.length > 0) return [...ofLevel, ...pagesComparing(hint, runnerUp(guesses)?.tile, tile)];
  const ofStrides = strides.map((stride, index) => {
    const line = stride.kind === 'step' || stride.kind === 'voltorbsPlaced' ? stride.steps.at(-1)?.line : undefined;
    const lit = { line, lines: linesRead(stride.steps), pencilled: knownAfter(hint, index + 1) };
    return page(lit, 'hintStride', index, strides.length, stride);
  });
  return [...ofLevel, ...ofStrides];
}

/** A page for each press: where to look, the reasoning, and the tile. */
export function pagesOfHint(hint: Hint, cashesOut = false): Message[] {
  const { tile, shown, strides, guesses, limit } = hint;
  const wrongTiles = hint.wrongMarks.map((wrong) => wrong.tile);
  const reasoning = reasoningOf(hint);
  if (guesses.length > 0) {
    const tiles = TILES.filter((each) => each === tile || each === runnerUp(guesses)?.tile);
    return [
      ...(cashesOut ? [page({}, 'cashOutFirst')] : []),
      page({ tiles, pencilled: shown }, 'guessIsDue', tiles),
      ...reasoning,
      page({ tile }, 'likeliest', tile, wrongTiles),
    ];
  }
  const last = page({ tile }, 'safeNow', tile, wrongTiles);
  if (limit || strides.length === 0) return [...reasoning, last];
  const steps = strides.flatMap((stride) => stride.steps);
  const lines = linesRead(steps);
  const spot = { line: steps[steps.length - 1].line, lines, pencilled: shown };
  return [page(spot, 'hintLines', lines, shown.length > 0, wrongTiles), ...reasoning, last];
}

function cashesOut(state: State, { round, countsToward }: VoltorbScreen): boolean {
  return shouldCashOut(positionOf(round, streakFor(profileOf(state), 'voltorb', countsToward)));
}

function pressHint(state: State, screen: VoltorbScreen): State {
  const { round, hint: given } = screen;
  const hint = given ?? nextHint(positionOf(round), round.marks);
  const pages = pagesOfHint(hint, cashesOut(state, screen));
  const presses = Math.min((given?.presses ?? 0) + 1, pages.length);
  const message = pages[presses - 1];
  const isLast = presses === pages.length;
  const hinted = given ? round : withHint(round);
  const marksNow = isLast && given?.presses !== presses;
  const kept = marksNow ? { ...hinted, marks: marksAfterHint(hint, round.marks) } : hinted;
  const after = kept === round ? state : keepRound(state, screen, kept);
  return {
    ...after,
    screen: {
      ...screenOf(after, 'voltorb'),
      tip: null,
      cursor: isLast ? hint.tile : (tilePictured(message) ?? screen.cursor),
      hint: { ...hint, presses },
    },
    explanation: null,
    message,
  };
}

/** Where to look is no help to a listener, so their hint starts with its reasoning. A guess is told all at once. */
function hearHint(start: State, screen: VoltorbScreen): Step {
  const t = textsOf(start);
  const { round, hint: given } = screen;
  const pressed = (state: State, times = 1): State =>
    times > 0 ? pressed(pressHint(state, screenOf(state, 'voltorb')), times - 1) : state;
  const hint = given ?? nextHint(positionOf(round), round.marks);
  const { strides, shown, wrongMarks, tile, guesses, limit } = hint;
  const ofLevel = limit ? pagesOfLimit(limit, shown) : [];
  const opening = given
    ? []
    : [
        ...wrongMarks.map((wrong) => joined(t.spoken.wrongMark(wrong.tile), spoken(start, ['deduction', wrong.step]))),
        ...ofLevel.map(({ saying }) => spoken(start, saying)),
      ];
  if (guesses.length > 0) {
    const cash = cashesOut(start, screen) && t.spoken.cashOutFirst;
    const state = pressed(start, pagesOfHint(hint, Boolean(cash)).length);
    const ways = spoken(start, reasoningOf(hint).at(-1)?.saying);
    return told(state, joined(cash, t.spoken.mustGuess, ...opening), ways, t.spoken.tryGuess(tile));
  }
  const pagesBeforeSteps = Math.max(1, ofLevel.length);
  const presses = given?.presses ?? pagesBeforeSteps;
  const state = pressed(start, given ? 1 : pagesBeforeSteps + 1);
  const stride = strides.at(presses - pagesBeforeSteps);
  if (!stride) return told(state, joined(...opening, t.spoken.safe(tile)));
  const isLast = stride === strides.at(-1);
  const dead = !given && !limit && shown.length > 0 && t.spoken.cannotPay(shown.map((each) => each.tile));
  return told(
    isLast ? pressed(state) : state,
    joined(...opening, dead, news(state), isLast ? t.spoken.marked : t.spoken.hintGoesOn),
  );
}

export function hintCommand(state: State, screen: VoltorbScreen): Command {
  const { hint } = screen;
  const t = textsOf(state);
  const pressesLeft = hint ? pagesOfHint(hint, cashesOut(state, screen)).length - hint.presses : 0;
  return on('hint', () => pressHint(state, screen), {
    byEar: () => hearHint(state, screen),
    ...spareIf(coachOf(state) !== 'off' && !hint),
    ...(pressesLeft > 0 && { bar: 'foremost', label: pressesLeft === 1 ? t.labels.applyHint : labelOf(t, 'more') }),
  });
}
