import { range } from '../lists.ts';
import { type Dice, pick, shuffled } from '../random.ts';
import { fail, ok, type Result } from '../result.ts';
import { type Answer, countsFrom, numbered } from '../toque/counting.ts';
import { DIGITS, type Digits, entriesOf, type LogEntry, randomSecret, USUAL_LENGTH } from '../toque/digits.ts';
import { type Fact, factsIn, type Known, knows, learn, nothingKnown, opposite, secretAgainst } from '../toque/facts.ts';
import { factsNoted } from '../toque/hint.ts';
import type { Notes } from '../toque/hunt.ts';
import { type Reason, shortestSupposition } from '../toque/reasons.ts';
import type { ToqueLesson } from './lessons.ts';

export interface ToqueExercise {
  readonly log: readonly LogEntry[];
  /** Facts that are on the notepad from the start, and count as true. */
  readonly given: readonly Fact[];
  /** The step that the exercise was made for. */
  readonly reason: Reason;
}

/** What is asked about a log of guesses, with the player's answer so far. */
export type LogTask =
  /** The player must note something that the log proves. `row` is the notepad's selected row. */
  | (Omit<ToqueExercise, 'log'> & {
      readonly kind: 'note';
      readonly lesson: ToqueLesson;
      readonly notepad: Notes;
      readonly row: number;
    })
  /** The player must type a guess that fits every answer. `given` is on the notepad, to read. */
  | { readonly kind: 'guess'; readonly given: readonly Fact[] };

export type NoteSlip =
  | { readonly kind: 'nothingNoted' }
  /** The player picked the right square but pressed only once, which notes ✗ instead of ✓. */
  | { readonly kind: 'onePressShort'; readonly fact: Fact }
  | { readonly kind: 'notProven'; readonly fact: Fact; readonly against: Digits; readonly unproven: readonly Fact[] };

export const knownFrom = (facts: readonly Fact[]): Known => learn(nothingKnown(USUAL_LENGTH), facts);

export const isOfLesson = (lesson: ToqueLesson, { place, note }: Fact): boolean =>
  lesson === 'places' ? place !== undefined && note === 'in' : place === undefined;

/** Makes an exercise from a secret, or returns `null` if the secret doesn't suit it. */
type Recipe = (secret: Digits, dice: Dice) => ToqueExercise | null;

/**
 * The facts that `digits` are in the secret (for `in`) or are not (for `out`), for those digits of which that is true.
 */
function truthAbout(digits: string, secret: Digits, note: Fact['note']): Fact[] {
  return [...digits]
    .filter((digit) => secret.includes(digit) === (note === 'in'))
    .map((digit) => ({ digit: Number(digit), note }));
}

function byCount(rule: Reason['rule'], log: readonly LogEntry[], given: readonly Fact[]): ToqueExercise | null {
  const reason = countsFrom(numbered(log), knownFrom(given)).find((count) => count.rule === rule);
  return reason ? { log, given, reason } : null;
}

/** A common opening: the two guesses together try every digit. */
const OPENING = ['12345', '67890'] as const;

function opening(rule: 'digits' | 'other-digits', note: Fact['note']): Recipe {
  return (secret, dice) => {
    // For `other-digits` only the first guess is made, and the facts given are about the digits that it lacks.
    const guesses = rule === 'digits' ? OPENING : [OPENING[0]];
    const told = rule === 'digits' ? pick(OPENING, dice) : OPENING[1];
    const given = truthAbout(told, secret, note);
    const log = entriesOf(secret, guesses);
    return given.length > 0 ? byCount(rule, log, given) : null;
  };
}

/** Two guesses that differ in `changes` digits, so that their answers can be compared. */
function changing(rule: 'compare-digits' | 'compare-famas', changes: number): Recipe {
  return (secret, dice) => {
    const digits = shuffled(DIGITS, dice);
    const places = shuffled(range(USUAL_LENGTH), dice).slice(0, changes);
    const first = digits.slice(0, USUAL_LENGTH);
    const second = first.map((digit, place) => (places.includes(place) ? digits[USUAL_LENGTH + place] : digit));
    return byCount(rule, entriesOf(secret, [first.join(''), second.join('')]), []);
  };
}

/** One guess, with some of its digits given as in or out, so that its Famas or Toques settle a place. */
function placing(rule: 'famas' | 'toques'): Recipe {
  return (secret, dice) => {
    const guess = randomSecret(dice);
    const log = entriesOf(secret, [guess]);
    const given = rule === 'famas' ? truthAbout(guess, secret, 'out') : truthAbout(guess, secret, 'in').slice(0, 1);
    return given.length > 0 ? byCount(rule, log, given) : null;
  };
}

/** All that counting alone tells. */
function knownByCounting(answers: readonly Answer[]): Known {
  let known = knownFrom([]);
  for (;;) {
    const easiest = countsFrom(answers, known).at(0);
    if (!easiest) return known;
    known = learn(known, easiest.facts);
  }
}

/**
 * An exercise that needs a supposition: all that counting tells is given, and the opposite of the answer leads to a
 * contradiction in two counts.
 */
const supposing: Recipe = (secret, dice) => {
  const guesses = range(3).map(() => randomSecret(dice));
  const log = entriesOf(secret, guesses);
  const answers = numbered(log);
  const known = knownByCounting(answers);
  const open = truthAbout(DIGITS.join(''), secret, 'out').filter((fact) => !knows(known, fact));
  const reason = shortestSupposition(answers, known, open, 2);
  if (reason?.chain.length !== 2) return null;
  const isByDigits = reason.chain.every(({ rule }) => rule === 'digits' || rule === 'compare-digits');
  // Facts about places are left out, since this lesson is about digits.
  const given = factsIn(known).filter(({ place }) => place === undefined);
  return isByDigits ? { log, given, reason } : null;
};

/** One recipe for each of a lesson's three exercises. */
const RECIPES: Readonly<Record<ToqueLesson, readonly Recipe[]>> = {
  counting: [opening('digits', 'in'), opening('digits', 'out'), opening('other-digits', 'out')],
  digits: [changing('compare-digits', 1), changing('compare-digits', 1), changing('compare-digits', 2)],
  places: [changing('compare-famas', 1), placing('famas'), placing('toques')],
  supposing: [supposing, supposing, supposing],
};

export function toqueExercise(lesson: ToqueLesson, number: number, dice: Dice): ToqueExercise {
  const recipe = RECIPES[lesson][number];
  for (;;) {
    const exercise = recipe(randomSecret(dice), dice);
    if (exercise?.reason.facts.some((fact) => isOfLesson(lesson, fact))) return exercise;
  }
}

/**
 * The notes pass if the log proves all of them and one is a new fact of the kind that the lesson teaches. Returns the
 * step that proves that fact, or `null` if it takes several steps.
 */
export function checkNotes(
  lesson: ToqueLesson,
  { log, given, reason }: ToqueExercise,
  notepad: Notes,
): Result<Reason | null, NoteSlip> {
  const known = knownFrom(given);
  const noted = factsNoted(notepad);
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
