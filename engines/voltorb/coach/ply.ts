import { TILE_COUNT } from '../board.ts';
import { firstTile } from './bits.ts';
import { Group } from './group.ts';

export const FULL_WIDTH = TILE_COUNT;

const ends = new Int32Array(4);
const explodesWith = new Int32Array(TILE_COUNT);

/** Splits and ranks a group's boards. Each depth of the search has its own, so that its buffers are reused. */
export class Ply {
  /** After `split`: the boards on which the tile is a 1, a 2 and a 3. */
  readonly outcomes = [new Group(), new Group(), new Group()];
  /** After `rank`: the tiles to try, and by tile the value that its flip would lose. */
  readonly order = new Int32Array(TILE_COUNT);
  readonly atRisk = new Float64Array(TILE_COUNT);
  private words = new Int32Array(0);

  constructor(private readonly prizes: Float64Array) {}

  split({ words: source, start, end }: Group, tile: number): void {
    const length = end - start;
    const words = this.room(4 * length);
    for (let value = 0; value < 4; value++) ends[value] = value * length;
    for (let at = start; at < end; at += 2) {
      const low = source[at];
      const high = source[at + 1];
      const value = ((low >>> tile) & 1) | (((high >>> tile) & 1) << 1);
      const to = ends[value];
      words[to] = low;
      words[to + 1] = high;
      ends[value] = to + 2;
    }
    for (let value = 1; value < 4; value++)
      this.outcomes[value - 1].fill(words, value * length, ends[value], this.prizes);
  }

  /** Orders `tiles` from the safest, and returns how many there are. `stakes` is what a board loses if it explodes. */
  rank({ words, start, end }: Group, tiles: number, stakes: Float64Array): number {
    const { order, atRisk } = this;
    for (let left = tiles; left !== 0; left &= left - 1) {
      atRisk[firstTile(left)] = 0;
      explodesWith[firstTile(left)] = tiles;
    }
    for (let at = start; at < end; at += 2) {
      const stake = stakes[words[at] >>> TILE_COUNT];
      const voltorbs = tiles & ~(words[at] | words[at + 1]);
      for (let left = voltorbs; left !== 0; left &= left - 1) {
        const tile = firstTile(left);
        atRisk[tile] += stake;
        explodesWith[tile] &= voltorbs;
      }
    }
    let count = 0;
    for (let left = tiles; left !== 0; left &= left - 1) {
      const tile = firstTile(left);
      let place = count++;
      for (; place > 0 && atRisk[order[place - 1]] > atRisk[tile]; place--) order[place] = order[place - 1];
      order[place] = tile;
    }
    return count;
  }

  /** `rank` for one tile that risks nothing, without a look at the boards. */
  rankSafe(tile: number): number {
    this.order[0] = tile;
    this.atRisk[tile] = 0;
    return 1;
  }

  /**
   * Call right after `rank`. Keeps the tiles worth trying: `width` that may pay, and half as many that can't. It also
   * drops a tile that is a Voltorb on every board where an earlier `harmless` tile is, since flipping that one first
   * costs nothing.
   */
  narrow(count: number, useful: number, harmless: number, width: number): number {
    const { order } = this;
    let kept = 0;
    let outdone = 0;
    let usefulLeft = width;
    let othersLeft = width === FULL_WIDTH ? width : (width + 1) >> 1;
    for (let place = 0; place < count; place++) {
      const tile = order[place];
      if ((outdone >>> tile) & 1 || ((useful >>> tile) & 1 ? usefulLeft-- : othersLeft--) <= 0) continue;
      if ((harmless >>> tile) & 1) outdone |= explodesWith[tile];
      order[kept++] = tile;
    }
    return kept;
  }

  /** The best value of betting on one layout of 2s and 3s, among the layouts that use none of the `telling` tiles. */
  blindPrize({ words, start, end, telling }: Group): number {
    const { prizes } = this;
    const blind = this.room(end - start);
    let count = 0;
    let left = 0;
    for (let at = start; at < end; at += 2) {
      if ((words[at + 1] & telling) !== 0) continue;
      left += prizes[words[at] >>> TILE_COUNT];
      blind[count++] = at;
    }
    let best = 0;
    for (let first = 0; first < count && left > best; first++) {
      let layout = 0;
      for (let other = first; other < count; other++) {
        if (words[blind[other] + 1] === words[blind[first] + 1]) layout += prizes[words[blind[other]] >>> TILE_COUNT];
      }
      left -= prizes[words[blind[first]] >>> TILE_COUNT];
      if (layout > best) best = layout;
    }
    return best;
  }

  private room(length: number): Int32Array {
    if (this.words.length < length) this.words = new Int32Array(length + (length >> 2));
    return this.words;
  }
}
