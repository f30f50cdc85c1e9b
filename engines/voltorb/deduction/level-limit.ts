/**
 * What the level tells. A 3 takes the place of two 2s in the sums, but pays 3 where they pay 4. So the least and the
 * most that a level pays limit the number of 3s.
 */

import { range } from '../../lists.ts';
import { payoutOf, TILES } from '../board.ts';
import type { Position } from '../coach/position.ts';
import { payoutsOf } from '../kinds.ts';
import { surplusOfBoard } from '../sight.ts';
import { candidatesOf } from './candidates.ts';
import type { Knowledge } from './steps.ts';

export interface Limit {
  readonly level: number;
  /** The face-down tiles that the lines allow to be 3s. */
  readonly tiles: readonly number[];
  /** They all are. Otherwise none is. */
  readonly areThrees: boolean;
  /** What the hidden numbers add to the sums beyond 1 each. */
  readonly extra: number;
  /** The coins in hand, and then the 2s and 3s that would be left if this were not so. */
  readonly factors: readonly number[];
  /** What those would pay, and the level's limit that this breaks. */
  readonly pays: number;
  readonly bound: number;
}

/** Every tile that `knowledge` proves to be a 2 or 3 must be face up. */
export function limitOf(position: Position, knowledge: Knowledge): Limit | null {
  const { known, level, foreign } = position;
  const tiles = TILES.filter((tile) => known[tile] === null && knowledge[tile] & candidatesOf(3));
  if (foreign || tiles.length === 0) return null;
  const extra = surplusOfBoard(position);
  const supposing = (threes: number, areThrees: boolean, bound: number): Limit | null => {
    if (2 * threes > extra) return null;
    const hidden = range(extra - threes).map((index) => (index < threes ? 3 : 2));
    const factors = [payoutOf(known.filter((value) => value !== null)), ...hidden];
    const pays = factors.reduce((product, factor) => product * factor);
    const breaksBound = areThrees ? pays > bound : pays < bound;
    return breaksBound ? { level, tiles, areThrees, extra, factors, pays, bound } : null;
  };
  const [least, most] = payoutsOf(level);
  // They are all 3s if one fewer would pay too much, and none is if a single one would pay too little.
  return supposing(tiles.length - 1, true, most) ?? supposing(1, false, least);
}

export function withLimit(knowledge: Knowledge, { tiles, areThrees }: Limit): Knowledge {
  const three = candidatesOf(3);
  return knowledge.map((candidates, tile) =>
    tiles.includes(tile) ? candidates & (areThrees ? three : ~three) : candidates,
  );
}
