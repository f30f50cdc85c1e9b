/** The stream of puzzles: those that were missed, the player's own mistakes, and new ones near their rating. */

import { BOARD_LESSONS, type Lesson, progressIn, RANGES, TECHNIQUES, type Technique } from '../course/lessons.ts';
import { addDays, type Day } from '../daily/dates.ts';
import type { DailyGame } from '../games.ts';
import { blunderBy, withBlunderUsed } from '../history/history.ts';
import { clamp, isOneOf } from '../lists.ts';
import type { Profile } from '../players/profile.ts';
import { type Dice, pick } from '../random.ts';
import type { Puzzle, PuzzleOrder } from './making.ts';
import {
  answered,
  type DealtPuzzle,
  RECENT_KEPT,
  type Recipe,
  rated,
  ratingOf,
  type Training,
  type WaitingPuzzle,
  withoutMiss,
} from './training.ts';

/** A puzzle that has been dealt, and is still to be made. */
export interface PuzzleDue extends DealtPuzzle {
  readonly game: DailyGame;
  /** The stream keeps to this technique, and is not rated. */
  readonly drill?: Technique;
}

/** A puzzle that is being tried. */
export interface PuzzleStep extends PuzzleDue {
  readonly kind: 'puzzle';
  readonly technique: Technique;
  readonly difficulty: number;
}

export type Stream = Pick<PuzzleDue, 'game' | 'drill'>;

/** By then the review is forgotten. */
const DAYS_BEFORE_OWN = 2;
/** Below the rating, so that about three puzzles in five are solved. */
const EASIER_BY = 70;
const SEEDS = 2 ** 30;
/** Most boards turn on a guess, so that technique is picked this many times as often as another. */
const GUESS_WEIGHT = 4;
/** At any rating, puzzles come from at least so many techniques. */
const LEAST_VARIETY = 3;

export function gameOfLesson(lesson: Lesson): DailyGame {
  return isOneOf(BOARD_LESSONS, lesson) ? 'voltorb' : 'toque';
}

/** Never the same twice running. Whether to cash out is a plain rule, so that comes once in ten at most. */
function nextTechnique(techniques: readonly Technique[], target: number, { recent }: Training, dice: Dice): Technique {
  const distanceOf = (each: Technique): number => Math.abs(target - clamp(target, ...RANGES[each]));
  const suited = techniques
    .filter((each) => each !== 'cashOut' || !recent.includes(each))
    .sort((a, b) => distanceOf(a) - distanceOf(b))
    .filter((each, index) => index < LEAST_VARIETY || distanceOf(each) === 0);
  const weighted = suited
    .filter((each) => each !== recent.at(-1))
    .flatMap((each) => Array<Technique>(each === 'bestGuess' ? GUESS_WEIGHT : 1).fill(each));
  return pick(weighted, dice);
}

function newKey({ game, drill }: Stream, training: Training, dice: Dice): Recipe {
  const target = ratingOf(training) - EASIER_BY;
  const ofGame = TECHNIQUES.filter((each) => gameOfLesson(each) === game);
  const technique = drill ?? nextTechnique(ofGame, target, training, dice);
  return { technique, target: clamp(target, ...RANGES[technique]), seed: dice(SEEDS) };
}

function withTraining(profile: Profile, game: DailyGame, training: Training): Profile {
  return { ...profile, training: { ...profile.training, [game]: training } };
}

/** Takes the puzzle out of those to come: the missed ones, and the player's own mistakes. */
function withoutKey(profile: Profile, game: DailyGame, key: Recipe): Profile {
  const history = 'number' in key ? withBlunderUsed(profile.history, key) : profile.history;
  return withTraining({ ...profile, history }, game, withoutMiss(profile.training[game], key));
}

/** Keeps the game's rated puzzle to resume, or with `null` lets it go. */
export function withWaitingPuzzle(profile: Profile, game: DailyGame, waiting: WaitingPuzzle | null): Profile {
  return withTraining(profile, game, { ...profile.training[game], waiting });
}

function deal(profile: Profile, { game, drill }: Stream, today: Day, dice: Dice): DealtPuzzle {
  const training = profile.training[game];
  const isWanted = (key: Recipe): boolean => !drill || ('technique' in key && key.technique === drill);
  const missed = training.missed.find(({ key, due }) => due <= training.played && isWanted(key));
  if (missed) return { key: missed.key, origin: 'missed', disguise: dice(SEEDS) };
  // Every other puzzle at most, so that new ones keep coming.
  const wantsOwn = !drill && training.played % 2 === 0;
  const own = wantsOwn && blunderBy(profile.history, game, addDays(today, -DAYS_BEFORE_OWN));
  if (own) return { key: own, origin: 'own', disguise: dice(SEEDS) };
  return { key: newKey({ game, drill }, training, dice), origin: 'new', disguise: 0 };
}

/** The rated puzzle that waits, or else a new one, which then waits. */
export function dealPuzzle(
  profile: Profile,
  { game, drill }: Stream,
  today: Day,
  dice: Dice,
): { readonly profile: Profile; readonly due: PuzzleDue } {
  const training = profile.training[game];
  const waiting = drill ? null : training.waiting;
  const { key, origin, disguise } = waiting ?? deal(profile, { game, drill }, today, dice);
  const due = { game, drill, key, origin, disguise };
  if (drill || waiting) return { profile, due };
  const recent = [...training.recent, ...('technique' in key ? [key.technique] : [])].slice(-RECENT_KEPT);
  const dealt = { ...training, recent, waiting: { key, origin, disguise, helped: false } };
  return { profile: withTraining(profile, game, dealt), due };
}

export function orderOf({ history }: Profile, { key, origin, disguise }: DealtPuzzle): PuzzleOrder {
  const finished = history.find(({ number }) => 'number' in key && number === key.number);
  return { key, origin, disguise, finished };
}

export function stepOfPuzzle(due: PuzzleDue, puzzle: Puzzle): PuzzleStep {
  const { technique, difficulty } = 'log' in puzzle ? puzzle : puzzle.task;
  return { ...due, kind: 'puzzle', technique, difficulty };
}

/** Lets go of a puzzle that has been answered, or of a mistake that turned out to make none. */
export function withoutPuzzle(profile: Profile, { game, key, drill }: PuzzleDue): Profile {
  return withoutKey(drill ? profile : withWaitingPuzzle(profile, game, null), game, key);
}

/** A drill is practice, and the answer to a puzzle that has come back has been seen. */
export function isRated({ drill, origin }: PuzzleDue): boolean {
  return !drill && origin !== 'missed';
}

/** Counts the first try at a puzzle. */
export function withAnswer(before: Profile, step: PuzzleStep, solved: boolean): Profile {
  const { game, key, origin, technique, difficulty } = step;
  const profile = withoutPuzzle(before, step);
  const counted = answered(profile.training[game], key, solved);
  if (origin === 'missed') return withTraining(profile, game, counted);
  const { done, tried, clean } = progressIn(profile.course, technique);
  return {
    ...withTraining(profile, game, isRated(step) ? rated(counted, difficulty, solved) : counted),
    course: { ...profile.course, [technique]: { done, tried: tried + 1, clean: solved ? clean + 1 : clean } },
  };
}
