import { range } from '../lists.ts';
import { type Dice, shuffled } from '../random.ts';
import { fail, ok, type Result } from '../result.ts';
import { countsFrom, numbered } from '../toque-fama/counting.ts';
import { type Clue, cluesOf, DIGITS, type Digits, randomSecret, USUAL_LENGTH } from '../toque-fama/digits.ts';
import {
  type Fact,
  factsIn,
  type Known,
  knows,
  learn,
  nothingKnown,
  opposite,
  secretAgainst,
} from '../toque-fama/facts.ts';
import { factsNoted } from '../toque-fama/hint.ts';
import type { Notes } from '../toque-fama/hunt.ts';
import { type Reason, shortestSupposition } from '../toque-fama/reasons.ts';
import type { ToqueLesson } from './lessons.ts';

export interface ToqueExercise {
  readonly log: readonly Clue[];
  /** Noted from the start, and to be taken as true. */
  readonly given: readonly Fact[];
  /** The step that the exercise was made for. */
  readonly reason: Reason;
}

/** What is asked about a log of guesses, with the player's answer so far. */
export type LogTask =
  /** Note something that the log proves. `row` is the notepad's. */
  | (Omit<ToqueExercise, 'log'> & {
      readonly kind: 'note';
      readonly lesson: ToqueLesson;
      readonly notepad: Notes;
      readonly row: number;
    })
  /** Make a guess that tells much. `tried` is the one that the coach is judging. */
  | { readonly kind: 'guess'; readonly secret: Digits; readonly tried: Digits | null };

export type NoteSlip =
  | { readonly kind: 'nothingNoted' }
  /** The right digit in the right place, with the ✗ that a first press gives there. */
  | { readonly kind: 'onePressShort'; readonly fact: Fact }
  | { readonly kind: 'notProven'; readonly fact: Fact; readonly against: Digits; readonly unproven: readonly Fact[] };

const knownFrom = (facts: readonly Fact[]): Known => learn(nothingKnown(USUAL_LENGTH), facts);

const isOfLesson = (lesson: ToqueLesson, { place, note }: Fact): boolean =>
  lesson === 'places' ? place !== undefined && note === 'in' : place === undefined;

/** Gives `null` where the secret makes no exercise. */
type Recipe = (secret: Digits, dice: Dice) => ToqueExercise | null;

/** Of `digits`, the true facts that those which are in are in, or that those which are out are out. */
function truthAbout(digits: string, secret: Digits, note: Fact['note']): Fact[] {
  return [...digits]
    .filter((digit) => secret.includes(digit) === (note === 'in'))
    .map((digit) => ({ digit: Number(digit), note }));
}

function byCount(rule: Reason['rule'], log: readonly Clue[], given: readonly Fact[]): ToqueExercise | null {
  const reason = countsFrom(numbered(log), knownFrom(given)).find((count) => count.rule === rule);
  return reason ? { log, given, reason } : null;
}

/** The opening that people play: between them the two guesses try every digit. */
const OPENING = ['12345', '67890'] as const;

function opening(rule: 'digits' | 'other-digits', note: Fact['note']): Recipe {
  return (secret, dice) => {
    const given = truthAbout(OPENING[rule === 'digits' ? dice(OPENING.length) : 1], secret, note);
    const log = cluesOf(secret, rule === 'digits' ? OPENING : [OPENING[0]]);
    return given.length > 0 ? byCount(rule, log, given) : null;
  };
}

/** Two guesses that differ in so many digits, which is how a person gets answers that can be compared. */
function changing(rule: 'compare-digits' | 'compare-famas', changes: number): Recipe {
  return (secret, dice) => {
    const digits = shuffled(DIGITS, dice);
    const places = shuffled(range(USUAL_LENGTH), dice).slice(0, changes);
    const first = digits.slice(0, USUAL_LENGTH);
    const second = first.map((digit, place) => (places.includes(place) ? digits[USUAL_LENGTH + place] : digit));
    return byCount(rule, cluesOf(secret, [first.join(''), second.join('')]), []);
  };
}

/** One guess with Famas and no Toques, whose digits are known to be in or out. */
function placing(rule: 'famas' | 'toques'): Recipe {
  return (secret, dice) => {
    const log = cluesOf(secret, [randomSecret(dice)]);
    const given = truthAbout(log[0].guess, secret, rule === 'famas' ? 'out' : 'in').slice(
      0,
      rule === 'famas' ? undefined : 1,
    );
    return given.length > 0 ? byCount(rule, log, given) : null;
  };
}

/** All that the counts tell of the digits is given, and then one count of digits leads to a contradiction. */
const supposing: Recipe = (secret, dice) => {
  const log = cluesOf(
    secret,
    range(3).map(() => randomSecret(dice)),
  );
  const answers = numbered(log);
  let known = knownFrom([]);
  for (let counts = countsFrom(answers, known); counts.length > 0; counts = countsFrom(answers, known))
    known = learn(known, counts[0].facts);
  const open = truthAbout(DIGITS.join(''), secret, 'out').filter((fact) => !knows(known, fact));
  const reason = shortestSupposition(answers, known, open, 2);
  const isByDigits = reason?.chain.every(({ rule }) => rule === 'digits' || rule === 'compare-digits');
  // Places would only be in the way.
  const given = factsIn(known).filter(({ place }) => place === undefined);
  return reason?.chain.length === 2 && isByDigits ? { log, given, reason } : null;
};

/** For each of a lesson's exercises. */
const RECIPES: Readonly<Record<ToqueLesson, readonly Recipe[]>> = {
  counting: [opening('digits', 'in'), opening('digits', 'out'), opening('other-digits', 'out')],
  digits: [changing('compare-digits', 1), changing('compare-digits', 1), changing('compare-digits', 2)],
  places: [changing('compare-famas', 1), placing('famas'), placing('toques')],
  supposing: [supposing, supposing, supposing],
};

/** A lesson's exercise of that number or, for its drill, of any. */
export function toqueExercise(lesson: ToqueLesson, number: number | null, dice: Dice): ToqueExercise {
  const recipe = RECIPES[lesson][number ?? dice(RECIPES[lesson].length)];
  for (;;) {
    const exercise = recipe(randomSecret(dice), dice);
    if (exercise?.reason.facts.some((fact) => isOfLesson(lesson, fact))) return exercise;
  }
}

/**
 * Passes if every note is proven, and they tell something new of the lesson's kind. Gives the step that shows it, or `null`
 * where that takes several.
 */
export function checkNotes(
  lesson: ToqueLesson,
  { log, given, reason }: ToqueExercise,
  notepad: Notes,
): Result<Reason | null, NoteSlip> {
  const [known, noted] = [knownFrom(given), factsNoted(notepad)];
  const unproven = noted.filter((fact) => secretAgainst(log, fact, given));
  for (const fact of unproven) {
    const isCrossedPlace = lesson === 'places' && isOfLesson(lesson, opposite(fact));
    if (isCrossedPlace && unproven.length === 1 && !secretAgainst(log, opposite(fact), given))
      return fail({ kind: 'onePressShort', fact });
    const against = secretAgainst(log, fact, given);
    if (against) return fail({ kind: 'notProven', fact, against, unproven });
  }
  const found = factsIn(knownFrom(noted)).filter((fact) => isOfLesson(lesson, fact) && !knows(known, fact));
  if (found.length === 0) return fail({ kind: 'nothingNoted' });
  const steps = [reason, ...countsFrom(numbered(log), known)];
  return ok(steps.find(({ facts }) => found.some((fact) => knows(knownFrom(facts), fact))) ?? null);
}
