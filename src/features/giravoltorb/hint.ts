/** The hint. Its presses show the lines to look at, then the reasoning, then mark the tiles and move the cursor. */

import type { Message } from '../../../common/messages/index.ts';
import { playAll } from '../../../engines/record.ts';
import { type Hint, knownAfter, markingOfHint, nextHint } from '../../../engines/voltorb/deduction/hint.ts';
import { linesRead } from '../../../engines/voltorb/deduction/strides.ts';
import { playRound, type RoundMove } from '../../../engines/voltorb/play.ts';
import { sightOf } from '../../../engines/voltorb/sight.ts';
import { on, spareIf } from '../../core/commands.ts';
import { page } from '../../core/explanations.ts';
import type { Command, State, Step } from '../../core/state.ts';
import { screenOf, textsOf } from '../../core/steps.ts';
import { joined, news, told } from '../../core/voice.ts';
import { keepRound, type VoltorbScreen } from './round.ts';

/** A page for each press. */
export function pagesOfHint(hint: Hint): Message[] {
  const { tile, shown, strides } = hint;
  const wrongTiles = hint.wrongMarks.map((wrong) => wrong.tile);
  if (hint.isGuess) return [page({}, 'guessIsDue'), page({ tile }, 'likeliest', tile, wrongTiles)];
  const last = page({ tile }, 'safeNow', tile, wrongTiles);
  if (strides.length === 0) return [last];

  const steps = strides.flatMap((stride) => stride.steps);
  const lines = linesRead(steps);
  const spot = { line: steps[steps.length - 1].line, lines, pencilled: shown };
  const reasoning = strides.map((stride, index) => {
    const line = stride.kind === 'step' || stride.kind === 'voltorbsPlaced' ? stride.steps.at(-1)?.line : undefined;
    const lit = { line, lines: linesRead(stride.steps), pencilled: knownAfter(hint, index + 1) };
    return page(lit, 'hintStride', index, strides.length, stride);
  });
  return [page(spot, 'hintLines', lines, shown.length > 0, wrongTiles), ...reasoning, last];
}

function pressHint(state: State, screen: VoltorbScreen): State {
  const { round, hint: given } = screen;
  const hint = given ?? nextHint(sightOf(round), round.marks);
  const pages = pagesOfHint(hint);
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
      ...screen,
      round: kept,
      tip: null,
      cursor: isLast ? hint.tile : screen.cursor,
      hint: { ...hint, presses },
    },
    explanation: null,
    message: pages[presses - 1],
  };
}

/** The first press only says where to look, which is no help to a listener, so for them a hint starts with its reasoning. */
function hearHint(start: State): Step {
  const t = textsOf(start);
  const pressed = (state: State): State => pressHint(state, screenOf(state, 'voltorb'));
  const { round, hint } = screenOf(start, 'voltorb');
  const { strides, shown, wrongMarks, tile, isGuess } = hint ?? nextHint(sightOf(round), round.marks);
  const state = hint ? pressed(start) : pressed(pressed(start));
  const index = (hint?.presses ?? 1) - 1;
  const corrections = hint
    ? []
    : wrongMarks.map((wrong) => joined(t.spoken.wrongMark(wrong.tile), t.say.deduction(wrong.step)));
  const stride = isGuess ? undefined : strides[index];
  if (!stride) return told(state, joined(...corrections, t.spoken[isGuess ? 'guess' : 'safe'](tile)));
  const isLast = stride === strides.at(-1);
  const dead = !hint && shown.length > 0 && t.spoken.cannotPay(shown.map((each) => each.tile));
  return told(
    isLast ? pressed(state) : state,
    joined(...corrections, dead, news(state), isLast ? t.spoken.marked : t.spoken.hintGoesOn),
  );
}

export function hintCommand(state: State, screen: VoltorbScreen): Command {
  const [{ hint }, t] = [screen, textsOf(state)];
  const pressesLeft = hint ? pagesOfHint(hint).length - hint.presses : 0;
  return on('hint', () => pressHint(state, screen), {
    typed: (rest) => (rest === '' ? hearHint(state) : null),
    ...spareIf(state.coach !== 'off' && !hint),
    ...(pressesLeft > 0 && { bar: 'foremost', label: pressesLeft === 1 ? t.labels.applyHint : t.commands.more[0] }),
  });
}
