import { type ShouldStop, stopIf } from '../../interruption.ts';
import { countBits, range } from '../../lists.ts';
import { TILE_COUNT, TILES } from '../board.ts';
import { STREAK_FLIPS } from '../levels.ts';
import { firstTile, setOf } from './bits.ts';
import { flipsThatCount, type Stakes } from './goals.ts';
import { Group } from './group.ts';
import type { Memo } from './memo.ts';
import { FULL_WIDTH, Ply } from './ply.ts';
import { repeatedTiles, writePositionKey } from './position-key.ts';
import type { Study } from './study.ts';

/** Values this close are a tie. Far above rounding error, and far below what any answer shows. */
const TIE = 1 + 2 ** -42;
/** A position with fewer boards than this is not stored: solving it again is quicker than looking it up. */
const LEAST_BOARDS_KEPT = 4;
/** The work between two calls of `shouldStop`: about a millisecond. */
const WORK_BETWEEN_CHECKS = 100_000;
const WORK_OF_A_SPLIT = 40;

/**
 * Expectimax over a set of boards. A value is the sum over the boards of weight × what the board yields. It is never
 * divided by the total weight, so the values of a flip's outcomes simply add up. Below the root, certain tiles count as
 * flipped, except for one 2 or 3 that is held back while the round could end too soon.
 *
 * A method that takes `toBeat` returns one of two things. A value above `toBeat` is one that a strategy achieves, and
 * at full width it is the best. Any other value is, at full width, an upper bound.
 */
export class Search {
  /** How many tiles that may pay are tried in each position, the safest first. */
  width = FULL_WIDTH;
  shouldStop: ShouldStop = () => false;
  /** The boards of the starting position. Dividing a value by this group's weight gives a chance, or coins. */
  readonly root = new Group();
  readonly plies: readonly Ply[];
  /** From this many flips on, a tile that can only be O or 1 is no use. */
  readonly flipsThatCount: number;
  private readonly flipsThatSoftenLoss: number;
  private readonly flipsThatAddToWin: number;
  private readonly fewestMultipliers: number;
  /** By flips, then by family: what a board loses by exploding instead of being cleared. */
  private readonly explosionCosts: readonly Float64Array[];
  /** By family: the memo's numbers for its rule, without a held tile and with one. */
  private readonly rules: readonly Int32Array[];
  private readonly weights: Float64Array;
  private readonly freeTiles: number;
  private work = 0;

  constructor(
    { fitting: { families, words, count, freeTiles }, position: { known } }: Study,
    readonly stakes: Stakes,
    private readonly memo: Memo,
  ) {
    const { perCoin, won, lost, cashedOut } = stakes;
    const weights = Float64Array.from(families, ({ weight }) => weight);
    const prizes = Float64Array.from(families, ({ weight, payout }) => weight * (perCoin * payout + won[STREAK_FLIPS]));
    const name = JSON.stringify(stakes);
    this.rules = ['', 'held'].map((held) =>
      Int32Array.from(families, ({ rule }) => memo.numberRule(name + held + rule)),
    );
    this.explosionCosts = lost.map((worth) => prizes.map((prize, family) => prize - worth * weights[family]));
    this.plies = range(TILE_COUNT + 2).map(() => new Ply(prizes));
    this.flipsThatCount = flipsThatCount(won, lost, cashedOut);
    this.flipsThatSoftenLoss = flipsThatCount(lost);
    this.flipsThatAddToWin = flipsThatCount(won);
    this.fewestMultipliers = Math.min(...families.map(({ multipliers }) => multipliers));
    this.freeTiles = freeTiles;
    const faceUp = setOf(TILES.filter((tile) => known[tile] !== null));
    this.root.fill(words, 0, 2 * count, prizes);
    this.root.weigh(weights);
    this.weights = weights;
    this.root.held = this.root.multipliers & ~faceUp;
    this.root.flips = Math.min(countBits(faceUp), STREAK_FLIPS);
    this.root.mayEndShort = this.mayEndShort(this.root);
  }

