/** Reading out a log of guesses and its notepad, and making notes, for every screen that has them. */

import { CATALOGUES, type Messages } from '../../../common/messages/index.ts';
import { range } from '../../../engines/lists.ts';
import type { Clue, Length } from '../../../engines/toque-fama/digits.ts';
import { NOTES, type Note, type Notes, noteAt, notesIn, type Square } from '../../../engines/toque-fama/hunt.ts';
import { numbered } from '../lists.ts';
import type { Session } from '../session.ts';

type NamedNote = Square & { readonly note: Note };

/** `1. 12345: 1 Toque and 1 Fama.` */
export function readLog(session: Session, clues: readonly Clue[], firstAttempt = 0): string[] {
  return numbered(
    clues.map((clue) => session.say(['scored', clue.guess, clue])),
    firstAttempt,
  );
}

export function readNotes({ spoken }: Messages, notepad: Notes): string {
  return spoken.notes(notesIn(notepad));
}

/** `3 in`, `4 5 out`, `3 first`, `3 not second`, `3 blank` or `3 second blank`, in either language. */
export function notesNamed(words: string, length: Length): NamedNote[] | null {
  const said = words.split(' ');
  const digits = said.filter((word) => /^\d+$/.test(word)).flatMap((word) => [...word].map(Number));
  const vocabularies = Object.values(CATALOGUES).map(({ spoken }) => spoken.noteWords);
  const has = (meaning: 'in' | 'out' | 'blank'): boolean =>
    vocabularies.some((each) => each[meaning].some((word) => said.includes(word)));
  const places = range(length).filter((place) =>
    vocabularies.some((each) => each.places[place].some((word) => said.includes(word))),
  );
  const known = vocabularies.flatMap((each) => [
    ...each.in,
    ...each.out,
    ...each.blank,
    ...each.filler,
    ...each.places.slice(0, length).flat(),
  ]);
  const isUnderstood = said.every((word) => /^\d+$/.test(word) || known.includes(word));
  if (!isUnderstood || digits.length === 0 || !(has('in') || has('out') || has('blank') || places.length > 0))
    return null;
  const note = has('blank') ? 'unknown' : has('out') ? 'out' : 'in';
  return digits.flatMap((digit) => (places.length > 0 ? places : [undefined]).map((place) => ({ digit, place, note })));
}

/** Presses each digit in its row until its note is the one named. `null` if the words name no note. */
export function makeNotes(session: Session, words: string, length: Length, notepad: () => Notes): NamedNote[] | null {
  const notes = notesNamed(words, length);
  for (const square of notes ?? []) {
    // A note that a lesson gives doesn't change, however often it is pressed.
    for (const _ of NOTES)
      if (noteAt(notepad(), square) !== square.note)
        session.press(String(square.digit), { row: (square.place ?? -1) + 1 });
  }
  return notes;
}
