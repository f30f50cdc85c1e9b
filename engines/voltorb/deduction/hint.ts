import { count, sum } from '../../lists.ts';
import { LINES, linesOf, TILES } from '../board.ts';
import { STREAK_FLIPS } from '../levels.ts';
import type { RoundMove } from '../play.ts';
import type { Marks } from '../round.ts';
import { isLineFinished, type Sight } from '../sight.ts';
import {
  ANY,
  type Candidates,
  candidatesInSight,
  candidatesOfMarks,
  EXPLODES,
  isSettled,
  isWithin,
  PAYS,
  valuesIn,
} from './candidates.ts';
import { RULES, type Rule, remainderOf } from './rules.ts';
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

/** The deductions that lead to a tile to flip. Those that the player's marks already show are left out. */
interface Way {
  readonly tile: number;
  /** The tiles that the deductions assume to be O or 1, because their line is finished (grey on the screen). */
  readonly shown: readonly Narrowed[];
  /** Empty if the marks already show the last step. */
  readonly strides: readonly Stride[];
}

/** No value marked on the tile is possible. `candidates` are those that are. */
export interface WrongMark extends Narrowed {
  /** The deduction that rules out the last of the marked values. */
  readonly step: Deduction;
}

/** A safe tile and the way to it, or else the best guess. */
export interface Hint extends Way {
  readonly isGuess: boolean;
  readonly wrongMarks: readonly WrongMark[];
}

/** Only this many tiles, the first to be proven safe, have their chains compared. That keeps a hint instant. */
const TILES_COMPARED = 4;

/** These rules only count Voltorbs, so they never depend on a finished line. */
const COUNTING_RULES: readonly Rule[] = ['no-voltorbs', 'voltorbs-found', 'only-voltorbs'];

