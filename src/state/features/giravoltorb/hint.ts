/** The hint key. Its presses show the lines to look at, then the reasoning, then mark the tiles and move the cursor. */

import type { Message } from '../../../../common/messages/index.ts';
import { playAll } from '../../../../engines/record.ts';
import { knownAfter, markingOfNudge, type Nudge, nextNudge } from '../../../../engines/voltorb/deduction/hint.ts';
import { linesRead } from '../../../../engines/voltorb/deduction/strides.ts';
import { playRound, type RoundMove } from '../../../../engines/voltorb/play.ts';
import { sightOf } from '../../../../engines/voltorb/sight.ts';
import { type Binding, bind, paging } from '../../controls.ts';
import type { State } from '../../state.ts';
import { page } from './explanations.ts';
import { keepRound, type VoltorbScreen } from './moves.ts';

/** A page for each press. */
export function pagesOfHint(nudge: Nudge): Message[] {
  const { tile, shown, strides } = nudge;
  const wrongTiles = nudge.wrongMarks.map((wrong) => wrong.tile);
  if (nudge.isGuess) return [page({}, 'guessIsDue'), page({ tile }, 'likeliest', tile, wrongTiles)];
  const last = page({ tile }, 'safeNow', tile, wrongTiles);
  if (strides.length === 0) return [last];

  const steps = strides.flatMap((stride) => stride.steps);
  const lines = linesRead(steps);
  const spot = { line: steps[steps.length - 1].line, lines, pencilled: shown };
  const reasoning = strides.map((stride, index) => {
    const line = stride.kind === 'step' || stride.kind === 'voltorbsPlaced' ? stride.steps.at(-1)?.line : undefined;
    const lit = { line, lines: linesRead(stride.steps), pencilled: knownAfter(nudge, index + 1) };
    return page(lit, 'hintStride', index, strides.length, stride);
  });
  return [page(spot, 'hintLines', lines, shown.length > 0, wrongTiles), ...reasoning, last];
}

function pressHint(state: State, screen: VoltorbScreen): State {
  const { round, hint } = screen;
  const nudge = hint?.nudge ?? nextNudge(sightOf(round), round.marks);
  const pages = pagesOfHint(nudge);
  const presses = Math.min((hint?.presses ?? 0) + 1, pages.length);
  const isLast = presses === pages.length;
  const moves: RoundMove[] = [
    ...(hint ? [] : [{ type: 'hint' } as const]),
    ...(isLast ? markingOfNudge(nudge, round.marks) : []),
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
      cursor: isLast ? nudge.tile : screen.cursor,
      hint: { nudge, presses },
    },
    explanation: null,
    message: pages[presses - 1],
  };
}

export function hintBinding(state: State, screen: VoltorbScreen): Binding {
  const { hint } = screen;
  const pressesLeft = hint ? pagesOfHint(hint.nudge).length - hint.presses : 0;
  const label = pressesLeft === 0 ? 'hint' : pressesLeft === 1 ? 'applyHint' : 'more';
  return paging(
    bind(['i'], 'i', label, () => pressHint(state, screen)),
    pressesLeft > 0,
  );
}
