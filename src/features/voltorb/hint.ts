/** The hint. Its presses show the lines to look at, then the reasoning, then mark the tiles and move the cursor. */

import type { Message } from '../../../common/messages/index.ts';
import { streakFor } from '../../../engines/players/ledgers.ts';
import { playAll } from '../../../engines/record.ts';
import { positionOf, shouldCashOut } from '../../../engines/voltorb/coach/position.ts';
import { type Hint, knownAfter, markingOfHint, nextHint } from '../../../engines/voltorb/deduction/hint.ts';
import { linesRead } from '../../../engines/voltorb/deduction/strides.ts';
import type { Counted } from '../../../engines/voltorb/deduction/ways.ts';
import { playRound, type RoundMove } from '../../../engines/voltorb/play.ts';
import { on, spareIf } from '../../core/commands.ts';
import { page } from '../../core/explanations.ts';
import type { Command, State, Step } from '../../core/state.ts';
import { profileOf, screenOf, textsOf } from '../../core/steps.ts';
import { joined, news, spoken, told } from '../../core/voice.ts';
import { pageComparing, pagesOfCount } from './explanations.ts';
import { coachOf } from './remembered.ts';
import { keepRound, type VoltorbScreen } from './round.ts';

const MOST_COMPARED = 3;

/** The best guess and the next best, leaving out those that only repeat a score. */
function fewBest(guesses: readonly Counted[]): Counted[] {
  const unlike = guesses.filter(({ score }, index) => score !== guesses[index - 1]?.score).slice(0, MOST_COMPARED);
  return unlike.length > 1 ? unlike : guesses.slice(0, 2);
}

/** A page for each press. */
export function pagesOfHint(hint: Hint, cashesOut = false): Message[] {
  const { tile, shown, strides, guesses, limit } = hint;
  const wrongTiles = hint.wrongMarks.map((wrong) => wrong.tile);
  const ofLevel = limit ? [page({ tiles: limit.tiles, pencilled: shown }, 'levelLimit', limit)] : [];
  if (guesses.length > 0) {
    const comparing = pageComparing(fewBest(guesses), shown);
    const { spot = {} } = comparing;
    return [
      ...(cashesOut ? [page({}, 'cashOutFirst')] : []),
      page(spot, 'guessIsDue', spot.tiles?.toSorted((a, b) => a - b) ?? []),
      comparing,
      ...ofLevel,
      ...pagesOfCount(guesses[0], shown),
      page({ tile }, 'likeliest', tile, wrongTiles),
    ];
  }
  const last = page({ tile }, 'safeNow', tile, wrongTiles);
  if (strides.length === 0) return [...ofLevel, last];
  const steps = strides.flatMap((stride) => stride.steps);
  const lines = linesRead(steps);
  const spot = { line: steps[steps.length - 1].line, lines, pencilled: shown };
  const reasoning = strides.map((stride, index) => {
    const line = stride.kind === 'step' || stride.kind === 'voltorbsPlaced' ? stride.steps.at(-1)?.line : undefined;
    const lit = { line, lines: linesRead(stride.steps), pencilled: knownAfter(hint, index + 1) };
    return page(lit, 'hintStride', index, strides.length, stride);
  });
  return [ofLevel.at(0) ?? page(spot, 'hintLines', lines, shown.length > 0, wrongTiles), ...reasoning, last];
}

function cashesOut(state: State, { round, countsToward }: VoltorbScreen): boolean {
  return shouldCashOut(positionOf(round, streakFor(profileOf(state), 'voltorb', countsToward)));
}

function pressHint(state: State, screen: VoltorbScreen): State {
  const { round, hint: given } = screen;
  const hint = given ?? nextHint(positionOf(round), round.marks);
  const pages = pagesOfHint(hint, cashesOut(state, screen));
  const presses = Math.min((given?.presses ?? 0) + 1, pages.length);
  const isLast = presses === pages.length;
  const moves: RoundMove[] = [
    ...(given ? [] : [{ type: 'hint' } as const]),
    ...(isLast ? markingOfHint(hint, round.marks) : []),
  ];
  const played = playAll(round, moves, playRound);
  const kept = played.ok && moves.length > 0 ? played.value : round;
  const after = kept === round ? state : keepRound(state, screen, kept);
  return {
    ...after,
    screen: {
      ...screenOf(after, 'voltorb'),
      tip: null,
      cursor: isLast ? hint.tile : screen.cursor,
      hint: { ...hint, presses },
    },
    explanation: null,
    message: pages[presses - 1],
  };
}

/** Where to look is no help to a listener, so their hint starts with its reasoning. A guess is told all at once. */
function hearHint(start: State, screen: VoltorbScreen): Step {
  const t = textsOf(start);
  const { round, hint: given } = screen;
  const pressed = (state: State): State => pressHint(state, screenOf(state, 'voltorb'));
  const hint = given ?? nextHint(positionOf(round), round.marks);
  const { strides, shown, wrongMarks, tile, guesses, limit } = hint;
  const opening = given
    ? []
    : [
        ...wrongMarks.map((wrong) => joined(t.spoken.wrongMark(wrong.tile), spoken(start, ['deduction', wrong.step]))),
        limit && spoken(start, ['levelLimit', limit]),
      ];
  if (guesses.length > 0) {
    const cash = cashesOut(start, screen) && t.spoken.cashOutFirst;
    const compared = spoken(start, pageComparing(fewBest(guesses), shown).saying);
    let state = start;
    for (const _ of pagesOfHint(hint, Boolean(cash))) state = pressed(state);
    return told(state, joined(cash, t.spoken.mustGuess, ...opening), compared, t.spoken.askForCounts(tile));
  }
  const state = given ? pressed(start) : pressed(pressed(start));
  const stride = strides.at((given?.presses ?? 1) - 1);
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
    ...(pressesLeft > 0 && { bar: 'foremost', label: pressesLeft === 1 ? t.labels.applyHint : t.commands.more[0] }),
  });
}
