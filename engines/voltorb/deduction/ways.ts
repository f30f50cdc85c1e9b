/**
 * Counting the ways, the method for a guess. In a tile's row, take the share of the ways to fill it that put a Voltorb
 * on the tile. Add the same share of its column, and flip the tile that may pay and has the lowest sum.
 */

import { count, sum } from '../../lists.ts';
import { LINES, linesOf, TILES, type Value, VOLTORB } from '../board.ts';
import type { Sight } from '../sight.ts';
import { isSettled, PAYS, waysToFill } from './candidates.ts';
import { remainderOf } from './rules.ts';
import type { Knowledge } from './steps.ts';

/** So many placings of a line's 2s and 3s, each of which leaves so many placings of its Voltorbs. */
export type Term = readonly [places: number, each: number];

/** Of `all` the ways to fill a line, `bad` put a Voltorb on the tile. */
export interface LineCount {
  readonly line: number;
  readonly tile: number;
  readonly bad: number;
  readonly all: number;
  /** The 2s and 3s that it may hide. Empty if its open tiles are alike: `bad` is then its Voltorbs left, and `all` those tiles. */
  readonly mixes: readonly { readonly twos: number; readonly threes: number }[];
  /** The products that add up to `all`, and those that add up to `bad`. */
  readonly terms: readonly [all: readonly Term[], bad: readonly Term[]];
}

export interface Counted {
  readonly tile: number;
  /** Its row, and then its column. */
  readonly lines: readonly LineCount[];
  /** In hundredths, as a person would round it. */
  readonly score: number;
}

type Way = readonly Value[];

function termsOf(ways: readonly Way[]): Term[] {
  const placings = ways.map((way) => way.map((value) => Math.max(1, value)).join(''));
  const sizes = [...new Set(placings)].map((placing) => count(placings, (other) => other === placing));
  return [...new Set(sizes)].sort((a, b) => b - a).map((each) => [count(sizes, (size) => size === each), each]);
}

function mixesOf(ways: readonly Way[]): LineCount['mixes'] {
  const mixes = ways.map((way) => ({
    twos: count(way, (value) => value === 2),
    threes: count(way, (value) => value === 3),
  }));
  return [...new Map(mixes.map((mix) => [mix.twos, mix])).values()].sort((a, b) => a.twos - b.twos);
}

function countLine({ clues }: Sight, knowledge: Knowledge, line: number, tile: number): LineCount {
  const open = LINES[line].filter((each) => !isSettled(knowledge[each]));
  const candidates = LINES[line].map((each) => knowledge[each]);
  if (open.every((each) => knowledge[each] === knowledge[tile]))
    return {
      line,
      tile,
      bad: remainderOf(clues[line], candidates).voltorbs,
      all: open.length,
      mixes: [],
      terms: [[], []],
    };
  const ways = waysToFill(clues[line], candidates).map((way) => open.map((each) => way[LINES[line].indexOf(each)]));
  const bad = ways.filter((way) => way[open.indexOf(tile)] === VOLTORB);
  return { line, tile, bad: bad.length, all: ways.length, mixes: mixesOf(ways), terms: [termsOf(ways), termsOf(bad)] };
}

/** For a tile that `knowledge` leaves open. */
export function countWays(sight: Sight, knowledge: Knowledge, tile: number): Counted {
  const lines = linesOf(tile).map((line) => countLine(sight, knowledge, line, tile));
  return { tile, lines, score: Math.round(100 * sum(lines.map(({ bad, all }) => bad / all))) };
}

/** Every face-down tile that may pay, the best guess first. */
export function guessesOf(sight: Sight, knowledge: Knowledge): Counted[] {
  return TILES.filter((tile) => sight.known[tile] === null && knowledge[tile] & PAYS)
    .map((tile) => countWays(sight, knowledge, tile))
    .sort((a, b) => a.score - b.score);
}
