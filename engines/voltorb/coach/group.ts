import { TILE_COUNT } from '../board.ts';
import { ALL_TILES } from './bits.ts';
import type { Entry } from './memo.ts';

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
  /** The uncertain tiles that may be a 2 or 3. No other flip can help. */
  useful = 0;
  /** The uncertain tiles that are never a Voltorb. */
  safe = 0;
  /** The tiles with more than one possible number, whose flip tells more than that it was survived. */
  telling = 0;
  /** The value if every board were cleared. */
  prize = Number.NaN;
  lower = Number.NaN;
  upper = Number.NaN;
  /** Whether the key below has been written. */
  keyed = false;
  rows = 0;
  columns = 0;
  open = 0;
  rule = 0;

  /** `prizes` has, by family, the value of clearing one board. */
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
    this.prize = prize;
    this.upper = prize;
    this.lower = this.useful === 0 ? prize : 0;
    this.keyed = false;
  }

  /** The sum over the boards of their family's figure. */
  total(byFamily: Float64Array): number {
    let total = 0;
    for (let at = this.start; at < this.end; at += 2) total += byFamily[this.words[at] >>> TILE_COUNT];
    return total;
  }
}
