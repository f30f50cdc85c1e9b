/** Reading the notes that a listener types. */

import { CATALOGUES } from '../../../common/messages/index.ts';
import { range } from '../../../engines/lists.ts';
import type { Length } from '../../../engines/toque/digits.ts';
import type { Note, Square } from '../../../engines/toque/hunt.ts';

export type NamedNote = Square & { readonly note: Note };

type Word =
  | { readonly is: 'digits'; readonly digits: readonly number[] }
  | { readonly is: 'place'; readonly place: number }
  | { readonly is: 'in' | 'out' | 'blank' | 'filler' };

const VOCABULARIES = Object.values(CATALOGUES).map(({ spoken }) => spoken.noteWords);

function wordOf(text: string, length: Length): Word | null {
  if (/^\d+$/.test(text)) return { is: 'digits', digits: [...text].map(Number) };
  const place = range(length).find((at) => VOCABULARIES.some(({ places }) => places[at].includes(text)));
  if (place !== undefined) return { is: 'place', place };
  const meanings = ['in', 'out', 'blank', 'filler'] as const;
  const meaning = meanings.find((each) => VOCABULARIES.some((vocabulary) => vocabulary[each].includes(text)));
  return meaning ? { is: meaning } : null;
}

/** A digit starts a new clause once something has been said of the digits before it. */
function clausesOf(words: readonly Word[]): Word[][] {
  const clauses: Word[][] = [];
  let clause: Word[] = [];
  for (const word of words) {
    const isWhole = clause.some(({ is }) => is === 'digits') && clause.at(-1)?.is !== 'digits';
    if (word.is === 'digits' && isWhole) {
      clauses.push(clause);
      clause = [];
    }
    clause.push(word);
  }
  return [...clauses, clause];
}

function noteOf(said: readonly Word['is'][]): Note {
  if (said.includes('blank')) return 'unknown';
  return said.includes('out') ? 'out' : 'in';
}

/** `null` if the clause lacks a digit or something to say of it, or is as unclear as `3 first not second`. */
function notesOfClause(clause: readonly Word[]): NamedNote[] | null {
  const said = clause.map(({ is }) => is);
  const digits = clause.flatMap((word) => (word.is === 'digits' ? word.digits : []));
  const places = clause.flatMap((word) => (word.is === 'place' ? [word.place] : []));
  const denial = said.indexOf('out');
  const deniesOnlySomePlaces =
    said.includes('out') && said.indexOf('place') < denial && denial < said.lastIndexOf('place');
  if (digits.length === 0 || said.every((each) => each === 'digits') || deniesOnlySomePlaces) return null;
  const note = noteOf(said);
  if (places.length === 0) return digits.map((digit) => ({ digit, note }));
  return digits.flatMap((digit) => places.map((place) => ({ digit, place, note })));
}

/** `3 in`, `4 5 out`, `3 not second` or `3 blank`, or several of those together, in either language. */
export function notesNamed(line: string, length: Length): NamedNote[] | null {
  const words = line.split(' ').map((text) => wordOf(text, length));
  if (!words.every((word) => word !== null)) return null;
  const notes = clausesOf(words.filter(({ is }) => is !== 'filler')).map(notesOfClause);
  return notes.every((each) => each !== null) ? notes.flat() : null;
}
