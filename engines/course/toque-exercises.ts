import type { Dice } from '../random.ts';
import { fail, ok, type Result } from '../result.ts';
import { type Clue, cluesOf, type Digits, randomSecret } from '../toque-fama/digits.ts';
import { type Fact, type Proof, SQUARES, secretAgainst, simplestProof } from '../toque-fama/facts.ts';
import { type Notes, noteAt } from '../toque-fama/hunt.ts';
import type { ToqueLesson } from './lessons.ts';

export interface ToqueExercise {
  readonly log: readonly Clue[];
  readonly proof: Proof;
}

/** What is asked about a log of guesses, with the player's answer so far. */
export type LogTask =
  /** Note something that the log proves. `row` is the notepad's. */
  | {
      readonly kind: 'note';
      readonly lesson: ToqueLesson;
      readonly proof: Proof;
      readonly notepad: Notes;
      readonly row: number;
    }
  /** Make a guess that tells much. `tried` is the one that the coach is judging. */
  | { readonly kind: 'guess'; readonly secret: Digits; readonly tried: Digits | null };

export type NoteSlip =
  | { readonly kind: 'nothingNoted' }
  | { readonly kind: 'notProven'; readonly fact: Fact; readonly against: Digits; readonly unproven: readonly Fact[] };

const isOfLesson = (lesson: ToqueLesson, { place, note }: Fact): boolean =>
  lesson === 'digits' ? place === undefined : place !== undefined && note === 'in';

/** The same guess with one digit changed for one that it doesn't have. */
function withOneChanged(guess: Digits, dice: Dice): Digits {
  const other = [...randomSecret(dice)].find((digit) => !guess.includes(digit)) ?? guess[0];
  const place = other === guess[0] ? 0 : dice(guess.length);
  return [...guess].with(place, other).join('');
}

/** Two guesses that differ in one digit, which is how a person gets answers that can be compared. */
export function toqueExercise(lesson: ToqueLesson, dice: Dice): ToqueExercise {
  for (;;) {
    const first = randomSecret(dice);
    const log = cluesOf(randomSecret(dice), [first, withOneChanged(first, dice)]);
    const proof = simplestProof(log, (fact) => isOfLesson(lesson, fact));
    if (proof?.answers.length === log.length && proof.facts.length === 1) return { log, proof };
  }
}

/** Passes if the log proves every note, and one of them is of the lesson's kind, which it gives. */
export function checkNotes(
  lesson: ToqueLesson,
  { log }: Pick<ToqueExercise, 'log'>,
  notepad: Notes,
): Result<Fact, NoteSlip> {
  const noted = SQUARES.flatMap((square): Fact[] => {
    const note = noteAt(notepad, square);
    return note === 'unknown' ? [] : [{ ...square, note }];
  });
  for (const fact of noted) {
    const against = secretAgainst(log, fact);
    if (against)
      return fail({ kind: 'notProven', fact, against, unproven: noted.filter((each) => secretAgainst(log, each)) });
  }
  const answer = noted.find((fact) => isOfLesson(lesson, fact));
  return answer ? ok(answer) : fail({ kind: 'nothingNoted' });
}
