import type { Helped } from '../record.ts';
import { type Board, isMultiplier, payoutOf, TILES, VALUES, type Value, VOLTORB } from './board.ts';

/** A tile's marks, indexed by value: O, 1, 2, 3. */
export type Marks = readonly boolean[];

/** The part of a round that the three-line save holds. */
export interface Table {
  readonly board: Board;
  readonly faceUp: readonly boolean[];
  readonly marks: readonly Marks[];
}

export interface Round extends Table, Helped {
  readonly level: number;
  readonly actions: number;
  /** The tiles flipped, in order. Tiles that came face up in a save from elsewhere are not here. */
  readonly flips: readonly number[];
  /** How many flips had been made at each hint. */
  readonly hinted?: readonly number[];
  readonly cashedOut: boolean;
  /** Trigal writes the marks again after each flip. */
  readonly keepsMarks?: true;
}

export type Ending = 'won' | 'lost' | 'cashedOut';

export const NO_MARKS: Marks = VALUES.map(() => false);

export function numbersFlipped(table: Table): Value[] {
  return table.board.filter((value, tile) => table.faceUp[tile] && value !== VOLTORB);
}

/** The first number flipped sets the coins, and each later one multiplies them. */
export function coinsFor(numbers: readonly Value[]): number {
  return numbers.length === 0 ? 0 : payoutOf(numbers);
}

export function coinsOf(table: Table): number {
  return coinsFor(numbersFlipped(table));
}

/** How the tiles themselves end the round, if they do. */
export function endingOfTiles({ board, faceUp }: Table): Ending | null {
  if (TILES.some((tile) => faceUp[tile] && board[tile] === VOLTORB)) return 'lost';
  return TILES.every((tile) => faceUp[tile] || !isMultiplier(board[tile])) ? 'won' : null;
}

/** `null` while the round goes on. */
export function endingOf(round: Round): Ending | null {
  return round.cashedOut ? 'cashedOut' : endingOfTiles(round);
}

export function isMarkedOnlyVoltorb(table: Table, tile: number): boolean {
  return table.marks[tile].every((marked, value) => marked === (value === VOLTORB));
}
