/** Filling the row of tiles out of order, and by pointer. Plain typing goes to the prompt. */

import { type Draft, NO_DRAFT, rowOf, settled } from '../../../common/guess-row.ts';
import { EMPTY_LINE, textOf } from '../../../common/line-editing.ts';
import { clamp, range } from '../../../engines/lists.ts';
import type { Length } from '../../../engines/toque/digits.ts';
import { HIDDEN, on, SPARE, stepOf } from '../../core/commands.ts';
import type { Command, State } from '../../core/state.ts';

/** A full row starts again. */
function withDigit(draft: Draft, digit: string, length: Length): Draft {
  const { kept, at } = draft.at < length ? draft : NO_DRAFT;
  return { kept: range(length).map((slot) => (slot === at ? digit : (kept[slot] ?? ''))), at: at + 1 };
}

const isRefused = ({ message }: State): boolean => message?.tone === 'bad' || message?.saying[0] === 'alreadyTried';

/** A refusal is out of date once the row is being mended. */
export function withoutRefusal(state: State): State {
  return isRefused(state) ? { ...state, message: null } : state;
}

/** As in a crossword: the digit under the cursor or, if there is none, the one before. */
function erased({ kept, at }: Draft): Draft {
  const slot = kept[at] ? at : Math.max(0, at - 1);
  return { kept: kept.map((digit, index) => (index === slot ? '' : digit)), at: slot };
}

export function rowCommands(
  state: State,
  draft: Draft,
  length: Length,
  withDraft: (state: State, draft: Draft) => State,
): Command[] {
  const row = rowOf(draft, state.line, length);
  const now = { ...settled(row), at: row.cursor };
  const change = (next: Draft): State => withDraft({ ...withoutRefusal(state), line: EMPTY_LINE }, next);
  // A stray click must not wipe a whole guess. Only a refused one starts again.
  const awaitsEnter = now.at === length && !isRefused(state);
  // A click names its slot, and a key its direction.
  const slotFor = (argument: string): number => (/\d/.test(argument) ? Number(argument) : now.at + stepOf(argument));
  return [
    on('pickSlot', (argument) => change({ ...now, at: clamp(slotFor(argument), 0, length - 1) }), SPARE),
    on('typeDigit', (digit) => (awaitsEnter ? state : change(withDigit(now, digit, length)))),
    // While there is typed text, Backspace edits that.
    on('eraseDigit', () => change(erased(now)), { ...HIDDEN, keys: textOf(state.line) === '' ? undefined : '' }),
    on('eraseGuess', () => change(NO_DRAFT), HIDDEN),
  ];
}
