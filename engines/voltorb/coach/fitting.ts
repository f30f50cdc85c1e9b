import { type ShouldStop, stopIf } from '../../interruption.ts';
import { sum } from '../../lists.ts';
import { coinsOfMultipliers, LINES, SIDE, surplusOf, TILE_COUNT, TILES } from '../board.ts';
import { countFreeTiles, isTooEasy } from '../deal.ts';
import { kindsOf } from '../kinds.ts';
import { setOf } from './bits.ts';
import { forEachBoard } from './enumerate.ts';
import type { Position } from './position.ts';

/** Boards that the cartridge deals equally often and that pay the same. */
export interface Family {
  readonly weight: number;
  readonly payout: number;
  /** How many 2s and 3s. */
  readonly multipliers: number;
  /**
   * Identifies the dealing limits behind the weight. Among families with the same rule, the weight depends only on the
   * number of 3s.
   */
  readonly rule: string;
}

/** Every board that fits a position and that its level can deal. */
export interface Fitting {
  readonly count: number;
  /**
   * Two words for each board: its `low` tiles with its family's index in the bits above them, and its `high` tiles. See
   * bits.ts.
   */
  readonly words: Int32Array;
  readonly families: readonly Family[];
  /** The tiles in a line without Voltorbs. Once they are known, all boards left share one rule. */
  readonly freeTiles: number;
}

/**
 * Scales weights to about 1. It is the same for every position, so that the search's memo stays valid between
 * positions.
 */
const WEIGHT_SCALE = 2 ** 36;

const BOARDS_BETWEEN_CHECKS = 2 ** 14;

export function fittingBoards(position: Position, shouldStop?: ShouldStop): Fitting {
  const { clues, level, foreign } = position;
  const rows = clues.slice(0, SIDE);
  const voltorbs = sum(rows.map((clue) => clue.voltorbs));
  const surplus = sum(rows.map(surplusOf));
  const kinds = kindsOf(level).filter((kind) => kind.voltorbs === voltorbs && kind.twos + 2 * kind.threes === surplus);
  const harmless = clues.map((clue) => clue.voltorbs === 0);
  const freeTiles = foreign ? 0 : setOf(LINES.filter((_, line) => harmless[line]).flat());

  const families: Family[] = [];
  // Returns the family's index, and adds the family if it is new. −1 if the level never deals such a board.
  const findFamily = (freeMultipliers: number, threes: number): number => {
    const free = countFreeTiles(harmless, (tile) => ((freeMultipliers >>> tile) & 1) === 1);
    const allowed = kinds.map((kind) => !isTooEasy(free, kind));
    const rule = foreign ? `foreign ${voltorbs} ${surplus}` : `${level} ${voltorbs} ${surplus} ${allowed}`;
    const dealing = kinds.filter((kind, index) => allowed[index] && kind.threes === threes);
    const weight = foreign ? 1 : sum(dealing.map((kind) => WEIGHT_SCALE / kind.validBoards));
    if (weight === 0) return -1;
    const payout = coinsOfMultipliers(surplus - 2 * threes, threes);
    const multipliers = surplus - threes;
    const known = families.findIndex((family) => family.rule === rule && family.multipliers === multipliers);
    if (known >= 0) return known;
    families.push({ weight, payout, multipliers, rule });
    return families.length - 1;
  };

  const familyByKey = new Map<number, number>();
  let words = new Int32Array(1024);
  let count = 0;
  let visited = 0;
  const mostThrees = foreign ? TILE_COUNT : Math.max(-1, ...kinds.map((kind) => kind.threes));
  forEachBoard(position, mostThrees, (low, high, threes) => {
    visited++;
    if (visited % BOARDS_BETWEEN_CHECKS === 0) stopIf(shouldStop?.() === true);
    const key = (high & freeTiles) | (threes << TILE_COUNT);
    let family = familyByKey.get(key);
    if (family === undefined) {
      family = findFamily(high & freeTiles, threes);
      familyByKey.set(key, family);
    }
    if (family < 0) return;
    if (2 * count === words.length) {
      const longer = new Int32Array(2 * words.length);
      longer.set(words);
      words = longer;
    }
    words[2 * count] = low | (family << TILE_COUNT);
    words[2 * count + 1] = high;
    count++;
  });
  return { count, words, families, freeTiles };
}

/** For each tile, its chance of being O, 1, 2 and 3. Exactly 0 only where no board has that value. */
export type Odds = readonly (readonly number[])[];

/** Whether the tile may be a 2 or 3. */
export function mayPay(odds: Odds, tile: number): boolean {
  return odds[tile][2] + odds[tile][3] > 0;
}

export function oddsOf({ count, words, families }: Fitting, shouldStop?: ShouldStop): Odds {
  const weights = new Float64Array(4 * TILE_COUNT);
  let total = 0;
  for (let board = 0; board < count; board++) {
    if ((board + 1) % BOARDS_BETWEEN_CHECKS === 0) stopIf(shouldStop?.() === true);
    const low = words[2 * board];
    const high = words[2 * board + 1];
    const { weight } = families[low >>> TILE_COUNT];
    total += weight;
    for (let tile = 0; tile < TILE_COUNT; tile++) {
      const value = ((low >>> tile) & 1) + 2 * ((high >>> tile) & 1);
      weights[4 * tile + value] += weight;
    }
  }
  return TILES.map((tile) => Array.from(weights.subarray(4 * tile, 4 * tile + 4), (weight) => weight / total));
}
