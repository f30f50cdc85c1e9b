import { clamp } from '../../../engines/lists.ts';
import type { RoundResult } from '../../../engines/voltorb/career.ts';
import { positionOf } from '../../../engines/voltorb/coach/position.ts';
import type { Replay } from '../../../engines/voltorb/coach/review.ts';
import { movesOf, positionBefore } from '../../../engines/voltorb/coach/review.ts';
import { type Binding, bind, type Controls, DIRECTIONS, stepOf } from '../controls.ts';
import type { ToqueReviewScreen, VoltorbReviewScreen } from '../screens.ts';
import type { State } from '../state.ts';
import { goTo } from '../steps.ts';
import { goalBinding } from './coach.ts';
import { nextPage, pagesLeft, pagesOnWhy } from './teaching.ts';

export function replayOf({ round, ending, streak }: RoundResult): Replay {
  return { end: positionOf(round, streak), flips: round.flips, ending };
}

/** "Why?" is about the tile that was played, and then about the one that should have been. */
function boardReviewBindings(state: State, { result, step, inCareer }: VoltorbReviewScreen): Binding[] {
  const position = positionBefore(replayOf(result), step);
  const tiles = [
    ...new Set([result.round.flips.at(step), state.answer.roundReview?.moves.at(step)?.mistake?.tile]),
  ].filter((tile) => typeof tile === 'number');
  const why = (): State => nextPage(state, 'why', () => tiles.flatMap((tile) => pagesOnWhy(position, tile)));
  return [
    ...(tiles.length > 0 ? [bind(['w'], 'w', pagesLeft(state, 'why') ? 'more' : 'why', why)] : []),
    ...(inCareer ? [goalBinding(state)] : []),
  ];
}

export function reviewControls(state: State, screen: VoltorbReviewScreen | ToqueReviewScreen): Controls {
  const moves =
    screen.kind === 'voltorbReview' ? movesOf(replayOf(screen.result)).length : screen.game.hunts[0].guesses.length;
  const show = (step: number): State => ({
    ...state,
    message: null,
    screen: { ...screen, step: clamp(step, 0, moves) },
  });
  const step = (key: string): State => show(screen.step + (key in DIRECTIONS ? stepOf(key) : 1));
  return {
    topic: screen.kind === 'voltorbReview' ? 'voltorb' : 'toque',
    bindings: [
      bind([...Object.keys(DIRECTIONS), 'r', ' ', 'enter'], '←→', 'step', step),
      bind(['end', 'v'], 'v', 'verdict', () => show(moves)),
      ...(screen.kind === 'voltorbReview' ? boardReviewBindings(state, screen) : []),
      { keys: ['home'], run: () => show(0) },
      bind(['escape'], 'Esc', 'back', () => ({ ...goTo(state, screen.from), message: screen.fromMessage })),
    ],
    otherwise: () => state,
  };
}