/** The share of Voltorbs among the tiles that may be one, in the tile's row plus its column. */
export function crowding({ clues }: Sight, knowledge: Knowledge, tile: number): number {
  return sum(
    linesOf(tile).map((line) => {
      const candidates = LINES[line].map((each) => knowledge[each]);
      return (
        remainderOf(clues[line], candidates).voltorbs /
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

/** The candidates that the screen shows: a finished line is grey, so the player sees that it has no more 2s or 3s. */
function candidatesShown(sight: Sight): Knowledge {
  const isGrey = (line: number): boolean => sight.clues[line].voltorbs > 0 && isLineFinished(sight, line);
  return candidatesInSight(sight).map((candidates, tile) =>
    candidates === ANY && linesOf(tile).some(isGrey) ? FINDINGS.worthless : candidates,
  );
}

function isMarkedWithin(marked: Candidates, candidates: Candidates): boolean {
  return marked !== 0 && isWithin(marked, candidates);
}

function wayTo(deductions: Deductions, marked: Knowledge, tile: number): Way {
  const chain = chainFor(deductions, tile, FINDINGS.safe);
  const isSeen = tilesProvenSafe(chain[chain.length - 1]).every((each) => isMarkedWithin(marked[each], FINDINGS.safe));
  const news = isSeen
    ? []
    : chain.filter(({ leaves }) => !leaves.every((each) => isMarkedWithin(marked[each.tile], each.candidates)));
  const read = new Set(news.filter(({ rule }) => !COUNTING_RULES.includes(rule)).flatMap(({ line }) => LINES[line]));
  const shown = TILES.filter(
    (each) =>
      read.has(each) &&
      deductions.start[each] === FINDINGS.worthless &&
      !isMarkedWithin(marked[each], FINDINGS.worthless),
  );
  return {
    tile,
    shown: shown.map((each) => ({ tile: each, candidates: FINDINGS.worthless })),
    strides: stridesOf(news),
  };
}

/**
 * The shortest way to a safe tile that is worth flipping. If a long way proves another tile safe sooner, the hint stops
 * at that one.
 */
function easiestWay(deductions: Deductions, marked: Knowledge): Way | undefined {
  const { sight, steps, knowledge } = deductions;
  const flipsCount = count(sight.known, (value) => value !== null) < STREAK_FLIPS;
  const mayPay = (tile: number): boolean => (knowledge[tile] & PAYS) !== 0;
  const shortest = (tiles: readonly number[]): Way | undefined =>
    tiles
      .slice(0, TILES_COMPARED)
      .map((tile) => wayTo(deductions, marked, tile))
      .sort((a, b) => a.strides.length - b.strides.length || effortOf(a) - effortOf(b))[0];
  const isMarkedSafe = (tile: number): number => Number(isMarkedWithin(marked[tile], FINDINGS.safe));
  const safe = steps.flatMap(tilesProvenSafe).sort((a, b) => isMarkedSafe(b) - isMarkedSafe(a));
  const way = shortest(safe.filter(mayPay)) ?? (flipsCount ? shortest(safe) : undefined);
  if (!way || way.strides.length <= 1) return way;
  const passed = way.strides.slice(0, -1).flatMap((stride) => stride.steps.flatMap(tilesProvenSafe));
  const stop = shortest(flipsCount ? safe : passed);
  return stop && stop.strides.length < way.strides.length ? stop : way;
}

function wrongMarksOf(sight: Sight, marked: Knowledge, knowledge: Knowledge): WrongMark[] {
  const wrong = TILES.filter((tile) => marked[tile] !== 0 && (marked[tile] & knowledge[tile]) === 0);
  // Deduce from the bare board, so that a mark that contradicts a finished line has a step that disproves it too.
  const steps = wrong.length > 0 ? deduceAll(sight).steps : [];
  return wrong.flatMap((tile) => {
    const step = steps.find(({ leaves }) =>
      leaves.some((each) => each.tile === tile && !(each.candidates & marked[tile])),
    );
    return step ? [{ tile, candidates: knowledge[tile], step }] : [];
  });
}

export function nextHint(sight: Sight, marks: readonly Marks[]): Hint {
  const deductions = deduceAll(sight, candidatesShown(sight));
  const { knowledge } = deductions;
  const marked = marks.map(candidatesOfMarks);
  const wrongMarks = wrongMarksOf(sight, marked, knowledge);
  const way = easiestWay(
    deductions,
    marked.map((candidates, tile) => (candidates & knowledge[tile] ? candidates : 0)),
  );
  return way
    ? { ...way, isGuess: false, wrongMarks }
    : { tile: likeliestGuess(sight, knowledge), shown: [], strides: [], isGuess: true, wrongMarks };
}

/** What is known of each tile that a hint has mentioned, after its first `told` strides. */
export function knownAfter({ shown, strides }: Hint, told: number): Narrowed[] {
  const known = new Map<number, Candidates>();
  const leaves = strides.slice(0, told).flatMap(({ steps }) => steps.flatMap(toldLeaves));
  for (const { tile, candidates } of [...shown, ...leaves]) known.set(tile, (known.get(tile) ?? ANY) & candidates);
  return [...known].map(([tile, candidates]) => ({ tile, candidates }));
}

/** The moves that mark what is known. A tile whose marks are already as narrow is left alone. */
export function markingOf(known: readonly Narrowed[], marks: readonly Marks[]): RoundMove[] {
  return known.flatMap(({ tile, candidates }) => {
    const marked = candidatesOfMarks(marks[tile]);
    return valuesIn(marked ^ (marked & candidates || candidates)).map(
      (mark) => ({ type: 'mark', tile, mark }) as const,
    );
  });
}

/** The moves that mark all that a hint told, and put the wrong marks right. */
export function markingOfHint(hint: Hint, marks: readonly Marks[]): RoundMove[] {
  const { strides, wrongMarks } = hint;
  const known = knownAfter(hint, strides.length).filter(({ tile }) => wrongMarks.every((wrong) => wrong.tile !== tile));
  return markingOf([...known, ...wrongMarks], marks);
}
