/** The games that a player has left unfinished. Each waits in a place of its own, and a place holds one game. */

import type { Day } from '../daily/dates.ts';
import type { DailyGame } from '../daily/games.ts';
import type { GameName } from '../games.ts';
import type { Format } from '../rpsls/match.ts';
import { type Challenge, keyOf } from '../sharing/game-codes.ts';
import type { Length } from '../toque-fama/digits.ts';
import { isComputersTurn, type Mode } from '../toque-fama/game.ts';
import type { Grade } from '../voltorb/no-guess.ts';
import { type CountsToward, challengeOf, hasWon, isBegun, isTouched, type Played } from './played.ts';

/** The game left longest ago is first. The career's round is not in this list, but in the three-line save. */
export type WaitingGames = readonly Played[];

export type Place =
  | { readonly kind: 'round' }
  | { readonly kind: 'toque'; readonly mode: Mode; readonly length: Length }
  | { readonly kind: 'match'; readonly format: Format }
  | { readonly kind: 'noGuess'; readonly grade: Grade }
  | { readonly kind: 'daily'; readonly game: DailyGame; readonly day: Day }
  | { readonly kind: 'code'; readonly challenge: Challenge };

/** Games that were only looked at don't pile up: this many wait of each game, by day and again by code. */
const MOST_UNTOUCHED = 10;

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
      return `code ${keyOf(place.challenge)}`;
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
  const untouched = alike.filter((each) => !isTouched(each));
  // A daily game that can still add to the run goes last.
  const isLate = ({ countsToward }: Played): boolean => countsToward.kind === 'daily' && !countsToward.onTime;
  const dropped = untouched.length < MOST_UNTOUCHED ? null : (untouched.find(isLate) ?? untouched[0]);
  return [...others.filter((each) => each !== dropped), entry];
}

/** Whether a finished game is also among the waiting ones, as it stood before its end. */
export function isStillWaiting(waiting: WaitingGames, finished: Played): boolean {
  const kept = waitingAt(waiting, placeOf(finished));
  if (!kept || kept.game === 'rpsls' || finished.game === 'rpsls') return kept !== undefined;
  return (
    (kept.game === 'toque' && kept.played.hunts.length === 0) ||
    keyOf(challengeOf(kept)) === keyOf(challengeOf(finished))
  );
}

/** The games that wait under their codes, the latest first. */
export function waitingByCode(waiting: WaitingGames): Exclude<Played, { game: 'rpsls' }>[] {
  return waiting.flatMap((each) => (each.game !== 'rpsls' && each.countsToward.kind === 'code' ? each : [])).reverse();
}

/** The days that have a begun daily game, the latest first. */
export function daysWaiting(waiting: WaitingGames): Day[] {
  const days = waiting.flatMap((each) =>
    each.countsToward.kind === 'daily' && isTouched(each) ? each.countsToward.day : [],
  );
  return [...new Set(days)].sort().reverse();
}
