import { TILE_COUNT } from '../board.ts';

/**
 * A set of tiles is 25 bits, A1 lowest. A board is two such sets: `low` has the tiles whose value is odd
 * (1 and 3), and `high` those that multiply (2 and 3). A Voltorb is in neither.
 */
export const ALL_TILES = (1 << TILE_COUNT) - 1;

export function firstTile(set: number): number {
  return 31 - Math.clz32(set & -set);
}

export function setOf(tiles: readonly number[]): number {
  return tiles.reduce((set, tile) => set | (1 << tile), 0);
}
