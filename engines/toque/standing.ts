/** What is known of one digit of a guess, by the notepad or by the secret itself. */

import type { Digits, Length } from './digits.ts';
import { impliedNotes, type Notes, noteAt } from './hunt.ts';

/** `in` is a digit of the secret that may or may not be in this place. */
export type Standing = 'unknown' | 'out' | 'in' | 'toque' | 'fama';

/** Without a `place`, a digit is a Fama once any place is known for it. */
export type StandingOf = (digit: number, place?: number) => Standing;

export function byNotes(notepad: Notes, length: Length): StandingOf {
  const implied = impliedNotes(notepad, length);
  const isPlaced = (digit: number): boolean =>
    implied.places.some((each) => each.digit === digit && each.note === 'in');
  return (digit, place) => {
    const note = implied.notes[digit];
    if (note !== 'in') return note;
    if (place === undefined) return isPlaced(digit) ? 'fama' : 'in';
    return ({ in: 'fama', out: 'toque', unknown: 'in' } as const)[noteAt(implied, { digit, place })];
  };
}

export function bySecret(secret: Digits): StandingOf {
  return (digit, place) => {
    const home = secret.indexOf(String(digit));
    if (home < 0) return 'out';
    return place === undefined || place === home ? 'fama' : 'toque';
  };
}
