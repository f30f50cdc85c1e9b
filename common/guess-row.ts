/** The row of tiles that a guess is typed into. */

import { plainly } from '../engines/characters.ts';
import { range } from '../engines/lists.ts';
import type { Length } from '../engines/toque/digits.ts';
import { type Line, textOf } from './line-editing.ts';

/** What was in the row before the text now being typed: digits put in out of order, or a refused guess. */
export interface Draft {
  /** By slot. An empty slot has `''`. */
  readonly kept: readonly string[];
  /** The slot where the typed text starts. */
  readonly at: number;
}

export const NO_DRAFT: Draft = { kept: [], at: 0 };

export interface GuessRow {
  readonly slots: readonly string[];
  /** One past the last slot once the row has been typed to its end. */
  readonly cursor: number;
  /** What has been typed beyond the last slot. */
  readonly overflow: string;
}

/**
 * The typed text goes over the draft, from its cursor. If it doesn't fit there, it replaces the whole row. So a whole
 * guess can always be typed, whatever the row held.
 */
export function rowOf(draft: Draft, line: Line, length: Length): GuessRow {
  const typed = [...plainly(textOf(line))];
  const { kept, at } = draft.at + typed.length <= length ? draft : NO_DRAFT;
  return {
    slots: range(length).map((slot) => typed[slot - at] ?? kept[slot] ?? ''),
    cursor: Math.min(length, at + [...plainly(line.before)].length),
    overflow: typed.slice(length).join(''),
  };
}

/** The row as a draft, with only its digits. */
export function settled({ slots, cursor }: GuessRow): Draft {
  const kept = slots.map((slot) => (/^\d$/.test(slot) ? slot : ''));
  return kept.some(Boolean) ? { kept, at: cursor } : NO_DRAFT;
}

/** A refused row as a draft. The cursor goes to a digit that repeats an earlier one, so that one key mends it. */
export function toMend(row: GuessRow): Draft {
  const draft = settled(row);
  const repeated = draft.kept.findIndex((digit, slot) => digit !== '' && draft.kept.indexOf(digit) < slot);
  return repeated < 0 ? draft : { ...draft, at: repeated };
}

/** `placed` has the digit that the notepad puts in each place. It is offered in an empty slot, unless the row has it. */
export function offersIn({ slots }: GuessRow, placed: readonly string[]): string[] {
  return slots.map((slot, place) => (slot === '' && !slots.includes(placed[place]) ? (placed[place] ?? '') : ''));
}

/** What Enter tries. */
export function guessIn(row: GuessRow, placed: readonly string[] = []): string {
  const offers = offersIn(row, placed);
  return row.slots.map((slot, place) => slot || offers[place]).join('') + row.overflow;
}
