import { sum } from '../../lists.ts';
import { LINES, linesOf, TILES } from '../board.ts';
import type { Position } from '../coach/position.ts';
import { STREAK_FLIPS } from '../levels.ts';
import { type Marks, NO_MARKS } from '../round.ts';
import { flipsIn, isLineFinished, type Sight, surplusOfBoard } from '../sight.ts';
import {
  ANY,
  type Candidates,
  candidatesInSight,
  candidatesOfMarks,
  EXPLODES,
  isWithin,
  marksOfCandidates,
  PAYS,
} from './candidates.ts';
import { type Limit, limitOf, withLimit } from './level-limit.ts';
import { mostExtra, RULES, type Rule } from './rules.ts';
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
import { type Counted, guessesOf } from './ways.ts';
import { FINDINGS } from './why.ts';

/** The deductions that lead to a tile to flip. Those that the player's marks already show are left out. */
interface Way {
  readonly tile: number;
  /** What the hint takes as known: that a grey line has no 2 or 3 or, after a limit or for a guess, all that is. */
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
  /** For a guess: every tile that may pay, the best first. Empty for a safe tile. */
  readonly guesses: readonly Counted[];
  /** What the level tells, where the lines alone prove no useful tile safe. */
  readonly limit: Limit | null;
  /** All that the lines and `limit` tell. */
  readonly knowledge: Knowledge;
  readonly wrongMarks: readonly WrongMark[];
}

/** Only this many tiles, the first to be proven safe, have their chains compared. That keeps a hint instant. */
const TILES_COMPARED = 4;

/** These rules only count Voltorbs, so they never depend on a finished line. */
const COUNTING_RULES: readonly Rule[] = ['no-voltorbs', 'voltorbs-found', 'only-voltorbs'];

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

/** Whether flipping the tile could clear the board with too few flips for the streak. */
export function couldWinEarly(sight: Sight, knowledge: Knowledge, tile: number): boolean {
  const extra = surplusOfBoard(sight);
  return flipsIn(sight) + 1 < STREAK_FLIPS && mostExtra(knowledge[tile]) >= extra;
}

/**
 * The shortest way to a safe tile that is worth flipping. If a long way proves another tile safe sooner, the hint stops
 * at that one.
 */
function easiestWay(deductions: Deductions, marked: Knowledge): Way | undefined {
  const { sight, steps, knowledge } = deductions;
  const flipsCount = flipsIn(sight) < STREAK_FLIPS;
  const mayPay = (tile: number): boolean => (knowledge[tile] & PAYS) !== 0;
  const shortest = (tiles: readonly number[]): Way | undefined =>
    tiles
      .slice(0, TILES_COMPARED)
      .map((tile) => wayTo(deductions, marked, tile))
      .sort((a, b) => a.strides.length - b.strides.length || effortOf(a) - effortOf(b))[0];
  const isMarkedSafe = (tile: number): boolean => isMarkedWithin(marked[tile], FINDINGS.safe);
  const proven = steps.flatMap(tilesProvenSafe);
  const safe = [...proven.filter(isMarkedSafe), ...proven.filter((tile) => !isMarkedSafe(tile))];
  // A win with too few flips ends the streak, so a tile that could be the last 2 or 3 waits for the other safe ones.
  const spare = safe.filter((tile) => !couldWinEarly(sight, knowledge, tile));
  const useful = spare.length > 0 ? spare : safe;
  const way = shortest(useful.filter(mayPay)) ?? (flipsCount ? shortest(useful) : undefined);
  if (!way || way.strides.length <= 1) return way;
  const passed = way.strides.slice(0, -1).flatMap((stride) => stride.steps.flatMap(tilesProvenSafe));
  const stop = shortest(flipsCount ? useful : passed);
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

export function nextHint(position: Position, marks: readonly Marks[] = TILES.map(() => NO_MARKS)): Hint {
  const byLines = deduceAll(position, candidatesShown(position));
  const marked = marks.map(candidatesOfMarks);
  const wrongMarks = wrongMarksOf(position, marked, byLines.knowledge);
  const wayBy = (deductions: Deductions): Way | undefined =>
    easiestWay(
      deductions,
      marked.map((candidates, tile) => (candidates & deductions.knowledge[tile] ? candidates : 0)),
    );
  const way = wayBy(byLines);
  if (way) return { ...way, guesses: [], limit: null, knowledge: byLines.knowledge, wrongMarks };
  const limit = limitOf(position, byLines.knowledge);
  const byLevel = limit ? deduceAll(position, withLimit(byLines.knowledge, limit)) : byLines;
  const { start, knowledge } = byLevel;
  const narrowedIn = (known: Knowledge): Narrowed[] =>
    TILES.flatMap((tile) =>
      position.known[tile] !== null || known[tile] === ANY ? [] : { tile, candidates: known[tile] },
    );
  const safe = limit && (limit.areThrees ? { tile: limit.tiles[0], strides: [] } : wayBy(byLevel));
  if (safe) return { ...safe, shown: narrowedIn(start), guesses: [], limit, knowledge, wrongMarks };
  const guesses = guessesOf(position, knowledge);
  return { tile: guesses[0].tile, shown: narrowedIn(knowledge), strides: [], guesses, limit, knowledge, wrongMarks };
}

/** What is known of each tile that a hint has mentioned, after its first `told` strides. */
export function knownAfter({ shown, strides }: Hint, told: number): Narrowed[] {
  const known = new Map<number, Candidates>();
  const leaves = strides.slice(0, told).flatMap(({ steps }) => steps.flatMap(toldLeaves));
  for (const { tile, candidates } of [...shown, ...leaves]) known.set(tile, (known.get(tile) ?? ANY) & candidates);
  return [...known].map(([tile, candidates]) => ({ tile, candidates }));
}

/** The marks, narrowed to what is known. A tile whose marks are already as narrow is left alone. */
export function marksKnowing(known: readonly Narrowed[], marks: readonly Marks[]): Marks[] {
  return marks.map((ofTile, tile) => {
    const candidates = known.find((each) => each.tile === tile)?.candidates;
    if (candidates === undefined) return ofTile;
    const stillPossible = candidatesOfMarks(ofTile) & candidates;
    return marksOfCandidates(stillPossible === 0 ? candidates : stillPossible);
  });
}

/** The marks with all that a hint told, and with the wrong ones put right. */
export function marksAfterHint(hint: Hint, marks: readonly Marks[]): Marks[] {
  return marksKnowing([...hint.wrongMarks, ...knownAfter(hint, hint.strides.length)], marks);
}
