/**
 * Counting the ways, the method for a guess. In a tile's row, take the share of the ways to fill it that put a Voltorb
 * on the tile. Add the same share of its column, and flip the tile that may pay and has the lowest sum.
 */

import { count, groupBy, sum } from '../../lists.ts';
import { LINES, linesOf, TILES, type Value, VOLTORB } from '../board.ts';
import type { Sight } from '../sight.ts';
import { PAYS, waysToFill } from './candidates.ts';
import type { Knowledge } from './steps.ts';

/** A line's five values. */
type Way = readonly Value[];

/** Every way to fill a line. `bad` of them put a Voltorb on the tile. */
export interface LineCount {
  readonly line: number;
  readonly tile: number;
  readonly ways: readonly Way[];
  readonly bad: number;
}

export interface Counted {
  readonly tile: number;
  /** Its row, and then its column. */
  readonly lines: readonly LineCount[];
  /** In hundredths, as a person would round it. */
  readonly score: number;
}

function countLine({ clues }: Sight, knowledge: Knowledge, line: number, tile: number): LineCount {
  const ways = waysToFill(
    clues[line],
    LINES[line].map((each) => knowledge[each]),
  );
  const place = LINES[line].indexOf(tile);
  return { line, tile, ways, bad: count(ways, (way) => way[place] === VOLTORB) };
}

/** For a tile that `knowledge` leaves open. */
export function countWays(sight: Sight, knowledge: Knowledge, tile: number): Counted {
  const lines = linesOf(tile).map((line) => countLine(sight, knowledge, line, tile));
  return { tile, lines, score: Math.round(100 * sum(lines.map(({ bad, ways }) => bad / ways.length))) };
}

/** Every face-down tile that may pay, the best guess first. */
export function guessesOf(sight: Sight, knowledge: Knowledge): Counted[] {
  return TILES.filter((tile) => sight.known[tile] === null && knowledge[tile] & PAYS)
    .map((tile) => countWays(sight, knowledge, tile))
    .sort((a, b) => a.score - b.score);
}

/** Ways that agree on the tile. */
export interface WayGroup {
  /** What the tile hides in all of them. */
  readonly value: Value;
  /** The line's five values, with `null` where they differ. */
  readonly values: readonly (Value | null)[];
  readonly size: number;
}

function groupsBy(ways: readonly Way[], place: number, keyOf: (way: Way) => string): WayGroup[] {
  const groups = groupBy(ways, (way) => `${way[place]} ${keyOf(way)}`);
  const described = [...groups.values()].map((alike) => ({
    value: alike[0][place],
    values: alike[0].map((value, at) => (alike.every((way) => way[at] === value) ? value : null)),
    size: alike.length,
  }));
  return described.sort((a, b) => a.value - b.value);
}

/** By what the tile hides, a Voltorb first. */
export function groupsByTile({ line, tile, ways }: LineCount): WayGroup[] {
  return groupsBy(ways, LINES[line].indexOf(tile), () => '');
}

/** Each way by itself if there are at most `most`. Else by where the 2s and 3s lie, or else by the tile alone. */
export function groupsOf(lineCount: LineCount, most: number): WayGroup[] {
  const { line, tile, ways } = lineCount;
  const place = LINES[line].indexOf(tile);
  if (ways.length <= most) return groupsBy(ways, place, String);
  const byPayers = groupsBy(ways, place, (way) => String(way.map((value) => Math.max(1, value))));
  return byPayers.length <= most ? byPayers : groupsByTile(lineCount);
}

/** A tile's ways, set beside those of another. */
export interface Comparison {
  readonly own: Counted;
  readonly rival?: Counted;
}

/** The tile, beside the best of the others that have been looked at. */
export function comparedWithBestOf(own: Counted, seen: readonly (Counted | undefined)[]): Comparison {
  const others = seen.flatMap((each) => (each && each.tile !== own.tile ? each : []));
  return { own, rival: others.sort((a, b) => a.score - b.score).at(0) };
}

/** The next best guess, leaving out those that only tie with the best unless all do. */
export function runnerUp([best, ...others]: readonly Counted[]): Counted | undefined {
  return others.find(({ score }) => score > best.score) ?? others.at(0);
}
