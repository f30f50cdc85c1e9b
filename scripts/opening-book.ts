/**
 * Computes one of the master's books, in engines/toque/books: `npm run opening-book -- DIGITS`. Deterministic.
 *
 * It makes a plan for every secret, and then, from the last guesses back to the first, asks the exact search for a
 * better one. With three or four digits the search takes on every position, so the book is the optimum. With five it
 * takes on the endings, and the plan that it starts from is the present book. `--afresh` makes that plan anew, by
 * playing the most promising guesses at each position out to the end with the master's quick rule.
 */

import { readFileSync, writeFileSync } from 'node:fs';
import { parseArgs } from 'node:util';
import { groupBy, sum } from '../engines/lists.ts';
import { DIGITS, LENGTHS } from '../engines/toque/digits.ts';
import { rankGuesses } from '../engines/toque/guess-ranking.ts';
import { allSecrets, type Packed, pack, type Secrets, scorePacked, unpack } from '../engines/toque/secrets.ts';
import { ExactSearch } from './book/exact-search.ts';
import { type Symmetry, symmetryAfter, symmetryAtStart } from './book/symmetry.ts';

const { positionals, values } = parseArgs({ allowPositionals: true, options: { afresh: { type: 'boolean' } } });
const length = LENGTHS.find((digits) => String(digits) === positionals[0]);
if (!length) {
  console.error('Usage: npm run opening-book -- 3|4|5 [--afresh]');
  process.exit(2);
}

const FILE = new URL(`../engines/toque/books/${length}.json`, import.meta.url);
const OPENING = pack(DIGITS.slice(0, length).join(''));
const IS_SOLVED_WHOLE = length < 5;
const MOST_GUESSES = IS_SOLVED_WHOLE ? 7 : 8;
const TOO_MANY_PENALTY = 1000;
/** How many guesses `--afresh` plays out at each position. Fewer for the second guess, where that takes longest. */
const GUESSES_PLAYED_OUT = { second: 32, later: 160 };
/** Larger positions go in the book even where the quick rule agrees, so that duels never wait for it. */
const LARGEST_LEFT_TO_THE_RULE = 60;
/** A position goes to the first of these searches whose `mostSecrets` is large enough. */
const SEARCHES = (
  IS_SOLVED_WHOLE
    ? [{ mostSecrets: allSecrets(length).length }]
    : [{ mostSecrets: 120 }, { mostSecrets: 1400, breadth: 16 }]
).map(({ mostSecrets, breadth }) => ({ mostSecrets, search: new ExactSearch(length, { breadth, memoBits: 24 }) }));

interface Position {
  readonly secrets: Secrets;
  readonly symmetry: Symmetry;
  /** One character for each answer so far. */
  readonly answers: string;
}

interface Plan {
  /** The guesses that it takes to find each of the secrets, in all. */
  readonly total: number;
  /** What the book must hold for the master to follow it. */
  readonly entries: readonly (readonly [answers: string, guess: string])[];
}

type Choice = (position: Position) => Packed;

function positionsAfter({ secrets, symmetry, answers }: Position, guess: Packed): Position[] {
  const others = secrets.filter((secret) => secret !== guess);
  const groups = groupBy(others, (secret) => scorePacked(secret, guess));
  const after = symmetryAfter(symmetry, guess);
  return [...groups].map(([answer, group]) => ({
    secrets: Int32Array.from(group),
    symmetry: after,
    answers: answers + answer.toString(36),
  }));
}

function costOfTurn({ secrets, answers }: Position): number {
  return secrets.length * (answers.length < MOST_GUESSES ? 1 : TOO_MANY_PENALTY);
}

const byRule: Choice = ({ secrets, symmetry }) => rankGuesses(secrets, symmetry.tried)[0];

function playOut(position: Position, guess: Packed): number {
  return costOfTurn(position) + sum(positionsAfter(position, guess).map((next) => playOut(next, byRule(next))));
}

const byPlayingOut: Choice = (position) => {
  const breadth = position.answers.length === 1 ? GUESSES_PLAYED_OUT.second : GUESSES_PLAYED_OUT.later;
  const promising = rankGuesses(position.secrets, position.symmetry.tried, breadth, Number.POSITIVE_INFINITY);
  const guesses = [...new Set([byRule(position), ...promising])];
  const totals = guesses.map((guess) => playOut(position, guess));
  return guesses[totals.indexOf(Math.min(...totals))];
};

function byPresentBook(): Choice {
  const book: Record<string, string> = JSON.parse(readFileSync(FILE, 'utf8'));
  return (position) => (position.answers in book ? pack(book[position.answers]) : byRule(position));
}

function planWith(guess: Packed, position: Position, start: Choice): Plan {
  const plans = positionsAfter(position, guess).map((next) => bestPlan(next, start));
  const entries = plans.flatMap((plan) => plan.entries);
  if (entries.length > 0 || position.secrets.length > LARGEST_LEFT_TO_THE_RULE || guess !== byRule(position))
    entries.push([position.answers, unpack(guess)]);
  return { total: costOfTurn(position) + sum(plans.map(({ total }) => total)), entries };
}

function bestPlan(position: Position, start: Choice): Plan {
  const { secrets, symmetry, answers } = position;
  const first = planWith(start(position), position, start);
  const search = SEARCHES.find(({ mostSecrets }) => secrets.length <= mostSecrets)?.search;
  const better = search?.best([...secrets], symmetry, first.total);
  const second = better ? planWith(better.guess, position, byRule) : first;
  // The search knows no limit to the guesses, so its plan may be one that the penalty rules out.
  const plan = second.total < first.total ? second : first;
  if (answers.length === 1) {
    const least = IS_SOLVED_WHOLE ? `; none takes under ${better?.total ?? first.total}` : '';
    console.log(`after ${answers}: ${secrets.length} secrets, ${plan.total} guesses${least}`);
  }
  return plan;
}

/** How to make the plan that the exact search then improves. */
function startingChoice(): Choice {
  if (IS_SOLVED_WHOLE) return byRule;
  return values.afresh ? byPlayingOut : byPresentBook();
}

// Every opening is this one with its digits renamed, so there is no other to try.
const { total, entries } = planWith(
  OPENING,
  { secrets: allSecrets(length), symmetry: symmetryAtStart(length), answers: '' },
  startingChoice(),
);
const inOrder = entries.toSorted(([a], [b]) => (a < b ? -1 : 1));
writeFileSync(FILE, `${JSON.stringify(Object.fromEntries(inOrder))}\n`);
console.log(`${entries.length} positions; ${total} guesses in all; ${Math.round(process.cpuUsage().user / 1e6)} s`);
