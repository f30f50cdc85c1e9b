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

/** The ways in which a line hides one mix of 2s and 3s. */
export interface Case {
  readonly twos: number;
  readonly threes: number;
  /** The placings of those 2s and 3s. */
  readonly places: number;
  /** The placings of the Voltorbs that go with each. `null` if that is not the same for all. */
  readonly each: number | null;
  readonly ways: number;
}

/** Of `all` the ways to fill a line, `bad` put a Voltorb on the tile. */
export interface LineCount {
  readonly line: number;
  readonly tile: number;
  readonly bad: number;
  readonly all: number;
  /** Empty if the line's open tiles are alike. Then `bad` is just its Voltorbs left, and `all` those tiles. */
  readonly cases: readonly Case[];
}

export interface Counted {
  readonly tile: number;
  /** Its row, and then its column. */
  readonly lines: readonly LineCount[];
  /** In hundredths, as a person would round it. */
  readonly score: number;
}

function casesOf(ways: readonly (readonly Value[])[]): Case[] {
  const threesIn = (way: readonly Value[]): number => count(way, (value) => value === 3);
  return [...new Set(ways.map(threesIn))]
    .sort((a, b) => b - a)
    .map((threes) => {
      const alike = ways.filter((way) => threesIn(way) === threes);
      const placings = alike.map((way) => way.map((value) => Math.max(1, value)).join(''));
      const sizes = [...new Set(placings)].map((placing) => count(placings, (other) => other === placing));
      const [twos, each] = [count(alike[0], (value) => value === 2), new Set(sizes).size === 1 ? sizes[0] : null];
      return { twos, threes, places: sizes.length, each, ways: alike.length };
    });
}

function countLine({ clues }: Sight, knowledge: Knowledge, line: number, tile: number): LineCount {
  const open = LINES[line].filter((each) => !isSettled(knowledge[each]));
  const candidates = LINES[line].map((each) => knowledge[each]);
  if (open.every((each) => knowledge[each] === knowledge[tile]))
    return { line, tile, bad: remainderOf(clues[line], candidates).voltorbs, all: open.length, cases: [] };
  const ways = waysToFill(clues[line], candidates).map((way) => open.map((each) => way[LINES[line].indexOf(each)]));
  const bad = count(ways, (way) => way[open.indexOf(tile)] === VOLTORB);
  return { line, tile, bad, all: ways.length, cases: casesOf(ways) };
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
