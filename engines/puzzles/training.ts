/** A player's rating in a game, and the puzzles that they have missed. */

import type { Technique } from '../course/lessons.ts';
import { clamp } from '../lists.ts';
import type { Note, Square } from '../toque/hunt.ts';
import type { Candidates } from '../voltorb/deduction/candidates.ts';

/** How to make a puzzle again: from a seed, or from a move of a game in the history. */
export type Recipe =
  | { readonly technique: Technique; readonly target: number; readonly seed: number }
  | { readonly number: number; readonly step: number };

/** A puzzle that has been dealt, as all that it takes to make it again. */
export interface DealtPuzzle {
  readonly key: Recipe;
  readonly origin: 'new' | 'missed' | 'own';
  /** Seeds the disguise of one that is not new. */
  readonly disguise: number;
}

/** A rated puzzle that was left unfinished, with what the player had done in it. */
export interface WaitingPuzzle extends DealtPuzzle {
  /** There has been a hint or a wrong move, so it is already counted as a miss. */
  readonly helped: boolean;
  /** On a board, each tile's marks. */
  readonly marks?: readonly Candidates[];
  /** On a secret, the notepad's. */
  readonly notes?: readonly (Square & { readonly note: Note })[];
}

export interface Training {
  /** The rating after each of the latest rated puzzles, oldest first. */
  readonly ratings: readonly number[];
  /** How many puzzles have been answered. */
  readonly played: number;
  /** Each comes back once `played` reaches its `due`. */
  readonly missed: readonly { readonly key: Recipe; readonly due: number }[];
  readonly waiting: WaitingPuzzle | null;
  /** The techniques of the latest new puzzles, oldest first. */
  readonly recent: readonly Technique[];
}

export const NEW_TRAINING: Training = { ratings: [], played: 0, missed: [], waiting: null, recent: [] };
export const RECENT_KEPT = 9;
export const RATINGS_KEPT = 180;
export const MISSES_KEPT = 20;
export const HIGHEST_RATING = 3000;
export const FIRST_RATING = 1000;
/** So many other puzzles come before a missed one comes back. */
const PUZZLES_BETWEEN = 6;
/** The most that one puzzle can move a rating: the first, the greatest, and in the long run. */
const FIRST_STEP = 80;
const GREATEST_STEP = 170;
const LEAST_STEP = 24;
/** How much the step grows with each of the first puzzles. */
const STEP_GROWTH = 12;
/** After those, the step is this over the number of puzzles. */
const SETTLING = 1700;

/** Now, or so many rated puzzles ago. */
export function ratingOf({ ratings }: Training, ago = 0): number {
  return ratings.at(-1 - ago) ?? FIRST_RATING;
}

/** Elo's: 400 points above a puzzle, a player solves it ten times for each miss. */
export function chanceToSolve(rating: number, difficulty: number): number {
  return 1 / (1 + 10 ** ((difficulty - rating) / 400));
}

/**
 * A newcomer's first misses say little, so the steps start small. They grow while the rating finds its level. Then they
 * shrink as 1/n, as those of a running mean do, but stay large enough to follow a player who improves.
 */
function stepAfter(puzzles: number): number {
  return clamp(Math.min(FIRST_STEP + STEP_GROWTH * puzzles, SETTLING / puzzles), LEAST_STEP, GREATEST_STEP);
}

export function rated(training: Training, difficulty: number, solved: boolean): Training {
  const rating = ratingOf(training);
  const step = stepAfter(training.ratings.length);
  const surprise = (solved ? 1 : 0) - chanceToSolve(rating, difficulty);
  const next = Math.round(rating + step * surprise);
  return { ...training, ratings: [...training.ratings, clamp(next, 0, HIGHEST_RATING)].slice(-RATINGS_KEPT) };
}

export function withoutMiss(training: Training, key: Recipe): Training {
  return { ...training, missed: training.missed.filter((each) => JSON.stringify(each.key) !== JSON.stringify(key)) };
}

export function answered(training: Training, key: Recipe, solved: boolean): Training {
  const played = training.played + 1;
  const again = solved ? [] : [{ key, due: played + PUZZLES_BETWEEN }];
  return { ...training, played, missed: [...training.missed, ...again].slice(-MISSES_KEPT) };
}
