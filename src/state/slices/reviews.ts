import { clamp } from '../../../engines/lists.ts';
import type { RoundResult } from '../../../engines/voltorb/career.ts';
import { positionOf } from '../../../engines/voltorb/coach/position.ts';
import type { Replay } from '../../../engines/voltorb/coach/review.ts';
import { movesOf } from '../../../engines/voltorb/coach/review.ts';
import { bind, type Controls, DIRECTIONS, stepOf } from '../controls.ts';
import type { ToqueReviewScreen, VoltorbReviewScreen } from '../screens.ts';
import type { State } from '../state.ts';
import { goTo } from '../steps.ts';
import { goalBinding } from './coach.ts';

export function replayOf({ round, ending, streak }: RoundResult): Replay {
  return { end: positionOf(round, streak), flips: round.flips, ending };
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
      bind([...Object.keys(DIRECTIONS), 'r', ' ', 'enter'], '←→ r', 'step', step),
      bind(['end', 'v'], 'v', 'verdict', () => show(moves)),
      ...(screen.kind === 'voltorbReview' ? [goalBinding(state)] : []),
      { keys: ['home'], run: () => show(0) },
      bind(['escape'], 'Esc', 'back', () => ({ ...goTo(state, screen.from), message: screen.fromMessage })),
    ],
    otherwise: () => state,
  };
}
