/** A game of any of the three kinds, and what it counts toward. */
import type { DailyAttempt } from '../daily/diary.ts';
import { type Match, matchOutcome } from '../rpsls/match.ts';
import type { Challenge } from '../sharing/game-codes.ts';
import { type Game, resultOfGame, winnerOf } from '../toque-fama/game.ts';
import { notesIn } from '../toque-fama/hunt.ts';
import type { Grade } from '../voltorb/no-guess.ts';
import { endingOf, type Round } from '../voltorb/round.ts';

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

export type Played = (
  | { readonly game: 'voltorb'; readonly played: Round }
  | { readonly game: 'toque'; readonly played: Game }
  | { readonly game: 'rpsls'; readonly played: Match }
) & {
  readonly countsToward: CountsToward;
  /** The time spent on the game. Missing for a game of the career, and for one begun before times were recorded. */
  readonly ms?: number;
  /** Some of the game was not typed, so its time is no record. */
  readonly piped?: true;
  /** A friend's result, if the game was opened from their card. */
  readonly friend?: Card;
};

/** `null` while the game goes on. */
export function hasWon({ game, played }: Played): boolean | null {
  switch (game) {
    case 'voltorb':
      return endingOf(played) && endingOf(played) === 'won';
    case 'toque': {
      const result = resultOfGame(played);
      return result && winnerOf(result) === 0;
    }
    case 'rpsls':
      return matchOutcome(played) && matchOutcome(played) === 'won';
  }
}

/** Whether anyone has made a move in the game. */
export function isBegun({ game, played }: Played): boolean {
  if (game === 'voltorb') return played.actions > 0;
  if (game === 'rpsls') return played.history.length > 0;
  return played.mode === 'solo' ? played.hunts[0].attempts > 0 : played.chosen.length + played.hunts.length > 0;
}

/** Whether the game holds anything of the player's: a move, a mark, a note or some help. */
export function isTouched(entry: Played): boolean {
  const { game, played } = entry;
  if (isBegun(entry) || game === 'rpsls') return isBegun(entry);
  if (game === 'voltorb') return played.assisted || played.marks.flat().includes(true);
  return played.assisted || played.hunts.some((hunt) => notesIn(hunt).length > 0);
}

/** The board, or the secret that the player was after. */
export function challengeOf({ game, played }: Exclude<Played, { game: 'rpsls' }>): Challenge {
  return game === 'voltorb'
    ? { game, board: played.board, level: played.level }
    : { game, secret: played.hunts[0].secret };
}
