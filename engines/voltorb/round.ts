import { count, sum } from '../lists.ts';
import { fail, ok, type Result } from '../result.ts';
import { type Board, isMultiplier, LINES, payoutOf, TILES, VALUES, type Value, VOLTORB } from './board.ts';

/** A tile's marks, indexed by value: O, 1, 2, 3. */
export type Marks = readonly boolean[];

/** The part of a round that the three-line save holds. */
export interface Table {
  readonly board: Board;
  readonly faceUp: readonly boolean[];
  readonly marks: readonly Marks[];
}

export interface Round extends Table {
  readonly level: number;
  readonly actions: number;
  /** The tiles flipped, in order. Tiles that came face up in a save from elsewhere are not here. */
  readonly flips: readonly number[];
  readonly assisted: boolean;
}

export type Ending = 'won' | 'lost' | 'cashedOut';

export const NO_MARKS: Marks = VALUES.map(() => false);
const WORTHLESS_MARKS: Marks = VALUES.map((value) => !isMultiplier(value));

/** A round from a table alone, with as many actions as it takes to lay that table out. */
export function roundFromTable(table: Table, level: number): Round {
  const actions = count(table.faceUp, Boolean) + count(table.marks.flat(), Boolean);
  return { ...table, level, actions, flips: [], assisted: false };
}

export function startRound(board: Board, level: number): Round {
  return roundFromTable({ board, faceUp: board.map(() => false), marks: board.map(() => NO_MARKS) }, level);
}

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
export function endingOf({ board, faceUp }: Table): Ending | null {
  if (TILES.some((tile) => faceUp[tile] && board[tile] === VOLTORB)) return 'lost';
  return TILES.every((tile) => faceUp[tile] || !isMultiplier(board[tile])) ? 'won' : null;
}

export function isMarkedOnlyVoltorb(table: Table, tile: number): boolean {
  return table.marks[tile].every((marked, value) => marked === (value === VOLTORB));
}

export function flip(round: Round, tile: number): Result<Round, 'alreadyFaceUp'> {
  if (round.faceUp[tile]) return fail('alreadyFaceUp');
  return ok({
    ...round,
    faceUp: round.faceUp.with(tile, true),
    marks: round.marks.with(tile, NO_MARKS),
    flips: [...round.flips, tile],
    actions: round.actions + 1,
  });
}

export function toggleMark(round: Round, tile: number, mark: Value): Result<Round, 'alreadyFaceUp'> {
  if (round.faceUp[tile]) return fail('alreadyFaceUp');
  const marks = round.marks.with(tile, round.marks[tile].with(mark, !round.marks[tile][mark]));
  return ok({ ...round, marks, actions: round.actions + 1 });
}

/** Marks what is left of a line as "O or 1". Each mark that changes is an action. */
export function markLineWorthless(round: Round, line: number): Result<Round, 'nothingToMark'> {
  const left = LINES[line].filter((tile) => !round.faceUp[tile]);
  const changes = sum(
    left.map((tile) => count(round.marks[tile], (marked, value) => marked !== WORTHLESS_MARKS[value])),
  );
  if (changes === 0) return fail('nothingToMark');
  const marks = round.marks.map((current, tile) => (left.includes(tile) ? WORTHLESS_MARKS : current));
  return ok({ ...round, marks, actions: round.actions + changes });
}
