/** Result cards: the figures for a finished game, and reading a friend's message that holds a card. */

import { plainly } from '../characters.ts';
import { type Day, parseDay } from '../daily/dates.ts';
import type { DailyGame } from '../daily/games.ts';
import { count } from '../lists.ts';
import { type Card, hasWon, type Played } from '../players/played.ts';
import { fail, ok, type Result } from '../result.ts';
import { cluesOf, type Digits } from '../toque-fama/digits.ts';
import { attemptsAtResult } from '../toque-fama/game.ts';
import { crack } from '../toque-fama/master.ts';
import { positionBefore, replayOf } from '../voltorb/coach/review.ts';
import { explainTile } from '../voltorb/deduction/why.ts';
import type { Round } from '../voltorb/round.ts';
import { type Challenge, parseGameCode } from './game-codes.ts';

function risksIn(round: Round): number {
  const replay = replayOf({ round, streak: 0 });
  return count(round.flips, (tile, step) => explainTile(positionBefore(replay, step), tile).finding !== 'safe');
}

export function cardOf(entry: Exclude<Played, { game: 'rpsls' }>): Card {
  const { game, played, ms } = entry;
  const figure = game === 'voltorb' ? { risks: risksIn(played) } : { guesses: attemptsAtResult(played, 0) };
  return { won: hasWon(entry) === true, assisted: played.assisted, ms, hints: played.hints ?? 0, ...figure };
}

/** How many guesses the master takes to find this secret. */
export function mastersGuesses(secret: Digits): number {
  const guesses: Digits[] = [];
  while (guesses.at(-1) !== secret) {
    const next = crack(cluesOf(secret, guesses), secret.length);
    guesses.push(next.ok ? next.value.guess : secret);
  }
  return guesses.length;
}

/** The game that a message names, by code or by day. A bare date doesn't say which of the day's games is meant. */
export type Invitation = ({ readonly challenge: Challenge } | { readonly day: Day; readonly game?: DailyGame }) & {
  readonly friend?: Card;
};

const CODE = /(?<![\w-])(?:\w{4}-\w{4}-\w{4}|\w{3}-\w{3}|(?=[a-z]*\d)\w{12}|\w{6})(?![\w-])/g;
const DATE = /\d{4}-\d\d-\d\d/g;
const HEADING = /trigal\W+(giravoltorb|toque y fama)\W+([\w-]+)/g;
/** Matches the cards of every release, in both languages. */
const RESULT =
  /(?:(?:level|nivel) \d: (\w+)|(won|lost|ganada|perdida) (?:in|after|en) (\d+)).{0,40}?\b(no|with|sin|con) (?:help|ayuda)/;
const FIGURES = /(?:(?:(\d{1,3}):)?(\d{1,2}):(\d\d)\W+)?(\d{1,2}) (?:hint|pista)s?\W*(\d{1,2})?/;

function friendsCard(text: string): Card | undefined {
  const result = RESULT.exec(text);
  if (!result) return undefined;
  const [, ofBoard, ofSecret, guesses, help] = result;
  const [, hours = '0', minutes, seconds, hints, risks] = FIGURES.exec(text.slice(result.index)) ?? [];
  return {
    won: /cleared|won|ganada/.test(ofBoard ?? ofSecret),
    assisted: /with|con/.test(help),
    ...(guesses && { guesses: Number(guesses) }),
    ...(seconds && { ms: 1000 * (3600 * Number(hours) + 60 * Number(minutes) + Number(seconds)) }),
    ...(hints && { hints: Number(hints) }),
    ...(ofBoard && risks && { risks: Number(risks) }),
  };
}

function invitationFrom(word: string, game?: DailyGame): Invitation[] {
  const [day, challenge] = [parseDay(word), parseGameCode(word)];
  if (day) return [{ day, game }];
  return challenge.ok ? [{ challenge: challenge.value }] : [];
}

/**
 * The one game that a message names. A card's heading is tried first, then a code, and last a date, since chat programs
 * add dates of their own.
 */
export function invitationIn(message: string): Result<Invitation, 'none' | 'several'> {
  const text = plainly(message).replace(/\s+/g, ' ');
  const headings = [...text.matchAll(HEADING)];
  const readings = [
    headings.flatMap(([, game, word]) => invitationFrom(word, game === 'giravoltorb' ? 'voltorb' : 'toque')),
    ...[CODE, DATE].map((pattern) => (text.match(pattern) ?? []).flatMap((word) => invitationFrom(word))),
  ];
  const found = readings.find((each) => each.length > 0);
  if (!found) return fail('none');
  if (new Set(found.map((each) => JSON.stringify(each))).size > 1) return fail('several');
  const friend = headings.length > 0 ? friendsCard(text.slice(headings[0].index)) : undefined;
  return ok({ ...found[0], ...(friend && { friend }) });
}
