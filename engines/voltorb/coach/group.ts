import { countBits, range } from '../../lists.ts';
import { coinsOfMultipliers, TILE_COUNT } from '../board.ts';
import { ALL_TILES } from './bits.ts';
import type { Entry } from './memo.ts';

/** The coins for each number of 2s (first index) and of 3s (second). */
const COINS = range(TILE_COUNT + 1).map((twos) =>
  range(TILE_COUNT + 1).map((threes) => coinsOfMultipliers(twos, threes)),
);

/**
 * The boards still possible after some flips: a range of words, laid out as in `Fitting`, and a summary of them.
 * Groups are filled again and again, so that the search allocates nothing.
 */
export class Group implements Entry {
  words: Int32Array = new Int32Array(0);
  start = 0;
  end = 0;
  /** The tiles that differ between the boards. */
  uncertain = 0;
  /** The uncertain tiles that may be a 2 or 3. Flipping any other only adds to the number of flips. */
  useful = 0;
  /** The uncertain tiles that are never a Voltorb. */
  safe = 0;
  /** The tiles with more than one possible number. Flipping one tells which, as well as that it is no Voltorb. */
  telling = 0;
  /** The tiles that are the same number on every board, and those of them that are a 2 or 3. */
  numbers = 0;
  multipliers = 0;
  /**
   * The certain 2s and 3s that are still face down. Below the root there is at most one, held back so that the round
   * doesn't end too soon.
   */
  held = 0;
  /** How many numbers are face up. */
  flips = 0;
  /** Whether the round could be won with too few flips for the goal. */
  mayEndShort = false;

  weight = Number.NaN;
  /** The value if every board were cleared, with flips to spare. */
  prize = Number.NaN;
  lower = Number.NaN;
  upper = Number.NaN;
  /** Whether the key below has been written. */
  keyed = false;
  rows = 0;
  columns = 0;
  open = 0;
  rule = 0;

  /** Points the group at a range of boards, and summarises them. `prizes` is indexed by family. */
  fill(words: Int32Array, start: number, end: number, prizes: Float64Array): void {
    let ones = 0;
    let twos = 0;
    let threes = 0;
    let neverVoltorb = ALL_TILES;
    let prize = 0;
    for (let at = start; at < end; at += 2) {
      const low = words[at];
      const high = words[at + 1];
      ones |= low & ~high;
      twos |= high & ~low;
      threes |= high & low;
      neverVoltorb &= low | high;
      prize += prizes[low >>> TILE_COUNT];
    }
    this.words = words;
    this.start = start;
    this.end = end;
    this.telling = (ones & (twos | threes)) | (twos & threes);
    this.uncertain = this.telling | ((ones | twos | threes) & ~neverVoltorb & ALL_TILES);
    this.useful = this.uncertain & (twos | threes);
    this.safe = this.telling & neverVoltorb;
    this.numbers = neverVoltorb & ~this.uncertain;
    this.multipliers = this.numbers & (twos | threes);
    this.prize = prize;
    this.upper = prize;
    this.lower = this.useful === 0 ? prize : 0;
    this.keyed = false;
  }

  /** Sets `weight`. This is separate from `fill` because the search for a win doesn't need it. */
  weigh(weights: Float64Array): void {
    let weight = 0;
    for (let at = this.start; at < this.end; at += 2) weight += weights[this.words[at] >>> TILE_COUNT];
    this.weight = weight;
  }

  /** The 3s among some tiles of the group's first board. */
  threesIn(tiles: number): number {
    return countBits(this.words[this.start] & this.words[this.start + 1] & tiles);
  }

  /** The coins once every certain tile is face up. */
  get coins(): number {
    const threes = this.threesIn(this.multipliers);
    return COINS[countBits(this.multipliers) - threes][threes];
  }
}