  /** By tile, a true upper bound on the value of flipping it first: every board that survives it is cleared. */
  firstBounds(tiles: number): number[] {
    const { root, plies } = this;
    plies[0].rank(root, tiles, this.explosionCosts[root.flips]);
    return Array.from(plies[0].atRisk, (atRisk) => root.prize - atRisk);
  }

  /** A true upper bound on a flip's value, from what the memo holds and a look `flipsAhead` further. */
  boundOfFlip(tile: number, flipsAhead: number, group = this.root, depth = 0): number {
    let total = this.split(group, tile, depth);
    for (const outcome of this.plies[depth].outcomes) {
      let bound = outcome.lower;
      this.recall(outcome, FULL_WIDTH);
      if (flipsAhead === 0 || outcome.lower >= outcome.upper) bound = outcome.upper;
      for (let left = this.tilesToTry(outcome) | outcome.held; left !== 0 && bound < outcome.upper; left &= left - 1) {
        bound = Math.max(bound, this.boundOfFlip(firstTile(left), flipsAhead - 1, outcome, depth + 1));
      }
      total += Math.min(bound, outcome.upper);
    }
    return total;
  }

  /** Splits the group by the tile's value into the ply's outcomes, and returns the value of the boards that explode. */
  split(group: Group, tile: number, depth: number, counting = this.stakes.mayCashOut): number {
    this.spend(group.end - group.start + WORK_OF_A_SPLIT);
    const ply = this.plies[depth];
    ply.split(group, tile);
    if (!counting) return 0;
    let exploded = group.weight;
    for (const outcome of ply.outcomes) {
      outcome.weigh(this.weights);
      exploded -= outcome.weight;
      const hidden = (group.held | (outcome.multipliers & ~group.multipliers)) & ~(1 << tile);
      if (outcome.weight > 0) this.settle(outcome, hidden, group.flips + 1);
    }
    return exploded * this.stakes.lost[group.flips];
  }

  flip(group: Group, tile: number, toBeat: number, depth: number): number {
    const exploded = this.split(group, tile, depth);
    const { outcomes } = this.plies[depth];
    let total = exploded + outcomes[0].upper + outcomes[1].upper + outcomes[2].upper;
    // The memo often refutes a flip before any of its outcomes is searched.
    for (let index = 0; index < 3 && total > toBeat; index++) {
      this.recall(outcomes[index], this.width);
      total = exploded + outcomes[0].upper + outcomes[1].upper + outcomes[2].upper;
    }
    while (total > toBeat) {
      // Solve the smallest open outcome first: it is the cheapest, and it raises the value that the largest must beat.
      let next: Group | null = null;
      for (let index = 0; index < 3; index++) {
        const outcome = outcomes[index];
        if (outcome.lower < outcome.upper && (next === null || outcome.upper < next.upper)) next = outcome;
      }
      if (next === null) break;
      this.solve(next, toBeat - (total - next.upper), depth + 1);
      total = exploded + outcomes[0].upper + outcomes[1].upper + outcomes[2].upper;
      if (next.lower < next.upper) return Math.min(total, toBeat);
    }
    return total;
  }

  /** The value of the group at the present width. */
  valueOf(group: Group, depth: number): number {
    this.recall(group, this.width);
    if (group.lower < group.upper) this.solve(group, -1, depth);
    return group.lower;
  }

  /** Leaves in the ply's order those of `tiles` that are worth trying, and returns how many they are. */
  rank(group: Group, tiles: number, depth: number): number {
    const ply = this.plies[depth];
    if (tiles !== 0 && tiles === (group.safe & -group.safe)) return ply.rankSafe(firstTile(tiles));
    this.spend(group.end - group.start);
    const count = ply.rank(group, tiles, this.explosionCosts[group.flips]);
    // Flipping a tile early does harm only if the round could have ended on it later.
    const harmless = group.mayEndShort && group.held === 0 ? ~group.useful : ~group.held;
    return ply.narrow(count, group.useful | group.held, harmless, this.width);
  }

