import { positionOf } from '../../../engines/voltorb/coach/position.ts';
import type { RoundMove } from '../../../engines/voltorb/play.ts';
import { bind, type Controls, shownIf } from '../controls.ts';
import type { BoardExerciseScreen, BoardRetryScreen } from '../screens.ts';
import type { State } from '../state.ts';
import { boardBindings } from './board-keys.ts';
import { pagesLeft, whyBinding } from './teaching.ts';

interface TaskMoves {
  readonly play: (move: RoundMove) => State;
  readonly hint: () => State;
  /** The state once the player has taken help. */
  readonly helped: () => State;
}

/** The keys of a task on a board, in a lesson or a retry. The way out is the screen's own. */
export function taskControls(
  state: State,
  screen: BoardExerciseScreen | BoardRetryScreen,
  { play, hint, helped }: TaskMoves,
): Controls {
  const {
    exercise: { task, round },
    cursor,
  } = screen;
  const moveCursor = (to: number): State => ({ ...state, screen: { ...screen, cursor: to } });
  return {
    topic: 'voltorb',
    pointAt: ({ tile = cursor }) => moveCursor(tile),
    enterPlays: true,
    bindings: [
      ...boardBindings(state, cursor, moveCursor, play),
      ...(task.kind === 'mark' ? [bind([], 'r/v', 'markLine')] : []),
      shownIf(
        task.kind === 'choose',
        bind(['c'], 'c', 'cashOut', () => play({ type: 'cashOut' })),
      ),
      bind(['i'], 'i', pagesLeft(state, 'hint') ? 'more' : 'hint', hint),
      whyBinding(state, cursor, () => positionOf(round), helped),
    ],
  };
}
