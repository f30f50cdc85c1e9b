/** The games that a player has left unfinished. Each waits in a place of its own, and a place holds one game. */

import type { Day } from '../daily/dates.ts';
import type { CountsToward, Grade } from '../game.ts';
import {
  type Challenge,
  challengeKeyOf,
  challengeOf,
  type DailyGame,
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

/** The game left longest ago is first. The career's round is not in this list, but in the three-line save. */
export type WaitingGames = readonly Played[];

/** A game of the career, in one of its formats. */
export type InCareer<Name extends GameName = GameName> = {
  [Each in Name]: { readonly kind: 'career'; readonly game: Each; readonly format: FormatOf<Each> };
}[Name];

export interface NoGuessPlace {
  readonly kind: 'noGuess';
  readonly game: DailyGame;
  readonly grade: Grade;
  /** For a new board. */
  readonly level?: number;
}

/** What a player asks to play. */
export type Place =
  | InCareer
  | NoGuessPlace
  | { readonly kind: 'daily'; readonly game: DailyGame; readonly day: Day }
  | { readonly kind: 'code'; readonly challenge: Challenge };

export function inCareer<Name extends GameName>(
  game: Name,
  format: FormatOf<Name> = rulesOf(game).usualFormat,
): InCareer<Name> {
  return { kind: 'career', game, format };
}

/** Another game of the career in the format of this one. */
export function anotherLike<Name extends GameName>({ game, played }: Played<Name>): InCareer<Name> {
  return inCareer(game, rulesOf(game).formatOf(played));
}

/** Games that were only looked at don't pile up: this many wait of each game, by day and again by code. */
const MOST_UNTOUCHED = 10;

function nameInCareer<Name extends GameName>({ game, format }: InCareer<Name>): string {
  return `${game} ${rulesOf(game).nameOf(format)}`;
}

function nameOf(place: Place): string {
  if (place.kind === 'code') return `code ${keyOf(place.challenge)}`;
  if (place.kind === 'career') return nameInCareer(place);
  return `${place.kind} ${place.game} ${place.kind === 'daily' ? place.day : place.grade}`;
}

export function placeOf(entry: Played): Place {
  const { countsToward } = entry;
  if (countsToward.kind === 'career' || !hasChallenges(entry)) return anotherLike(entry);
  return countsToward.kind === 'code'
    ? { kind: 'code', challenge: challengeOf(entry) }
    : { ...countsToward, game: entry.game };
}

/** A key that is equal for two games if they would wait in the same place. */
export function placeName(entry: Played): string {
  return nameOf(placeOf(entry));
}

export function waitingAt<At extends Place>(waiting: WaitingGames, place: At): Only<GameAt<At>> | undefined {
  const name = nameOf(place);
  return waiting.find((each): each is Only<GameAt<At>> => placeName(each) === name);
}

type Only<Name> = Extract<Played, { readonly game: Name }>;
type GameAt<At> = At extends { readonly game: infer Name extends GameName } ? Name : DailyGame;

export function waitingIn<Name extends GameName>(
  waiting: WaitingGames,
  game: Name,
  kind: CountsToward['kind'],
): Only<Name>[] {
  return waiting.filter((each): each is Only<Name> => each.game === game && each.countsToward.kind === kind);
}

/** Whether the game belongs in the waiting list. */
export function canWait<Name extends GameName>(entry: Played<Name>): boolean {
  return hasWon(entry) === null && (rulesOf<Name>(entry.game).canWait?.(entry) ?? isBegun(entry));
}

/** The untouched game that must make room for a new one, if any. A daily game that can still add to the run goes last. */
function oneTooMany(waiting: WaitingGames, { game, countsToward }: Played): Played | undefined {
  if (countsToward.kind === 'career') return undefined;
  const untouched = waitingIn(waiting, game, countsToward.kind).filter((each) => !isTouched(each));
  if (untouched.length < MOST_UNTOUCHED) return undefined;
  const late = untouched.find((each) => each.countsToward.kind === 'daily' && !each.countsToward.onTime);
  return late ?? untouched[0];
}

/** Updates the list after a move: the game goes to the end if it can wait, and is removed otherwise. */
export function withGame(waiting: WaitingGames, entry: Played): WaitingGames {
  const earlier = waitingAt(waiting, placeOf(entry));
  const others = waiting.filter((each) => each !== earlier);
  if (!canWait(entry)) return others;
  const dropped = earlier ? undefined : oneTooMany(others, entry);
  return [...others.filter((each) => each !== dropped), entry];
}

/** Whether a finished game is also among the waiting ones, as it stood before its end. */
export function isStillWaiting(waiting: WaitingGames, finished: Played): boolean {
  const kept = waitingAt(waiting, placeOf(finished));
  return kept !== undefined && ['', challengeKeyOf(finished)].includes(challengeKeyOf(kept));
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
