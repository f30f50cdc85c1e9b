import { linesOf, neighbour, VOLTORB, valueOfSymbol } from '../../../../engines/voltorb/board.ts';
import { takeBackMarks } from '../../../../engines/voltorb/chores.ts';
import type { RoundMove } from '../../../../engines/voltorb/play.ts';
import type { Round } from '../../../../engines/voltorb/round.ts';
import { type Binding, bind, DIRECTIONS, shownIf, spare } from '../../controls.ts';
import type { State } from '../../state.ts';
import { type Step, say } from '../../steps.ts';

/** The keys that play a board, wherever one is played. */
export function boardBindings(
  state: State,
  tile: number,
  moveCursor: (to: number) => Step,
  play: (move: RoundMove) => Step,
): Binding[] {
  return [
    spare(bind(Object.keys(DIRECTIONS), '←↑↓→', 'move', (key) => moveCursor(neighbour(tile, ...DIRECTIONS[key])))),
    bind(['enter', ' '], 'Enter', 'flip', () => play({ type: 'flip', tile })),
    bind([...'o0123'], 'O 1 2 3', 'mark', (key) => play({ type: 'mark', tile, mark: valueOfSymbol(key) ?? VOLTORB })),
    { keys: ['m'], run: () => say({ ...state, memo: !state.memo }, 'plain', 'memo', !state.memo) },
    { keys: ['r', 'v'], run: (key) => play({ type: 'markLine', line: linesOf(tile)[key === 'r' ? 0 : 1] }) },
  ];
}

/**
 * `f` flips every line with no Voltorbs. `safeRow` and `safeColumn` are not real keys: a click on a line's hint sends
 * one, to flip only that line.
 */
export function safeLinesBinding(tile: number, flipLines: (only?: number) => Step): Binding {
  const [row, column] = linesOf(tile);
  const lines: Record<string, number | undefined> = { f: undefined, safeRow: row, safeColumn: column };
  return bind(Object.keys(lines), 'f', 'flipSafeLines', (key) => flipLines(lines[key]));
}

export function undoBinding(state: State, round: Round, show: (round: Round) => State): Binding {
  const undone = takeBackMarks(round, state.markChanges);
  const undo = (): State =>
    undone
      ? say({ ...show(undone.round), markChanges: undone.changes }, 'plain', 'marksTakenBack', undone.tiles)
      : say(state, 'plain', 'noMarksToTakeBack');
  return shownIf(Boolean(undone), spare(bind(['u'], 'u', 'undo', undo)));
}
