import { range, sum } from '../../lists.ts';
import { type Clue, LINES, linesOf, VALUES, type Value } from '../board.ts';
import type { Sight } from '../sight.ts';
import { afterListing, type Candidates, candidatesInSight, isSettled, isWithin, valuesIn } from './candidates.ts';
import { afterRule, mostExtra, type Remainder, RULES, type Rule, remainderOf } from './rules.ts';

/** A tile, and the values that it may still hide. */
export interface Narrowed {
  readonly tile: number;
  readonly candidates: Candidates;
}

/** One use of a rule: a line's clue and what is known of its five tiles rule some values out. */
export interface Deduction {
  readonly rule: Rule;
  readonly line: number;
  readonly clue: Clue;
  readonly left: Remainder;
  /** The candidates of the line's tiles before this step. */
  readonly before: readonly Candidates[];
  /** The tiles that this step narrowed, each with its remaining candidates. */
  readonly leaves: readonly Narrowed[];
}

/** The candidates of every tile. */
export type Knowledge = readonly Candidates[];

/** What a rule makes of a line; `null` if it tells nothing new, or if the line contradicts its clue. */
function deduce(rule: Rule, line: number, clues: Sight['clues'], knowledge: Knowledge): Deduction | null {
  const clue = clues[line];
  const before = LINES[line].map((tile) => knowledge[tile]);
  const after = afterRule(rule, clue, before);
  const leaves = LINES[line].flatMap((tile, place) =>
    after[place] === before[place] ? [] : [{ tile, candidates: after[place] }],
  );
  if (leaves.length === 0 || after.includes(0)) return null;
  return { rule, line, clue, left: remainderOf(clue, before), before, leaves };
}

export function learn(knowledge: Knowledge, { leaves }: Deduction): Knowledge {
  const next = [...knowledge];
  for (const { tile, candidates } of leaves) next[tile] = candidates;
  return next;
}

/**
 * A step's results as they are told to the player. A tile that must pay is called a 2 or a 3, if its line shows which.
 */
export function toldLeaves({ rule, line, clue, before, leaves }: Deduction): readonly Narrowed[] {
  if (rule !== 'must-pay') return leaves;
  const exact = afterListing(clue, before);
  return leaves.map(({ tile }) => ({ tile, candidates: exact[LINES[line].indexOf(tile)] }));
}

/** A step's tiles, grouped by their remaining values. */
export function toldTiles(step: Deduction): { tiles: number[]; values: Value[] }[] {
  const leaves = toldLeaves(step);
  return [...new Set(leaves.map(({ candidates }) => candidates))].map((left) => ({
    tiles: leaves.filter(({ candidates }) => candidates === left).map(({ tile }) => tile),
    values: valuesIn(left),
  }));
}

/**
 * The other unsettled tiles of a step's line that may be a 2 or 3, and the most that they can add to the sum beyond 1s.
 */
export function otherPayers({ line, before, leaves }: Deduction): { tiles: number[]; most: number } {
  const extras = LINES[line].map((tile, place) =>
    isSettled(before[place]) || leaves.some((each) => each.tile === tile) ? 0 : mostExtra(before[place]),
  );
  return { tiles: LINES[line].filter((_, place) => extras[place] > 0), most: sum(extras) };
}

/** Each value that a step rules out, and where. */
export function ruledOut({ line, before, leaves }: Deduction): { value: Value; tiles: number[] }[] {
  return VALUES.map((value) => ({
    value,
    tiles: leaves
      .filter(({ tile, candidates }) => valuesIn(before[LINES[line].indexOf(tile)] & ~candidates).includes(value))
      .map(({ tile }) => tile),
  })).filter(({ tiles }) => tiles.length > 0);
}

/**
 * The lines from which something more can be deduced. Checking this first is quicker than trying every rule on every
 * line.
 */
function tellingLines(clues: Sight['clues'], knowledge: Knowledge): number[] {
  return range(LINES.length).filter((line) => {
    const before = LINES[line].map((tile) => knowledge[tile]);
    return afterListing(clues[line], before).some((candidates, place) => candidates !== before[place]);
  });
}

export function easiestDeduction(clues: Sight['clues'], knowledge: Knowledge): Deduction | null {
  const lines = tellingLines(clues, knowledge);
  for (const rule of RULES) {
    for (const line of lines) {
      const found = deduce(rule, line, clues, knowledge);
      if (found) return found;
    }
  }
  return null;
}

export interface Deductions {
  readonly sight: Sight;
  /** What was known before the first step. */
  readonly start: Knowledge;
  /** Easiest first, until no line yields more. */
  readonly steps: readonly Deduction[];
  readonly knowledge: Knowledge;
}

export function deduceAll(sight: Sight, start: Knowledge = candidatesInSight(sight)): Deductions {
  const steps: Deduction[] = [];
  let knowledge = start;
  for (let step = easiestDeduction(sight.clues, knowledge); step; step = easiestDeduction(sight.clues, knowledge)) {
    steps.push(step);
    knowledge = learn(knowledge, step);
  }
  return { sight, start, steps, knowledge };
}

/**
 * Applies just these rules to these lines, from the start. Returns the chain if it narrows the tile to `wanted`, else
 * `null`.
 */
function retrace(
  { sight, start }: Deductions,
  steps: readonly Pick<Deduction, 'rule' | 'line'>[],
  tile: number,
  wanted: Candidates,
): Deduction[] | null {
  const chain: Deduction[] = [];
  let knowledge = start;
  for (const { rule, line } of steps) {
    const step = deduce(rule, line, sight.clues, knowledge);
    if (!step) continue;
    chain.push(step);
    knowledge = learn(knowledge, step);
    if (isWithin(knowledge[tile], wanted)) return chain;
  }
  return null;
}

/** The last step, with the earlier steps that it may depend on, directly or through others. */
function ancestorsOf(steps: readonly Deduction[]): Deduction[] {
  const linesRead = new Set([steps[steps.length - 1].line]);
  const ancestors: Deduction[] = [];
  for (const step of steps.toReversed()) {
    const isNeeded = step.leaves.some(({ tile }) => linesOf(tile).some((line) => linesRead.has(line)));
    if (!isNeeded) continue;
    linesRead.add(step.line);
    ancestors.unshift(step);
  }
  return ancestors;
}

/**
 * The deductions that narrow the tile to `wanted`, with none to spare; or a single one, if a rule that is no harder
 * does it. Empty if the tile can't be narrowed so.
 */
export function chainFor(deductions: Deductions, tile: number, wanted: Candidates): Deduction[] {
  const { steps } = deductions;
  const last = steps.findIndex(({ leaves }) =>
    leaves.some((each) => each.tile === tile && isWithin(each.candidates, wanted)),
  );
  if (last < 0) return [];
  let chain = ancestorsOf(steps.slice(0, last + 1));
  // Try without each earlier step, the latest first. Dropping one may drop others, so the index follows the length.
  for (let index = chain.length - 2; index >= 0; index = Math.min(index, chain.length) - 1) {
    chain = retrace(deductions, chain.toSpliced(index, 1), tile, wanted) ?? chain;
  }
  const hardest = Math.max(...chain.map(({ rule }) => RULES.indexOf(rule)));
  for (const rule of RULES.slice(0, hardest + 1)) {
    for (const line of linesOf(tile)) {
      const direct = retrace(deductions, [{ rule, line }], tile, wanted);
      if (direct) return direct;
    }
  }
  return retrace(deductions, chain, tile, wanted) ?? chain;
}
