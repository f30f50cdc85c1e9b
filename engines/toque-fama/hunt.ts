import { cycle } from '../lists.ts';
import { type Clue, type Code, DIGITS, score } from './codes.ts';

export const NOTES = ['unknown', 'in', 'out'] as const;
export type Note = (typeof NOTES)[number];

/** One side's pursuit of a secret. */
export interface Hunt {
  readonly secret: Code;
  /** The latest guesses, oldest first. */
  readonly guesses: readonly Code[];
  readonly attempts: number;
  /** The notepad, by digit. */
  readonly notes: readonly Note[];
}

/** Bounds the save, however long one game goes on. */
export const GUESSES_KEPT = 500;

export function startHunt(secret: Code): Hunt {
  return { secret, guesses: [], attempts: 0, notes: DIGITS.map(() => 'unknown') };
}

export function addGuess(hunt: Hunt, guess: Code): Hunt {
  return { ...hunt, guesses: [...hunt.guesses, guess].slice(-GUESSES_KEPT), attempts: hunt.attempts + 1 };
}

export function isSolved(hunt: Hunt): boolean {
  return hunt.guesses.at(-1) === hunt.secret;
}

export function cycleNote(hunt: Hunt, digit: number): Hunt {
  return { ...hunt, notes: hunt.notes.with(digit, cycle(NOTES, hunt.notes[digit])) };
}

/** The latest guess with its answer. The hunt must have one. */
export function lastClue({ secret, guesses }: Hunt): Clue {
  const guess = guesses[guesses.length - 1];
  return { guess, ...score(secret, guess) };
}

/** Otherwise the earliest guesses are gone, and with them what their answers ruled out. */
export function isLogWhole({ guesses, attempts }: Hunt): boolean {
  return guesses.length === attempts;
}
