import { type Dice, roll, seedRandom } from '../../engines/random.ts';
import type { Result } from '../../engines/result.ts';
import type { Value } from '../../engines/voltorb/board.ts';
import { playRound, type RoundRefusal } from '../../engines/voltorb/play.ts';
import type { Round } from '../../engines/voltorb/round.ts';

/** A level-1 board that pays 24, with its 2s on B1, C1 and B4 and its 3 on E5. */
export const BOARD = 'O2211-11OO1-11111-O2111-OO113';
/** The tiles that clear it. */
export const WINNING_TILES = ['B1', 'C1', 'B4', 'E5'] as const;
/** Its clues, as they are typed into the assistant. */
export const CLUES = '61325051522361514170';

export const TODAY = '2026-12-25';

export { parseBoard as boardOf } from '../../engines/voltorb/board.ts';

/** A save written out here, apart from the program's own writer. */
export function saveText(
  firstLine = 'Ana,0,0,0,0,1',
  board: string | null = null,
  faceUp: readonly number[] = [],
): string {
  if (board === null) return `${firstLine}\nFalse\n`;
  const tile = (symbol: string, index: number): string =>
    `${faceUp.includes(index) ? 'True' : 'False'}.${symbol}.False.False.False.False`;
  const rows = board.split('-').map((row, r) => [...row].map((symbol, c) => tile(symbol, r * 5 + c)).join(','));
  return `${firstLine}\nTrue\n${rows.join(';')}\n`;
}

export function seeded<T>(seed: number, use: (dice: Dice) => T): T {
  return roll(seedRandom(BigInt(seed)), use)[0];
}

export function must<T>(result: Result<T, unknown>): T {
  if (!result.ok) throw new Error(`Refused: ${JSON.stringify(result.error)}`);
  return result.value;
}

export function flip(round: Round, tile: number): Result<Round, RoundRefusal> {
  return playRound(round, { type: 'flip', tile });
}

export function toggleMark(round: Round, tile: number, mark: Value): Result<Round, RoundRefusal> {
  return playRound(round, { type: 'mark', tile, mark });
}
