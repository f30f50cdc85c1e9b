import { linesOf, neighbour, VOLTORB, valueOfSymbol } from '../../../../engines/voltorb/board.ts';
import type { RoundMove } from '../../../../engines/voltorb/play.ts';
import { type Binding, bind, DIRECTIONS } from '../../controls.ts';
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
    bind(Object.keys(DIRECTIONS), '←↑↓→', 'move', (key) => moveCursor(neighbour(tile, ...DIRECTIONS[key]))),
    bind(['enter', ' '], 'Enter', 'flip', () => play({ type: 'flip', tile })),
    bind([...'o0123'], 'O 1 2 3', 'mark', (key) => play({ type: 'mark', tile, mark: valueOfSymbol(key) ?? VOLTORB })),
    { keys: ['m'], run: () => say({ ...state, memo: !state.memo }, 'plain', 'memo', !state.memo) },
    { keys: ['r', 'v'], run: (key) => play({ type: 'markLine', line: linesOf(tile)[key === 'r' ? 0 : 1] }) },
  ];
}
