/**
 * Computes engines/toque-fama/opening-book.json: `npm run opening-book`. Deterministic; takes about half an hour.
 *
 * At each position the most promising guesses are each played out to the end against every secret left, by
 * the quick rule that the master uses off the book, and the one with the fewest guesses in all is kept.
 */

import { writeFileSync } from 'node:fs';
import { rankGuesses } from '../engines/toque-fama/guess-ranking.ts';
import {
  allSecrets,
  digitSetOf,
  lengthOf,
  type Packed,
  pack,
  type Secrets,
  scorePacked,
  unpack,
} from '../engines/toque-fama/secrets.ts';

const OPENING = '01234';
/** Fewer for the second guess, where playing one out takes longest. */
const GUESSES_PLAYED_OUT = { second: 32, later: 160 };
const MOST_GUESSES = 8;
const TOO_MANY_PENALTY = 1000;
/** Larger positions go in the book even where the quick rule agrees, so that duels never wait for it. */
const LARGEST_LEFT_TO_THE_RULE = 60;

interface Position {
  readonly secrets: Secrets;
  readonly tried: number;
  /** One character for each answer so far. */
  readonly answers: string;
}

function positionsAfter({ secrets, tried, answers }: Position, guess: Packed): Position[] {
  const groups = new Map<number, Packed[]>();
  for (const secret of secrets) {
    const answer = scorePacked(secret, guess);
    if (answer !== lengthOf(guess) && !groups.get(answer)?.push(secret)) groups.set(answer, [secret]);
  }
  return [...groups].map(([answer, group]) => ({
    secrets: Int32Array.from(group),
    tried: tried | digitSetOf(guess),
    answers: answers + answer.toString(36),
  }));
}

function costOfGuess(position: Position, guess: Packed, costOf: (next: Position) => number): number {
  const own = position.secrets.length * (position.answers.length < MOST_GUESSES ? 1 : TOO_MANY_PENALTY);
  return positionsAfter(position, guess).reduce((total, next) => total + costOf(next), own);
}

function playOut(position: Position): number {
  return costOfGuess(position, rankGuesses(position.secrets, position.tried)[0], playOut);
}

const book = new Map<string, string>();

function bestByPlayingOut(position: Position, byRule: Packed): Packed {
  if (position.answers === '') return pack(OPENING);
  const breadth = position.answers.length === 1 ? GUESSES_PLAYED_OUT.second : GUESSES_PLAYED_OUT.later;
  const promising = rankGuesses(position.secrets, position.tried, breadth, Number.POSITIVE_INFINITY);
  const guesses = [...new Set([byRule, ...promising])];
  const costs = guesses.map((guess) => costOfGuess(position, guess, playOut));
  return guesses[costs.indexOf(Math.min(...costs))];
}

function fillBook(position: Position): number {
  const [byRule] = rankGuesses(position.secrets, position.tried);
  const guess = bestByPlayingOut(position, byRule);
  const entriesBefore = book.size;
  const cost = costOfGuess(position, guess, fillBook);
  const leadsToEntries = book.size > entriesBefore;
  if (leadsToEntries || guess !== byRule || position.secrets.length > LARGEST_LEFT_TO_THE_RULE)
    book.set(position.answers, unpack(guess));
  if (position.answers.length === 1)
    console.log(`after ${position.answers}: ${position.secrets.length} secrets, ${cost} guesses`);
  return cost;
}

const total = fillBook({ secrets: allSecrets(), tried: 0, answers: '' });
const entries = [...book].sort(([a], [b]) => (a < b ? -1 : 1));
writeFileSync(
  new URL('../engines/toque-fama/opening-book.json', import.meta.url),
  `${JSON.stringify(Object.fromEntries(entries))}\n`,
);
console.log(`${book.size} positions; ${(total / allSecrets().length).toFixed(4)} guesses on average`);
