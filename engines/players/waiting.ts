/** The games that a player has left unfinished. Each waits in a place of its own, and a place holds one game. */

import type { Day } from '../daily/dates.ts';
import type { CountsToward } from '../game.ts';
import {
  type Challenge,
  challengeOf,
  type DailyGame,
  dealOf,
  type FormatOf,
  type GameName,
  hasChallenges,
  hasWon,
  isBegun,
  isTouched,
  keyOf,
  type Played,
  rulesOf,
} from '../games.ts';
import type { Grade } from '../voltorb/no-guess.ts';

/** The game left longest ago is first. The career's round is not in this list, but in the three-line save. */
export type WaitingGames = readonly Played[];

/** A game of the career, in one of its formats. */
type InCareer = {
  [Name in GameName]: { readonly kind: 'career'; readonly game: Name; readonly format: FormatOf<Name> };
}[GameName];

/** What a player asks to play. `level` is for a new no-guess board. */
export type Place =
  | InCareer
  | { readonly kind: 'noGuess'; readonly game: DailyGame; readonly grade: Grade; readonly level?: number }
  | { readonly kind: 'daily'; readonly game: DailyGame; readonly day: Day }
  | { readonly kind: 'code'; readonly challenge: Challenge };

/** The game in its default format, or in that of a game already played. */
export function inCareer(game: GameName, format = rulesOf(game).usualFormat): Place {
  // The format is this game's, which the types can't follow.
  return { kind: 'career', game, format } as Place;
}

/** Games that were only looked at don't pile up: this many wait of each game, by day and again by code. */
const MOST_UNTOUCHED = 10;

function nameOf(place: Place): string {
  if (place.kind === 'code') return `code ${keyOf(place.challenge)}`;
  if (place.kind === 'career') return `${place.game} ${rulesOf(place.game).nameOf(place.format)}`;
  return `${place.kind} ${place.game} ${place.kind === 'daily' ? place.day : place.grade}`;
}

export function placeOf(entry: Played): Place {
  const { countsToward } = entry;
  if (countsToward.kind === 'career' || !hasChallenges(entry)) return inCareer(entry.game, entry.played);
  return countsToward.kind === 'code'
    ? { kind: 'code', challenge: challengeOf(entry) }
    : { ...countsToward, game: entry.game };
}

/** A key that is equal for two games if they would wait in the same place. */
export function placeName(entry: Played): string {
  return nameOf(placeOf(entry));
}

export function waitingAt<At extends Place>(waiting: WaitingGames, place: At): Played<GameAt<At>> | undefined {
  const name = nameOf(place);
  return waiting.find((each): each is Played<GameAt<At>> => placeName(each) === name);
}

type GameAt<At> = At extends { readonly game: infer Name extends GameName } ? Name : DailyGame;

export function waitingIn<Name extends GameName>(
  waiting: WaitingGames,
  game: Name,
  kind: CountsToward['kind'],
): Played<Name>[] {
  return waiting.filter((each): each is Played<Name> => each.game === game && each.countsToward.kind === kind);
}

/** Whether the game belongs in the waiting list. */
export function canWait(entry: Played): boolean {
  return hasWon(entry) === null && (rulesOf(entry.game).canWait?.(entry) ?? isBegun(entry));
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
  return kept !== undefined && ['', dealOf(finished)].includes(dealOf(kept));
}

/** The games that wait under their codes, the latest first. */
export function waitingByCode(waiting: WaitingGames): Played<DailyGame>[] {
  return waiting
    .filter(hasChallenges)
    .filter(({ countsToward }) => countsToward.kind === 'code')
    .reverse();
}

/** The days that have a begun daily game, the latest first. */
export function daysWaiting(waiting: WaitingGames): Day[] {
  const days = waiting.flatMap((each) =>
    each.countsToward.kind === 'daily' && isTouched(each) ? each.countsToward.day : [],
  );
  return [...new Set(days)].sort().reverse();
}
