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
  if (VOCABULARIES.some(({ last }) => last.includes(text))) return { is: 'place', place: length - 1 };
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

/** What a clause says of each of its digits. `null` if that is nothing, or is as unclear as `3 first not second`. */
function claimsOf(clause: readonly Word[], length: Length): Omit<NamedNote, 'digit'>[] | null {
  const said = clause.map(({ is }) => is);
  const places = clause.flatMap((word) => (word.is === 'place' ? [word.place] : []));
  if (said.includes('blank')) {
    const erased = places.length > 0 ? places : [undefined, ...range(length)];
    return erased.map((place) => ({ place, note: 'unknown' }));
  }
  if (!said.includes('out')) {
    const isClear = places.length === 1 || (places.length === 0 && said.includes('in'));
    return isClear ? [{ place: places.at(0), note: 'in' }] : null;
  }
  const beforeDenial = said.slice(0, said.indexOf('out'));
  const isIn = beforeDenial.includes('in');
  if (places.length === 0) return isIn ? null : [{ note: 'out' }];
  if (beforeDenial.includes('place') && (isIn || places.length > 1)) return null;
  const denied = places.map((place) => ({ place, note: 'out' }) as const);
  return isIn ? [{ note: 'in' }, ...denied] : denied;
}

function notesOfClause(clause: readonly Word[], length: Length): NamedNote[] | null {
  const digits = clause.flatMap((word) => (word.is === 'digits' ? word.digits : []));
  const claims = claimsOf(clause, length);
  if (digits.length === 0 || !claims) return null;
  return digits.flatMap((digit) => claims.map((claim) => ({ digit, ...claim })));
}

/** `3 in`, `4 5 out`, `3 not second` or `3 blank`, or several of those together, in either language. */
export function notesNamed(line: string, length: Length): NamedNote[] | null {
  const words = line.split(' ').map((text) => wordOf(text, length));
  if (!words.every((word) => word !== null)) return null;
  const notes = clausesOf(words.filter(({ is }) => is !== 'filler')).map((clause) => notesOfClause(clause, length));
  return notes.every((each) => each !== null) ? notes.flat() : null;
}
