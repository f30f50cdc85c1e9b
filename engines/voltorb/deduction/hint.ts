import { count, sum } from '../../lists.ts';
import { LINES, linesOf, TILES } from '../board.ts';
import { STREAK_FLIPS } from '../levels.ts';
import type { RoundMove } from '../play.ts';
import type { Marks } from '../round.ts';
import { isLineFinished, type Sight } from '../sight.ts';
import {
  ANY,
  type Candidates,
  candidatesOfMarks,
  EXPLODES,
  isSettled,
  isWithin,
  PAYS,
  valuesIn,
} from './candidates.ts';
import { RULES, remainderOf } from './rules.ts';
import {
  chainFor,
  type Deduction,
  type Deductions,
  deduceAll,
  type Knowledge,
  type Narrowed,
  toldLeaves,
} from './steps.ts';
import { type Stride, stridesOf } from './strides.ts';
import { FINDINGS } from './why.ts';

/** The way to a tile to flip. The player's marks say only what they have seen already, and need no telling. */
interface Way {
  readonly tile: number;
  /** What the way takes from the lines that the board shows in grey. */
  readonly shown: readonly Narrowed[];
  /** None if the tile is marked as safe already. */
  readonly strides: readonly Stride[];
}

/** No value marked on the tile is possible. `candidates` are those that are. */
export interface WrongMark extends Narrowed {
  /** Rules out the last of the marked values. */
  readonly step: Deduction;
}

/** What to tell a player who asks: a safe tile and the way to it, or else the likeliest guess. */
export interface Nudge extends Way {
  readonly isGuess: boolean;
  readonly wrongMarks: readonly WrongMark[];
}

/** Chains are worked out for this many tiles, the first to be settled: it keeps a hint instant. */
const TILES_COMPARED = 4;

/** The share of Voltorbs among the tiles that may be one, in the tile's row plus its column. */
export function crowding({ hints }: Sight, knowledge: Knowledge, tile: number): number {
  return sum(
    linesOf(tile).map((line) => {
      const candidates = LINES[line].map((each) => knowledge[each]);
      return (
        remainderOf(hints[line], candidates).voltorbs /
        Math.max(
          1,
          count(candidates, (each) => !isSettled(each) && (each & EXPLODES) !== 0),
        )
      );
    }),
  );
}

/** A guess as a person picks it: a tile that may pay, where both lines have the fewest Voltorbs. */
export function likeliestGuess(sight: Sight, knowledge: Knowledge): number {
  const live = TILES.filter((tile) => sight.known[tile] === null && knowledge[tile] & PAYS);
  return live.sort((a, b) => crowding(sight, knowledge, a) - crowding(sight, knowledge, b))[0];
}

function effortOf({ strides }: Way): number {
  return sum(strides.flatMap(({ steps }) => steps.map(({ rule }) => RULES.length + RULES.indexOf(rule))));
}

function tilesProvenSafe({ line, before, leaves }: Deduction): number[] {
  return leaves
    .filter(({ tile, candidates }) => before[LINES[line].indexOf(tile)] & EXPLODES & ~candidates)
    .map(({ tile }) => tile);
}

function wayTo(deductions: Deductions, marked: Knowledge, tile: number): Way {
  const isNoted = (each: Narrowed): boolean => marked[each.tile] !== 0 && isWithin(marked[each.tile], each.candidates);
  if (isNoted({ tile, candidates: FINDINGS.safe })) return { tile, shown: [], strides: [] };
  const isGrey = ({ rule, line, hint }: Deduction): boolean =>
    rule === 'dead-line' && hint.voltorbs > 0 && isLineFinished(deductions.sight, line);
  const news = chainFor(deductions, tile, FINDINGS.safe).filter(({ leaves }) => !leaves.every(isNoted));
  const shown = news.filter(isGrey).flatMap(({ leaves }) => leaves);
  return {
    tile,
    shown: shown.map((each) => ({ tile: each.tile, candidates: FINDINGS.worthless })),
    strides: stridesOf(news.filter((step) => !isGrey(step))),
  };
}

/** The shortest way to a safe tile that is worth flipping, stopping at any safe tile that a long way passes. */
function easiestWay(deductions: Deductions, marked: Knowledge): Way | undefined {
  const { sight, steps, knowledge } = deductions;
  const flipsCount = count(sight.known, (value) => value !== null) < STREAK_FLIPS;
  const mayPay = (tile: number): boolean => (knowledge[tile] & PAYS) !== 0;
  const shortest = (tiles: readonly number[]): Way | undefined =>
    tiles
      .slice(0, TILES_COMPARED)
      .map((tile) => wayTo(deductions, marked, tile))
      .sort((a, b) => a.strides.length - b.strides.length || effortOf(a) - effortOf(b))[0];
  const safe = steps.flatMap(tilesProvenSafe);
  const way = shortest(safe.filter(mayPay)) ?? (flipsCount ? shortest(safe) : undefined);
  if (!way || way.strides.length <= 1) return way;
  const passed = way.strides.slice(0, -1).flatMap((stride) => stride.steps.flatMap(tilesProvenSafe));
  const stop = shortest(flipsCount ? safe : passed);
  return stop && stop.strides.length < way.strides.length ? stop : way;
}

export function nextNudge(sight: Sight, marks: readonly Marks[]): Nudge {
  const deductions = deduceAll(sight);
  const { steps, knowledge } = deductions;
  const marked = marks.map(candidatesOfMarks);
  const wrongMarks = TILES.flatMap((tile) => {
    const step = steps.find(({ leaves }) =>
      leaves.some((each) => each.tile === tile && !(each.candidates & marked[tile])),
    );
    return marked[tile] !== 0 && step ? [{ tile, candidates: knowledge[tile], step }] : [];
  });
  const way = easiestWay(
    deductions,
    marked.map((candidates, tile) => (candidates & knowledge[tile] ? candidates : 0)),
  );
  return way
    ? { ...way, isGuess: false, wrongMarks }
    : { tile: likeliestGuess(sight, knowledge), shown: [], strides: [], isGuess: true, wrongMarks };
}

/** What is known of each tile that a hint has spoken of, once so many of its strides are told. */
export function knownAfter({ shown, strides }: Nudge, told: number): Narrowed[] {
  const known = new Map<number, Candidates>();
  const leaves = strides.slice(0, told).flatMap(({ steps }) => steps.flatMap(toldLeaves));
  for (const { tile, candidates } of [...shown, ...leaves]) known.set(tile, (known.get(tile) ?? ANY) & candidates);
  return [...known].map(([tile, candidates]) => ({ tile, candidates }));
}

/** The moves that mark what is known. Marks that say as much or more stay. */
export function markingOf(known: readonly Narrowed[], marks: readonly Marks[]): RoundMove[] {
  return known.flatMap(({ tile, candidates }) => {
    const marked = candidatesOfMarks(marks[tile]);
    return valuesIn(marked ^ (marked & candidates || candidates)).map(
      (mark) => ({ type: 'mark', tile, mark }) as const,
    );
  });
}

/** The moves that mark all that a hint told, and put the wrong marks right. */
export function markingOfNudge(nudge: Nudge, marks: readonly Marks[]): RoundMove[] {
  const { strides, wrongMarks } = nudge;
  const known = knownAfter(nudge, strides.length).filter(({ tile }) =>
    wrongMarks.every((wrong) => wrong.tile !== tile),
  );
  return markingOf([...known, ...wrongMarks], marks);
}
