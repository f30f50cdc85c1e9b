import { cycle, range } from '../lists.ts';
import { DIGITS, type Digits, type Length, type LogEntry, score } from './digits.ts';

export const NOTES = ['unknown', 'in', 'out'] as const;
export type Note = (typeof NOTES)[number];

/** A square of the notepad: whether a digit is in the secret at all or, with a `place` from 0 to 4, there. */
export interface Square {
  readonly digit: number;
  readonly place?: number;
}

/** The notepad's top row is for the whole secret, and each of the others for a place. */
export function squareAt(row: number, digit: number): Square {
  return row === 0 ? { digit } : { digit, place: row - 1 };
}

export function isSameSquare(one: Square, other: Square): boolean {
  return one.digit === other.digit && one.place === other.place;
}

export interface Notes {
  /** By digit. */
  readonly notes: readonly Note[];
  /** The squares of the grid that are not blank. */
  readonly places: readonly (Required<Square> & { readonly note: Note })[];
}

export const NO_NOTES: Notes = { notes: DIGITS.map(() => 'unknown'), places: [] };

/** One side's search for a secret: its guesses and its notepad. */
export interface Hunt extends Notes {
  readonly secret: Digits;
  /** The latest guesses, oldest first. */
  readonly guesses: readonly Digits[];
  readonly attempts: number;
}

/** Only the latest guesses are kept, so that a very long game doesn't make the save grow. */
export const GUESSES_KEPT = 500;

export function startHunt(secret: Digits): Hunt {
  return { secret, guesses: [], attempts: 0, ...NO_NOTES };
}

export function addGuess(hunt: Hunt, guess: Digits): Hunt {
  return { ...hunt, guesses: [...hunt.guesses, guess].slice(-GUESSES_KEPT), attempts: hunt.attempts + 1 };
}

export function isSolved(hunt: Hunt): boolean {
  return hunt.guesses.at(-1) === hunt.secret;
}

export function noteAt({ notes, places }: Notes, { digit, place }: Square): Note {
  if (place === undefined) return notes[digit];
  return places.find((each) => isSameSquare(each, { digit, place }))?.note ?? 'unknown';
}

export function withNote<T extends Notes>(notepad: T, { digit, place }: Square, note: Note): T {
  if (place === undefined) return { ...notepad, notes: notepad.notes.with(digit, note) };
  const others = notepad.places.filter((each) => !isSameSquare(each, { digit, place }));
  return { ...notepad, places: note === 'unknown' ? others : [...others, { digit, place, note }] };
}

export function withNotes<T extends Notes>(notepad: T, notes: readonly (Square & { readonly note: Note })[]): T {
  return notes.reduce((noted, each) => withNote(noted, each, each.note), notepad);
}

/** The squares that are not blank. */
export function notesIn({ notes, places }: Notes): (Square & { readonly note: Note })[] {
  return [...notes.map((note, digit) => ({ digit, note })).filter(({ note }) => note !== 'unknown'), ...places];
}

/**
 * The notepad with its direct consequences filled in: a placed digit is in, and rules out the rest of its row and
 * column, and a digit that is out has no place. The player's own notes are not changed.
 */
export function impliedNotes(notepad: Notes, length: Length): Notes {
  const placed = notepad.places.filter(({ note }) => note === 'in');
  const isRuledOut = ({ digit, place }: Square): boolean =>
    notepad.notes[digit] === 'out' || placed.some((each) => each.digit === digit || each.place === place);
  const blank = range(length)
    .flatMap((place) => range(DIGITS.length).map((digit) => ({ digit, place })))
    .filter((square) => noteAt(notepad, square) === 'unknown');
  return {
    notes: notepad.notes.map((note, digit) =>
      note === 'unknown' && placed.some((each) => each.digit === digit) ? 'in' : note,
    ),
    places: [...notepad.places, ...blank.filter(isRuledOut).map((square) => ({ ...square, note: 'out' as const }))],
  };
}

/** Moves a square on to its next note. "Out" comes first, since far more is ruled out than found. */
export function cycleNote<T extends Notes>(notepad: T, square: Square): T {
  return withNote(notepad, square, cycle(NOTES, noteAt(notepad, square), -1));
}

/** The digit that the notepad puts in each place; `''` where it has none, or several. */
export function placedDigits({ places }: Notes, length: Length): string[] {
  return range(length).map((place) => {
    const placed = places.filter((each) => each.place === place && each.note === 'in');
    return placed.length === 1 ? String(placed[0].digit) : '';
  });
}

/** The latest guess with its answer. The hunt must have one. */
export function lastEntry({ secret, guesses }: Hunt): LogEntry {
  const guess = guesses[guesses.length - 1];
  return { guess, ...score(secret, guess) };
}

/** Whether the hunt still has all of its guesses. A very long one drops the earliest. */
export function isLogWhole({ guesses, attempts }: Hunt): boolean {
  return guesses.length === attempts;
}
