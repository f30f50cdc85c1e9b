/** A game of any of the three kinds, and what it counts toward. */
import type { DailyAttempt } from '../daily/diary.ts';
import { type Match, matchOutcome } from '../rpsls/match.ts';
import type { Challenge } from '../sharing/game-codes.ts';
import { type Game, resultOfGame, winnerOf } from '../toque-fama/game.ts';
import type { Grade } from '../voltorb/no-guess.ts';
import { endingOf, type Round } from '../voltorb/round.ts';

export type CountsToward =
  | { readonly kind: 'career' }
  | { readonly kind: 'noGuess'; readonly grade: Grade }
  | ({ readonly kind: 'daily' } & DailyAttempt)
  | { readonly kind: 'code' };

export const CAREER: CountsToward = { kind: 'career' };
export const BY_CODE: CountsToward = { kind: 'code' };

/** What a card tells of a finished game. A figure is missing where the game has none, or the card is too old to give it. */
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
  /** The time spent on it. A game of the career has none, and nor has one that was begun before time was kept. */
  readonly ms?: number;
  /** From the card that a friend sent with it. */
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

/** Whether anyone has made a move in it. */
export function isBegun({ game, played }: Played): boolean {
  if (game === 'voltorb') return played.actions > 0;
  if (game === 'rpsls') return played.history.length > 0;
  return played.mode === 'solo' ? played.hunts[0].attempts > 0 : played.chosen.length + played.hunts.length > 0;
}

/** The board, or the secret that the player was after. */
export function challengeOf({ game, played }: Exclude<Played, { game: 'rpsls' }>): Challenge {
  return game === 'voltorb'
    ? { game, board: played.board, level: played.level }
    : { game, secret: played.hunts[0].secret };
}
