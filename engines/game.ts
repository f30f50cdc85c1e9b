/** What the room needs of any game. Waiting games, days, codes, cards and the history know a game only through this. */

import type { Day } from './daily/dates.ts';
import type { Dice } from './random.ts';
import type { Schema } from './schemas.ts';

/** How hard a deal is that needs no guess. */
export const GRADES = ['easy', 'medium', 'hard'] as const;
export type Grade = (typeof GRADES)[number];

export interface DailyAttempt {
  readonly day: Day;
  /** Whether the game was begun before its day ended. It may be finished later. */
  readonly onTime: boolean;
}

export type CountsToward =
  | { readonly kind: 'career' }
  | { readonly kind: 'noGuess'; readonly grade: Grade }
  | ({ readonly kind: 'daily' } & DailyAttempt)
  | { readonly kind: 'code' };

export const CAREER: CountsToward = { kind: 'career' };
export const BY_CODE: CountsToward = { kind: 'code' };

/**
 * The figures on a result card, which players share. A figure is missing if the game has none, or an older release
 * wrote the card.
 */
export interface Card {
  readonly won: boolean;
  readonly assisted: boolean;
  readonly ms?: number;
  readonly hints?: number;
  /** The flips that were not proven safe when they were made. */
  readonly risks?: number;
  readonly guesses?: number;
}

/** A game, with what the room knows of it. */
export interface InPlay<Game> {
  readonly played: Game;
  readonly countsToward: CountsToward;
  /** The time spent on the game. Missing for a game of the career, and for one begun before times were recorded. */
  readonly ms?: number;
  /** Some of the game was not typed, so its time is no record. */
  readonly piped?: true;
  /** A friend's result, if the game was opened from their card. */
  readonly friend?: Card;
}

/** For a game whose deal anyone can play too: by a code, on a day, or from a card. `Challenge` is that deal. */
export interface ChallengeRules<Game, Challenge, Own> {
  /** The game's name on a card, in lower case. */
  readonly heading: string;
  of(game: Game): Challenge;
  start(challenge: Challenge): Game;
  /** Equal for the same deal, and much quicker to make than a code. Empty for a game that is not dealt yet. */
  keyOf(challenge: Challenge): string;
  /** A code's groups of characters, whose total length tells the games apart. */
  readonly groups: readonly number[];
  /** These three must give the same results in every release. */
  toNumber(challenge: Challenge): bigint;
  fromNumber(number: bigint): Challenge | null;
  ofDay(day: Day, dice: Dice): Challenge;
  noGuess?(grade: Grade, level: number | undefined, own: Own, dice: Dice): Challenge;
  /** Whether the player has made a move that could win or lose. */
  isTried(game: Game): boolean;
  figures(game: Game): Pick<Card, 'hints' | 'risks' | 'guesses'>;
}

/** For a game whose moves the coach judges. */
export interface JudgingRules<Game> {
  isReviewable(game: Game): boolean;
  /** Not counting those that anyone would get right. */
  decisions(game: Game): number;
}

/** `Format` is what a player chooses before starting. `Own` is the part of a profile that is this game's. */
export interface Rules<Game, Format, Own = unknown> {
  readonly usualFormat: Format;
  formatOf(game: Game): Format;
  /** One game of the career can wait under each name. */
  nameOf(format: Format): string;
  readonly start: (format: Format, own: Own, dice: Dice) => Game;
  /** `null` while the game goes on. */
  hasWon(game: Game): boolean | null;
  /** Whether anyone has made a move. */
  isBegun(game: Game): boolean;
  /** Whether it holds something of the player's other than a move, such as a mark. */
  isMarked?(game: Game): boolean;
  /** Whether an unfinished game belongs in the waiting list. By default, once it is begun. */
  canWait?(entry: InPlay<Game>): boolean;
  /** A game that waits in `Own`, and not in that list. */
  waitingIn?(own: Own): Game | null;
  /** Updates the totals after each move. `isNew` until the game has waited. */
  count?(own: Own, entry: InPlay<Game>, isNew: boolean): Partial<Own>;
  streakOf?(own: Own): number;
  coinsWon?(game: Game): number;

  /** The game as it is stored: how it started, and a word for each move. */
  record(game: Game): { readonly setup: object; readonly moves: readonly string[] };
  /** Plays a record again. `null` unless legal moves lead to a game that can count toward `kind`. */
  replay(setup: unknown, moves: readonly string[], kind: CountsToward['kind']): Game | null;
  /** What a waiting game has that its record leaves out. */
  readonly notes?: { of(game: Game): object; onto(game: Game): Schema<Game> };

  readonly judging?: JudgingRules<Game>;
}

export interface RulesWithChallenges<Game, Format, Own, Challenge> extends Rules<Game, Format, Own> {
  readonly challenges: ChallengeRules<Game, Challenge, Own>;
}