  /** Every flip that could be best, for any goal. */
  tilesToTry({ safe, mayEndShort, held, flips, uncertain, useful }: Group): number {
    // A safe tile costs nothing and tells something, so no other move can be better.
    if (safe !== 0 && (!mayEndShort || held !== 0)) return safe & -safe;
    const released = useful !== 0 && flips < this.flipsThatSoftenLoss ? held : 0;
    return (flips < this.flipsThatCount ? uncertain : useful) | released;
  }

  private spend(work: number): void {
    this.work += work;
    if (this.work <= WORK_BETWEEN_CHECKS) return;
    this.work = 0;
    stopIf(this.shouldStop());
  }

  private mayEndShort(group: Group): boolean {
    const certain = countBits(group.numbers);
    if (certain >= this.flipsThatAddToWin) return false;
    const surplus = countBits(group.words[group.start + 1] & group.uncertain) + group.threesIn(group.uncertain);
    const toFind = Math.max((surplus + 1) >> 1, this.fewestMultipliers - countBits(group.multipliers));
    return certain + toFind < this.flipsThatAddToWin;
  }

  /**
   * Sets an outcome's number of flips, and the value of stopping there. `hidden` has its certain 2s and 3s that are
   * face down.
   */
  private settle(group: Group, hidden: number, flipsSoFar: number): void {
    const { won, cashedOut, perCoin, mayCashOut } = this.stakes;
    // The last 2 or 3 ends the round, so the 1s that it makes certain can't be flipped, and don't count.
    const ended = group.useful === 0 && hidden === 0;
    const count = Math.min(ended ? flipsSoFar : countBits(group.numbers), STREAK_FLIPS);
    group.mayEndShort = !ended && this.mayEndShort(group);
    group.held = group.mayEndShort ? hidden & -hidden : 0;
    group.flips = group.held === 0 ? count : count - 1;
    if (group.useful === 0) {
      group.lower = group.prize - group.weight * (won[STREAK_FLIPS] - won[count]);
      if (group.held === 0) group.upper = group.lower;
    } else if (mayCashOut) {
      group.lower = group.weight * (perCoin * group.coins + cashedOut[count]);
      if (group.lower * TIE >= group.upper) group.upper = group.lower;
    }
  }

  /**
   * Tightens the group's bounds from the memo. A group with an uncertain free tile is skipped, since its boards may
   * have different rules.
   */
  private recall(group: Group, width: number): void {
    const { words, start, uncertain } = group;
    if (group.lower >= group.upper || group.end - start < 2 * LEAST_BOARDS_KEPT || (uncertain & this.freeTiles) !== 0)
      return;
    // The position and the rule determine how many tiles are certain. With the number of certain 3s, they determine the
    // coins too.
    writePositionKey(group, uncertain, words[start], words[start + 1]);
    group.rule = this.rules[group.held === 0 ? 0 : 1][words[start] >>> TILE_COUNT] | group.threesIn(~uncertain);
    group.keyed = true;
    this.memo.read(group, width);
  }

  /** Leaves the group's bounds equal, or its upper bound at no more than `toBeat`. */
  private solve(group: Group, toBeat: number, depth: number): void {
    const ply = this.plies[depth];
    let tiles = this.tilesToTry(group);
    let best = group.lower;
    if ((tiles & (tiles - 1)) !== 0) {
      if (!this.stakes.mayCashOut) {
        // When the goal is to win, a tile with only one possible number can be assumed to be that number now, and
        // flipped last.
        tiles = group.telling;
        best = Math.max(best, ply.blindPrize(group));
      }
      if (group.keyed)
        tiles &= group.held | ~repeatedTiles(group.uncertain, group.words[group.start], group.words[group.start + 1]);
    }
    const count = this.rank(group, tiles, depth);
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
