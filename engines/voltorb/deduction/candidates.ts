import { sum } from '../../lists.ts';
import { type Clue, SIDE, symbolOf, VALUES, type Value, VOLTORB } from '../board.ts';
import type { Marks } from '../round.ts';
import type { Sight } from '../sight.ts';

/** The values that a tile may still hide: a bit for each of O, 1, 2 and 3. */
export type Candidates = number;

export function candidatesOf(...values: readonly Value[]): Candidates {
  return sum(values.map((value) => 1 << value));
}

export const ANY = candidatesOf(...VALUES);
export const EXPLODES = candidatesOf(VOLTORB);
export const PAYS = candidatesOf(2, 3);

export function valuesIn(candidates: Candidates): Value[] {
  return VALUES.filter((value) => (candidates >> value) & 1);
}

export function isSettled(candidates: Candidates): boolean {
  return (candidates & (candidates - 1)) === 0;
}

export function isWithin(candidates: Candidates, allowed: Candidates): boolean {
  return (candidates & ~allowed) === 0;
}

/** Writes candidates as marks are written, such as `O1`. */
export function formatCandidates(candidates: Candidates): string {
  return valuesIn(candidates).map(symbolOf).join('');
}

export function candidatesOfMarks(marks: Marks): Candidates {
  return candidatesOf(...VALUES.filter((value) => marks[value]));
}

export function marksOfCandidates(candidates: Candidates): Marks {
  return VALUES.map((value) => ((candidates >> value) & 1) === 1);
}

/** Each tile's candidates before any deduction. The player's marks are ignored. */
export function candidatesInSight({ known }: Sight): Candidates[] {
  return known.map((value) => (value === null ? ANY : candidatesOf(value)));
}

const fillings = new Map<number, number[]>();

/**
 * Every way to fill this many tiles with that sum and those Voltorbs. A way is a number with four bits of candidates
 * for each tile.
 */
function fillingsOf(tiles: number, total: number, voltorbs: number): number[] {
  if (total < 0 || voltorbs < 0) return [];
  if (tiles === 0) return total + voltorbs === 0 ? [0] : [];
  const key = (total * (SIDE + 1) + voltorbs) * (SIDE + 1) + tiles;
  const found =
    fillings.get(key) ??
    VALUES.flatMap((value) =>
      fillingsOf(tiles - 1, total - value, voltorbs - Number(value === VOLTORB)).map(
        (rest) => (rest << 4) | (1 << value),
      ),
    );
  fillings.set(key, found);
  return found;
}

function fillingsWithin(clue: Clue, line: readonly Candidates[]): number[] {
  const allowed = line.reduce((packed, candidates, place) => packed | (candidates << (4 * place)), 0);
  return fillingsOf(SIDE, clue.sum, clue.voltorbs).filter((filling) => isWithin(filling, allowed));
}

/** All that one line's clue can tell: each tile keeps the values that it has in some way of filling the line. */
export function afterListing(clue: Clue, line: readonly Candidates[]): Candidates[] {
  const seen = fillingsWithin(clue, line).reduce((all, filling) => all | filling, 0);
  return line.map((_, place) => (seen >> (4 * place)) & ANY);
}

/** Every way to fill the line, as its five values. */
export function waysToFill(clue: Clue, line: readonly Candidates[]): Value[][] {
  return fillingsWithin(clue, line).map((way) => line.map((_, place) => valuesIn((way >> (4 * place)) & ANY)[0]));
}
