/** A log of guesses and its notepad, for every screen that has them. */

import { wrap } from '../../../engines/lists.ts';
import type { Length, LogEntry } from '../../../engines/toque/digits.ts';
import { type Notes, notesIn, type Square, squareAt } from '../../../engines/toque/hunt.ts';
import { on, reading, SPARE, stepOf } from '../../core/commands.ts';
import type { Command, Next, State } from '../../core/state.ts';
import { textsOf } from '../../core/steps.ts';
import { numbered, spoken } from '../../core/voice.ts';
import { type NamedNote, notesNamed } from './note-words.ts';

/** `1. 1 2 3 4 5: 1 Toque and 1 Fama.` */
export function readLog(state: State, log: readonly LogEntry[], firstAttempt = 0): string[] {
  return numbered(
    log.map((entry) => spoken(state, ['scored', entry.guess, entry])),
    firstAttempt,
  );
}

interface Notepad {
  /** 0 says whether a digit is in the secret, and the others where. */
  readonly row: number;
  readonly length: Length;
  readonly notes: Notes;
  readonly toRow: (row: number) => State;
  /** A key steps a square on to its next note. A listener names the notes. */
  readonly cycle: (square: Square) => State;
  readonly write: (notes: readonly NamedNote[]) => Next;
}

export function notepadCommands(
  state: State,
  { row, length, notes, toRow, cycle, write }: Notepad,
  rowKeys?: string,
): Command[] {
  const t = textsOf(state);
  const typed = (words: string): Next | null => {
    const named = notesNamed(words, length);
    return named && write(named);
  };
  return [
    on('note', (digit) => cycle(squareAt(row, Number(digit))), { typed }),
    on('noteRow', (key) => toRow(wrap(row + stepOf(key), length + 1)), { ...SPARE, keys: rowKeys }),
    reading(state, 'notes', () => [t.spoken.notes(notesIn(notes))]),
  ];
}
