/** A puzzle on a secret is a game after a few guesses: something to deduce, or the guess that ends it. */

import type { IsNear, ToqueLesson } from '../course/lessons.ts';
import { isOfLesson, knownFrom } from '../course/toque-exercises.ts';
import { type Dice, shuffled } from '../random.ts';
import { countsFrom } from '../toque/counting.ts';
import { DIGITS, entriesOf, type LogEntry, randomSecret } from '../toque/digits.ts';
import { digitsNoted, type Fact, factsIn, knows } from '../toque/facts.ts';
import { evidenceOf, type Reason, shortestSupposition } from '../toque/reasons.ts';
import { allSecrets, narrow, type Secrets, unpack } from '../toque/secrets.ts';

export interface LogPuzzle {
  readonly log: readonly LogEntry[];
  readonly given: readonly Fact[];
  /** The easiest step from `given`. `null` if the task is a guess that could be the secret. */
  readonly reason: Reason | null;
  readonly technique: ToqueLesson;
  readonly difficulty: number;
}

const LONGEST_SUPPOSITION = 4;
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
  return rule === 'suppose' ? 'supposing' : rule === 'compare-digits' || rule === 'add-digits' ? 'digits' : 'counting';
}

/** The log's deductions in turn, each with those before it given. One that only rules out places makes no puzzle. */
function* deductionsIn(log: readonly LogEntry[], start: readonly Fact[] = []): Generator<LogPuzzle> {
  const { answers, provable } = evidenceOf(log);
  for (let given = start; ; ) {
    const known = knownFrom(given);
    const open = factsIn(provable).filter((fact) => fact.place === undefined && !knows(known, fact));
    const reason = countsFrom(answers, known).at(0) ?? shortestSupposition(answers, known, open, LONGEST_SUPPOSITION);
    if (!reason) return;
    const technique = techniqueOf(reason);
    const chain = reason.rule === 'suppose' ? reason.chain.length : 0;
    const difficulty = (DIFFICULTIES[reason.rule] ?? 550) + 80 * (log.length - 1) + 150 * chain;
    if (technique) yield { log, given, reason, technique, difficulty };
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
    const length = 1 + dice(5);
    let [log, left]: [LogEntry[], Secrets] = [[], allSecrets()];
    // With two secrets left, either is the best guess that there is.
    while (log.length < length && left.length > 2) {
      log = [...log, ...entriesOf(secret, [unpack(left[dice(left.length)])])];
      left = narrow(left, log[log.length - 1]);
    }
    if (log.some(({ guess }) => guess === secret)) continue;
    for (const puzzle of left.length > 2 ? deductionsIn(log) : [guessPuzzle(log)])
      if (puzzle.technique === technique && isNear(puzzle.difficulty)) return puzzle;
  }
}

/** The same puzzle with every digit renamed. */
export function relabelled(puzzle: LogPuzzle, dice: Dice): LogPuzzle {
  const names = shuffled(DIGITS, dice);
  const log = puzzle.log.map((entry) => ({
    ...entry,
    guess: entry.guess.replace(/\d/g, (digit) => names[Number(digit)]),
  }));
  const given = puzzle.given.map((fact) => ({ ...fact, digit: Number(names[fact.digit]) }));
  const [step = puzzle] = puzzle.reason ? deductionsIn(log, given) : [guessPuzzle(log)];
  return step;
}
