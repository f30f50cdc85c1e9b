/** Result cards: the figures for a finished game, and reading a friend's message that holds a card. */

import { plainly } from '../characters.ts';
import { type Day, parseDay } from '../daily/dates.ts';
import type { Card } from '../game.ts';
import {
  type Challenge,
  challengesOf,
  DAILY_GAMES,
  type DailyGame,
  hasWon,
  isAssisted,
  type Played,
} from '../games.ts';
import { fail, ok, type Result } from '../result.ts';
import { parseGameCode } from './game-codes.ts';

/** Finding a board's risks goes over every flip, and a finished game never changes. */
const figures = new WeakMap<object, Partial<Card>>();

function figuresOf<Name extends DailyGame>({ game, played }: Played<Name>): Partial<Card> {
  const found = figures.get(played) ?? challengesOf(game).figures(played);
  figures.set(played, found);
  return found;
}

export function cardOf(entry: Played<DailyGame>): Card {
  return { won: hasWon(entry) === true, assisted: isAssisted(entry), ms: entry.ms, ...figuresOf(entry) };
}

/** The game that a message names, by code or by day. A bare date doesn't say which of the day's games is meant. */
export type Invitation = ({ readonly challenge: Challenge } | { readonly day: Day; readonly game?: DailyGame }) & {
  readonly friend?: Card;
};

const CODE = /(?<![\w-])(?:\w{4}-\w{4}-\w{4}|\w{3}-\w{3}|(?=[a-z]*\d)\w{12}|\w{6})(?![\w-])/g;
/** The end of a link to the page. The words of its address might read as codes. */
const LINKED = /(?<=\S#)[\w-]+/g;
const DATE = /\d{4}-\d\d-\d\d/g;
const HEADINGS = DAILY_GAMES.map((game) => challengesOf(game).heading);
const HEADING = new RegExp(String.raw`trigal\W+(${HEADINGS.join('|')})\W+([\w-]+)`, 'g');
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
  const day = parseDay(word);
  const challenge = parseGameCode(word);
  if (day) return [{ day, game }];
  return challenge.ok ? [{ challenge: challenge.value }] : [];
}

/**
 * The one game that a message names. A card's heading is tried first, then a link, then a code, and last a date, since chat
 * programs add dates of their own.
 */
export function invitationIn(message: string): Result<Invitation, 'none' | 'several'> {
  const text = plainly(message).replace(/\s+/g, ' ');
  const headings = [...text.matchAll(HEADING)];
  const readings = [
    headings.flatMap(([, game, word]) => invitationFrom(word, DAILY_GAMES[HEADINGS.indexOf(game)])),
    ...[LINKED, CODE, DATE].map((pattern) => (text.match(pattern) ?? []).flatMap((word) => invitationFrom(word))),
  ];
  const found = readings.find((each) => each.length > 0);
  if (!found) return fail('none');
  if (new Set(found.map((each) => JSON.stringify(each))).size > 1) return fail('several');
  const friend = headings.length > 0 ? friendsCard(text.slice(headings[0].index)) : undefined;
  return ok({ ...found[0], ...(friend && { friend }) });
}

/** A card's lines under its heading, besides its result and its figures. */
const OTHER_LINES = [
  // Blank, or a row of signs, or their legend. A question mark by itself asks for help.
  /^$|^(?!\?$)[^\p{L}\d¿¡"«]( |$)/u,
  /^https?:\/\/\S+$/,
  /^\d+ (days? in a row|días? seguidos?)$/,
  /^(can you find my|¿puedes descubrir mis) \d/,
];

/** Whether the line could come under a card's heading. */
export function isLineOfCard(line: string): boolean {
  return [RESULT, FIGURES, ...OTHER_LINES].some((pattern) => pattern.test(plainly(line).replace(/^\.{3}$/, '')));
}
