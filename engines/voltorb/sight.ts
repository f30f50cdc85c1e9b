import { count, range, sum } from '../lists.ts';
import { type Clue, cluesOf, LINES, SIDE, surplusOf, type Value } from './board.ts';
import type { Table } from './round.ts';

/** What a player can see of a board. Tips and the coach get this, never the board. */
export interface Sight {
  /** Five rows, then five columns. */
  readonly clues: readonly Clue[];
  /** The face-up values; `null` for a face-down tile. */
  readonly known: readonly (Value | null)[];
}

export function sightOf({ board, faceUp }: Table): Sight {
  return { clues: cluesOf(board), known: board.map((value, tile) => (faceUp[tile] ? value : null)) };
}

/** What the line's face-down tiles add to its sum beyond 1s: one for each 2 and two for each 3. */
export function surplusLeft({ clues, known }: Sight, line: number): number {
  return surplusOf(clues[line]) - sum(LINES[line].map((tile) => Math.max(0, (known[tile] ?? 0) - 1)));
}

/** Whether the line's clue shows that it hides no more 2s or 3s. */
export function isLineFinished(sight: Sight, line: number): boolean {
  return surplusLeft(sight, line) <= 0;
}

export function isCleared(sight: Sight): boolean {
  return LINES.every((_, line) => isLineFinished(sight, line));
}

export function flipsIn({ known }: Sight): number {
  return count(known, (value) => value !== null);
}

/** What the whole board's face-down tiles add beyond 1s. */
export function surplusOfBoard(sight: Sight): number {
  return sum(range(SIDE).map((row) => surplusLeft(sight, row)));
}

/** What a line's clue still asks of its face-down tiles: so many numbers, with this sum. */
export interface Need {
  readonly line: number;
  readonly sum: number;
  readonly numbers: number;
}

export function needOf({ clues, known }: Sight, line: number): Need {
  const shown = LINES[line].flatMap((tile) => known[tile] || []);
  return { line, sum: clues[line].sum - sum(shown), numbers: SIDE - clues[line].voltorbs - shown.length };
}
