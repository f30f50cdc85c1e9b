/** The games that a player has left unfinished. Each waits in a place of its own, and a place holds one game. */

import type { Day } from '../daily/dates.ts';
import type { DailyGame } from '../daily/games.ts';
import type { GameName } from '../games.ts';
import type { Format } from '../rpsls/match.ts';
import { type Challenge, codeOf } from '../sharing/game-codes.ts';
import type { Length } from '../toque-fama/digits.ts';
import { isComputersTurn, type Mode } from '../toque-fama/game.ts';
import type { Grade } from '../voltorb/no-guess.ts';
import { type CountsToward, challengeOf, hasWon, isBegun, type Played } from './played.ts';

/** The game left longest ago is first. The career's round is not in this list, but in the three-line save. */
export type WaitingGames = readonly Played[];

export type Place =
  | { readonly kind: 'round' }
  | { readonly kind: 'toque'; readonly mode: Mode; readonly length: Length }
  | { readonly kind: 'match'; readonly format: Format }
  | { readonly kind: 'noGuess'; readonly grade: Grade }
  | { readonly kind: 'daily'; readonly game: DailyGame; readonly day: Day }
  | { readonly kind: 'code'; readonly challenge: Challenge };

/** The most daily boards that can wait. Daily secrets, boards by code and secrets by code each have the same limit. */
const MOST_OF_A_KIND = 10;

export function placeOf(entry: Played): Place {
  const { countsToward } = entry;
  if (entry.game === 'rpsls') return { kind: 'match', format: entry.played };
  if (countsToward.kind === 'code') return { kind: 'code', challenge: challengeOf(entry) };
  if (countsToward.kind === 'daily') return { ...countsToward, game: entry.game };
  if (countsToward.kind === 'noGuess') return countsToward;
  return entry.game === 'toque'
    ? { kind: 'toque', mode: entry.played.mode, length: entry.played.length }
    : { kind: 'round' };
}

function nameOf(place: Place): string {
  switch (place.kind) {
    case 'round':
      return place.kind;
    case 'toque':
      return `toque ${place.mode} ${place.length}`;
    case 'match':
      return `match ${place.format.opponent} ${place.format.target}`;
    case 'noGuess':
      return `noGuess ${place.grade}`;
    case 'daily':
      return `daily ${place.game} ${place.day}`;
    case 'code':
      return `code ${codeOf(place.challenge)}`;
  }
}

/** A key that is equal for two games if they would wait in the same place. */
export function placeName(entry: Played): string {
  return nameOf(placeOf(entry));
}

export function waitingAt(waiting: WaitingGames, place: Place): Played | undefined {
  const name = nameOf(place);
  return waiting.find((each) => placeName(each) === name);
}

export function waitingIn<Name extends GameName>(
  waiting: WaitingGames,
  game: Name,
  kind: CountsToward['kind'],
): Extract<Played, { game: Name }>[] {
  return waiting.filter(
    (each): each is Extract<Played, { game: Name }> => each.game === game && each.countsToward.kind === kind,
  );
}

/**
 * When the list is full, the lowest goes. Highest is a daily game that can still add to the run, then a game with a
 * move in it.
 */
function priorityOf(entry: Played): number {
  return (entry.countsToward.kind === 'daily' && entry.countsToward.onTime ? 2 : 0) + Number(isBegun(entry));
}

/** Whether the game belongs in the waiting list. A duel or a match with no move yet has nothing to keep. */
export function canWait(entry: Played): boolean {
  const { game, played, countsToward } = entry;
  if (hasWon(entry) !== null) return false;
  if (game === 'voltorb') return countsToward.kind !== 'career';
  return game === 'rpsls' ? isBegun(entry) : played.mode === 'solo' || (isBegun(entry) && !isComputersTurn(played));
}

/** Updates the list after a move: the game goes to the end if it can wait, and is removed otherwise. */
export function withGame(waiting: WaitingGames, entry: Played): WaitingGames {
  const { game, countsToward } = entry;
  const earlier = waitingAt(waiting, placeOf(entry));
  const others = waiting.filter((each) => each !== earlier);
  if (!canWait(entry)) return others;
  const alike = earlier || countsToward.kind === 'career' ? [] : waitingIn(others, game, countsToward.kind);
  const dropped = alike.length < MOST_OF_A_KIND ? null : alike.toSorted((a, b) => priorityOf(a) - priorityOf(b))[0];
  return [...others.filter((each) => each !== dropped), entry];
}

/** Whether a finished game is also among the waiting ones, as it stood before its end. */
export function isStillWaiting(waiting: WaitingGames, finished: Played): boolean {
  const kept = waitingAt(waiting, placeOf(finished));
  if (!kept || kept.game === 'rpsls' || finished.game === 'rpsls') return kept !== undefined;
  return (
    (kept.game === 'toque' && kept.played.hunts.length === 0) ||
    codeOf(challengeOf(kept)) === codeOf(challengeOf(finished))
  );
}
