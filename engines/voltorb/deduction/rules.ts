import { count, sum } from '../../lists.ts';
import { type Clue, type Value, VOLTORB } from '../board.ts';
import { ANY, afterListing, type Candidates, candidatesOf, EXPLODES, isSettled, PAYS, valuesIn } from './candidates.ts';

/**
 * The deduction rules, the easiest first. Each is a special case of `listing`, which tries every way to fill the line.
 */
export const RULES = [
  'no-voltorbs',
  'dead-line',
  'voltorbs-found',
  'only-voltorbs',
  'no-threes',
  'last-number',
  'no-ones',
  'must-pay',
  'listing',
] as const;
export type Rule = (typeof RULES)[number];

/** What a line's clue still asks of its unsettled tiles. */
export interface Remainder {
  /** The values of its settled tiles. */
  readonly found: readonly Value[];
  readonly voltorbs: number;
  readonly numbers: number;
  readonly sum: number;
  /** How far `sum` exceeds that of all 1s: each 2 adds one, and each 3 adds two. */
  readonly extra: number;
}

export function remainderOf(clue: Clue, line: readonly Candidates[]): Remainder {
  const found = line.filter(isSettled).flatMap(valuesIn);
  const voltorbs = clue.voltorbs - count(found, (value) => value === VOLTORB);
  const numbers = line.length - found.length - voltorbs;
  const total = clue.sum - sum(found);
  return { found, voltorbs, numbers, sum: total, extra: total - numbers };
}

/** The most points that a tile can give beyond a 1. */
export function mostExtra(candidates: Candidates): number {
  if (candidates & candidatesOf(3)) return 2;
  return candidates & candidatesOf(2) ? 1 : 0;
}

/** What a tile can be, by the extra points that it must give: none, one or two. */
const NUMBERS_FROM = [ANY, PAYS, candidatesOf(3)];

/**
 * For each rule, the values that it allows an unsettled tile. `open` has the candidates of all the line's unsettled
 * tiles.
 */
const PATTERNS: Readonly<
  Record<Exclude<Rule, 'listing'>, (tile: Candidates, left: Remainder, open: readonly Candidates[]) => Candidates>
> = {
  'no-voltorbs': (_, { voltorbs, found }) => (voltorbs === 0 && !found.includes(VOLTORB) ? ~EXPLODES : ANY),
  'dead-line': (_, { extra }) => (extra === 0 ? ~PAYS : ANY),
  'voltorbs-found': (_, { voltorbs }) => (voltorbs === 0 ? ~EXPLODES : ANY),
  'only-voltorbs': (tile, { voltorbs }, open) =>
    tile & EXPLODES && count(open, (each) => (each & EXPLODES) !== 0) === voltorbs ? EXPLODES : ANY,
  'no-threes': (_, { extra }) => (extra === 1 ? ~candidatesOf(3) : ANY),
  'last-number': (_, left) => (left.numbers === 1 ? EXPLODES | (1 << left.sum) : ANY),
  // The other numbers give two extra points each at most.
  'no-ones': (_, { numbers, extra }) => EXPLODES | (NUMBERS_FROM[extra - 2 * (numbers - 1)] ?? ANY),
  'must-pay': (tile, { extra }, open) => NUMBERS_FROM[extra - sum(open.map(mostExtra)) + mostExtra(tile)] ?? ANY,
};

/** The line's candidates after the rule. */
export function afterRule(rule: Rule, clue: Clue, line: readonly Candidates[]): Candidates[] {
  if (rule === 'listing') return afterListing(clue, line);
  const left = remainderOf(clue, line);
  const open = line.filter((candidates) => !isSettled(candidates));
  return line.map((candidates) =>
    isSettled(candidates) ? candidates : candidates & PATTERNS[rule](candidates, left, open),
  );
}
