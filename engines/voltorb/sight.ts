import { sum } from '../lists.ts';
import { type Hint, hintsOf, LINES, surplusOf, type Value } from './board.ts';
import type { Table } from './round.ts';

/** What a player can see of a board. Tips and the coach get this, never the board. */
export interface Sight {
  /** Five rows, then five columns. */
  readonly hints: readonly Hint[];
  /** The face-up values; `null` for a face-down tile. */
  readonly known: readonly (Value | null)[];
}

export function sightOf({ board, faceUp }: Table): Sight {
  return { hints: hintsOf(board), known: board.map((value, tile) => (faceUp[tile] ? value : null)) };
}

/** Whether the line's hint shows that it hides no more 2s or 3s. */
export function isLineFinished({ hints, known }: Sight, line: number): boolean {
  return sum(LINES[line].map((tile) => Math.max(0, (known[tile] ?? 0) - 1))) >= surplusOf(hints[line]);
}

export function isCleared(sight: Sight): boolean {
  return LINES.every((_, line) => isLineFinished(sight, line));
}
