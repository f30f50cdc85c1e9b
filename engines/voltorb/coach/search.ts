import { range } from '../../lists.ts';
import { coinsOfMultipliers, TILE_COUNT } from '../board.ts';
import { countBits, firstTile } from './bits.ts';
import type { Fitting } from './fitting.ts';
import type { Goal } from './goals.ts';
import { GOAL_RULES } from './goals.ts';
import { Group } from './group.ts';
import type { Memo } from './memo.ts';
import { Ply } from './ply.ts';
import { repeatedTiles, writePuzzleKey } from './puzzle-key.ts';

export const FULL_WIDTH = TILE_COUNT;
/** Thrown out of the search when its caller wants it to stop. Whatever reached the memo stays true. */
export const INTERRUPTED = Symbol('interrupted');

/** Values this close are a tie. Far above rounding error, and far below what any answer shows. */
const TIE = 1 + 2 ** -42;
/** With fewer boards, solving again is quicker than a look in the memo. */
const LEAST_BOARDS_KEPT = 4;
const WORK_BETWEEN_CHECKS = 100_000;
const WORK_OF_A_SPLIT = 40;

/**
 * Expectimax over a set of boards. A value is a sum over the boards of weight × what the board yields, never
 * divided, so the outcomes of a flip just add up. Certain tiles count as flipped: they cost no risk.
 *
 * Each method that takes `toBeat` returns either a value above it, which a strategy really achieves and which
 * at full width is the best; or a value not above it, which at full width is an upper bound.
 */
export class Search {
  /** How many tiles are tried in each position, the safest first. */
  width = FULL_WIDTH;
  shouldStop: () => boolean = () => false;
  /** What values are divided by to become a chance, or an expected payout. */
  readonly totalWeight: number;

  private readonly weights: Float64Array;
  private readonly rules: Int32Array;
  private readonly root = new Group();
  private readonly plies: Ply[];
  private readonly mayCashOut: boolean;
  private readonly freeTiles: number;
  private work = 0;

  constructor(
    { families, words, count, freeTiles }: Fitting,
    goal: Goal,
    private readonly memo: Memo,
  ) {
    const prizes = Float64Array.from(families, ({ weight, payout }) => weight * GOAL_RULES[goal].prize(payout));
    this.weights = Float64Array.from(families, ({ weight }) => weight);
    this.rules = Int32Array.from(families, ({ rule }) => memo.numberRule(`${goal} ${rule}`));
    this.plies = range(TILE_COUNT + 1).map(() => new Ply(prizes));
    this.mayCashOut = GOAL_RULES[goal].mayCashOut;
    this.freeTiles = freeTiles;
    this.root.fill(words, 0, 2 * count, prizes);
    this.totalWeight = this.root.total(this.weights);
  }

  /** The value of flipping `tile` first. */
  valueOfFlip(tile: number, toBeat: number): number {
    return this.flip(this.root, tile, toBeat, 0);
  }

  /** A true upper bound on that value, from what the memo holds and a look `flipsAhead` further. */
  boundOfFlip(tile: number, flipsAhead: number, group = this.root, depth = 0): number {
    this.plies[depth].split(group, tile);
    let total = 0;
    for (const outcome of this.plies[depth].outcomes) {
      this.recall(outcome, FULL_WIDTH);
      let bound = outcome.upper;
      if (flipsAhead > 0 && outcome.lower < outcome.upper) {
        bound = this.cashValue(outcome);
        for (let left = outcome.useful; left !== 0; left &= left - 1) {
          bound = Math.max(bound, this.boundOfFlip(firstTile(left), flipsAhead - 1, outcome, depth + 1));
        }
      }
      total += Math.min(bound, outcome.upper);
    }
    return total;
  }

  private cashValue(group: Group): number {
    if (!this.mayCashOut) return 0;
    const certain = group.words[group.start + 1] & ~group.uncertain;
    const threes = countBits(certain & group.words[group.start]);
    return group.total(this.weights) * coinsOfMultipliers(countBits(certain) - threes, threes);
  }

  /** Tightens the group's bounds from the memo. Until the free tiles are known its boards have no one rule. */
  private recall(group: Group, width: number): void {
    const { words, start, uncertain } = group;
    if (group.useful === 0 || group.end - start < 2 * LEAST_BOARDS_KEPT || (uncertain & this.freeTiles) !== 0) return;
    writePuzzleKey(group, uncertain, words[start], words[start + 1]);
    group.rule = this.rules[words[start] >>> TILE_COUNT] | countBits(words[start] & words[start + 1] & ~uncertain);
    group.keyed = true;
    this.memo.read(group, width);
  }

  private flip(group: Group, tile: number, toBeat: number, depth: number): number {
    this.work += group.end - group.start + WORK_OF_A_SPLIT;
    const ply = this.plies[depth];
    ply.split(group, tile);
    const { outcomes } = ply;
    let total = outcomes[0].upper + outcomes[1].upper + outcomes[2].upper;
    // The memo often refutes a flip before any of its outcomes is searched.
    for (let index = 0; index < 3 && total > toBeat; index++) {
      this.recall(outcomes[index], this.width);
      total = outcomes[0].upper + outcomes[1].upper + outcomes[2].upper;
    }
    while (total > toBeat) {
      // The smallest open outcome first: it is the cheapest to settle, and tightens what the largest must beat.
      let next: Group | null = null;
      for (let index = 0; index < 3; index++) {
        const outcome = outcomes[index];
        if (outcome.lower < outcome.upper && (next === null || outcome.upper < next.upper)) next = outcome;
      }
      if (next === null) break;
      this.solve(next, toBeat - (total - next.upper), depth + 1);
      total = outcomes[0].upper + outcomes[1].upper + outcomes[2].upper;
      if (next.lower < next.upper) return Math.min(total, toBeat);
    }
    return total;
  }

  /** Leaves the group's bounds equal, or its upper bound at no more than `toBeat`. */
  private solve(group: Group, toBeat: number, depth: number): void {
    if (this.work > WORK_BETWEEN_CHECKS) {
      this.work = 0;
      if (this.shouldStop()) throw INTERRUPTED;
    }
    const ply = this.plies[depth];
    // A safe tile costs nothing and tells something, so no other move can be better.
    let tiles = group.safe & -group.safe;
    let best = Math.max(group.lower, this.cashValue(group));
    if (tiles === 0) {
      // To win, a tile with one possible number can be taken for granted now and flipped last.
      tiles = this.mayCashOut ? group.useful : group.telling;
      if (!this.mayCashOut) best = Math.max(best, ply.blindPrize(group));
      if (group.keyed) tiles &= ~repeatedTiles(group.uncertain, group.words[group.start], group.words[group.start + 1]);
    }
    const count = ply.rank(group, tiles, this.width);
    let bound = best;
    for (let place = 0; place < count && best * TIE < group.upper; place++) {
      const tile = ply.order[place];
      const floor = Math.max(toBeat, best * TIE);
      const survives = group.prize - ply.atRisk[tile];
      const value = survives <= floor ? survives : this.flip(group, tile, floor, depth);
      if (value > floor) best = value;
      if (value > bound) bound = value;
    }
    group.lower = best;
    group.upper = bound <= best * TIE ? best : Math.min(bound, group.upper);
    if (group.keyed) this.memo.write(group, this.width, group.end - group.start);
  }
}
