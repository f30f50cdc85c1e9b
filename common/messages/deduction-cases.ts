/** Which sentence explains a step of Giravoltorb, and which tiles it names. Each language words these cases. */

import { isMultiplier, LINES, SIDE, type Value } from '../../engines/voltorb/board.ts';
import { type Candidates, EXPLODES } from '../../engines/voltorb/deduction/candidates.ts';
import { type Deduction, otherPayers, ruledOut, toldTiles } from '../../engines/voltorb/deduction/steps.ts';
import type { Comparison } from '../../engines/voltorb/deduction/ways.ts';

export type Tiles = readonly number[];

/** Some tiles must be a 2 or 3, since the line's `others` can add only so much to its sum. */
export interface MustPay {
  readonly kind: 'mustPay';
  readonly tiles: Tiles;
  readonly outcomes: readonly { readonly tiles: Tiles; readonly values: readonly Value[] }[];
  readonly others: { readonly tiles: Tiles; readonly most: number };
}

/** In each case, `exposed` are the tiles that the step shows to be Voltorbs. */
export type DeductionCase =
  | { readonly kind: 'noVoltorbs' }
  /** A dead line whose 2s and 3s are found. */
  | { readonly kind: 'paidUp'; readonly paid: readonly Value[] }
  /** A dead line that never had a 2 or 3. */
  | { readonly kind: 'noNumbers' | 'singleOne' | 'allOnes' }
  | { readonly kind: 'voltorbsFound'; readonly voltorbs: Tiles; readonly safe: Tiles }
  | { readonly kind: 'onlyVoltorbs'; readonly possible: Tiles; readonly exposed: Tiles }
  | { readonly kind: 'noThrees' }
  | { readonly kind: 'lastNumber' | 'allThrees' | 'noOnes'; readonly exposed: Tiles }
  | MustPay
  | { readonly kind: 'listing'; readonly ruledOut: readonly { readonly value: Value; readonly tiles: Tiles }[] };

const isVoltorb = (candidates: Candidates): boolean => candidates === EXPLODES;
const mayBeVoltorb = (candidates: Candidates): boolean => (candidates & EXPLODES) !== 0;

function tilesBefore({ line, before }: Deduction, matches: (candidates: Candidates) => boolean): Tiles {
  return LINES[line].filter((_, place) => matches(before[place]));
}

function deadLineCase({ clue, left }: Deduction): DeductionCase {
  const paid = left.found.filter(isMultiplier);
  if (paid.length > 0) return { kind: 'paidUp', paid };
  if (clue.sum === 0) return { kind: 'noNumbers' };
  return { kind: clue.sum === 1 ? 'singleOne' : 'allOnes' };
}

export function deductionCase(step: Deduction): DeductionCase {
  const { rule, left, leaves } = step;
  const narrowed = leaves.map(({ tile }) => tile);
  const exposed = leaves.filter(({ candidates }) => isVoltorb(candidates)).map(({ tile }) => tile);
  switch (rule) {
    case 'no-voltorbs':
      return { kind: 'noVoltorbs' };
    case 'dead-line':
      return deadLineCase(step);
    case 'voltorbs-found':
      return { kind: 'voltorbsFound', voltorbs: tilesBefore(step, isVoltorb), safe: narrowed };
    case 'only-voltorbs':
      return { kind: 'onlyVoltorbs', possible: tilesBefore(step, mayBeVoltorb), exposed };
    case 'no-threes':
      return left.numbers === 1 ? { kind: 'lastNumber', exposed } : { kind: 'noThrees' };
    case 'last-number':
      return { kind: 'lastNumber', exposed };
    case 'no-ones':
      if (left.numbers === 1) return { kind: 'lastNumber', exposed };
      return { kind: left.sum === 3 * left.numbers ? 'allThrees' : 'noOnes', exposed };
    case 'must-pay':
      return { kind: 'mustPay', tiles: narrowed, outcomes: toldTiles(step), others: otherPayers(step) };
    case 'listing':
      return { kind: 'listing', ruledOut: ruledOut(step) };
  }
}

export function rowsAndColumns(lines: readonly number[]): Record<'rows' | 'columns', readonly number[]> {
  return { rows: lines.filter((line) => line < SIDE), columns: lines.filter((line) => line >= SIDE) };
}

/** How a tile's ways compare with its rival's. */
export function comparisonCase({ own, rival }: Comparison): 'alone' | 'better' | 'worse' | 'tie' {
  if (!rival) return 'alone';
  if (own.score === rival.score) return 'tie';
  return own.score < rival.score ? 'better' : 'worse';
}

/** A listener can hold only so many ways in mind. With more, they hear what the tile hides in how many. */
export const MOST_WAYS_TOLD = 3;
