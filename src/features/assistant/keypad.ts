import { edit, typeUpTo } from '../../../common/line-editing.ts';
import { on } from '../../core/commands.ts';
import type { Command, State } from '../../core/state.ts';

/** Typing digits at a prompt with the pointer. The keypad has no space, so one is put after `spaceAfter` digits. */
export function keypadCommands(state: State, spaceAfter?: number): Command[] {
  const { line } = state;
  const space = line.before.length === spaceAfter ? ' ' : '';
  return [
    on('typeDigit', (digit) => ({ ...state, line: typeUpTo(line, line.before + space + digit) })),
    on('eraseDigit', () => ({ ...state, line: edit(line, 'backspace') ?? line }), { keys: '' }),
  ];
}
