/** A puzzle on a secret is a game after a few guesses: something to deduce, or the guess that ends it. */

import type { IsNear, ToqueLesson } from '../course/lessons.ts';
import { isOfLesson, knownFrom } from '../course/toque-exercises.ts';
import { type Dice, shuffled } from '../random.ts';
import { countsFrom } from '../toque/counting.ts';
import { DIGITS, type LogEntry, randomSecret, score } from '../toque/digits.ts';
import { digitsNoted, type Fact, factsIn, knows } from '../toque/facts.ts';
import { evidenceOf, type Reason, shortestSupposition } from '../toque/reasons.ts';
import { allSecrets, narrow, unpack } from '../toque/secrets.ts';

export interface LogPuzzle {
  readonly log: readonly LogEntry[];
  readonly given: readonly Fact[];
  /** The easiest step from `given`. `null` if the task is a guess that could be the secret. */
  readonly reason: Reason | null;
  readonly technique: ToqueLesson;
  readonly difficulty: number;
}

const LONGEST_SUPPOSITION = 4;
const MOST_GUESSES = 5;
/** The difficulty of a rule that `DIFFICULTIES` doesn't list. */
const USUAL_DIFFICULTY = 550;
const DIFFICULTIES: Partial<Record<Reason['rule'], number>> = {
  'whole-secret': 350,
  digits: 450,
  'other-digits': 700,
  famas: 750,
  'compare-digits': 850,
  toques: 950,
  'compare-famas': 1000,
  'add-digits': 1200,
  suppose: 1150,
};

function techniqueOf({ rule, facts }: Reason): ToqueLesson | undefined {
  if (facts.some((fact) => isOfLesson('places', fact))) return 'places';
  if (!facts.some((fact) => isOfLesson('digits', fact))) return undefined;
  if (rule === 'suppose') return 'supposing';
  return rule === 'compare-digits' || rule === 'add-digits' ? 'digits' : 'counting';
}

/** A step is harder with more answers to read, and a supposition with more counts in its chain. */
function difficultyOf(reason: Reason, log: readonly LogEntry[]): number {
  const ofRule = DIFFICULTIES[reason.rule] ?? USUAL_DIFFICULTY;
  const chainLength = reason.rule === 'suppose' ? reason.chain.length : 0;
  return ofRule + 80 * (log.length - 1) + 150 * chainLength;
}

/** The log's deductions in turn, each with those before it given. One that only rules out places makes no puzzle. */
function* deductionsIn(log: readonly LogEntry[], start: readonly Fact[] = []): Generator<LogPuzzle> {
  const { answers, provable } = evidenceOf(log);
  let given = start;
  for (;;) {
    const known = knownFrom(given);
    const open = factsIn(provable).filter((fact) => fact.place === undefined && !knows(known, fact));
    const reason = countsFrom(answers, known).at(0) ?? shortestSupposition(answers, known, open, LONGEST_SUPPOSITION);
    if (!reason) return;
    const technique = techniqueOf(reason);
    if (technique) yield { log, given, reason, technique, difficulty: difficultyOf(reason, log) };
    // A digit that is out needs no notes on its places.
    const out = digitsNoted(reason.facts, 'out');
    given = [...given.filter(({ digit }) => !out.includes(digit)), ...reason.facts];
  }
}

/** Find a guess that fits every answer. The digits that are proven in or out are given. */
export function guessPuzzle(log: readonly LogEntry[]): LogPuzzle {
  const given = factsIn(evidenceOf(log).provable).filter(({ place }) => place === undefined);
  return {
    log,
    given,
    reason: null,
    technique: 'places',
    difficulty: 700 + 130 * log.length + 50 * (DIGITS.length - given.length),
  };
}

/** Plays secrets by guesses that fit, until a puzzle on the technique comes that `isNear` accepts. */
export function logPuzzle(technique: ToqueLesson, isNear: IsNear, dice: Dice): LogPuzzle {
  for (;;) {
    const secret = randomSecret(dice);
    const length = 1 + dice(MOST_GUESSES);
    const log: LogEntry[] = [];
    let left = allSecrets();
    // With two secrets left, either is the best guess that there is.
    while (log.length < length && left.length > 2) {
      const guess = unpack(left[dice(left.length)]);
      const entry = { guess, ...score(secret, guess) };
      log.push(entry);
      left = narrow(left, entry);
    }
    if (log.some(({ guess }) => guess === secret)) continue;
    const puzzles = left.length > 2 ? deductionsIn(log) : [guessPuzzle(log)];
    for (const puzzle of puzzles) if (puzzle.technique === technique && isNear(puzzle.difficulty)) return puzzle;
  }
}

/** The same puzzle with every digit renamed. */
export function relabelled(puzzle: LogPuzzle, dice: Dice): LogPuzzle {
  const names = shuffled(DIGITS, dice);
  const log = puzzle.log.map((entry) => ({
    ...entry,
    guess: entry.guess.replace(/\d/g, (digit) => names[Number(digit)]),
  }));
  if (!puzzle.reason) return guessPuzzle(log);
  const given = puzzle.given.map((fact) => ({ ...fact, digit: Number(names[fact.digit]) }));
  const [first] = deductionsIn(log, given);
  return first ?? puzzle;
}
