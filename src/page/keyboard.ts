/** The browser's keys and pastes, as Trigal's keys. */

import { keyCalled } from '../../common/key-map.ts';
import { type Key, type KeyName, LONGEST_PASTE } from '../../common/keys.ts';
import { asPasted } from '../../engines/characters.ts';

const NAMES: ReadonlyMap<string, KeyName> = new Map([
  ['ArrowUp', 'up'],
  ['ArrowDown', 'down'],
  ['ArrowLeft', 'left'],
  ['ArrowRight', 'right'],
  ['Home', 'home'],
  ['End', 'end'],
  ['PageUp', 'pageUp'],
  ['PageDown', 'pageDown'],
  ['Enter', 'enter'],
  ['Escape', 'escape'],
  ['Tab', 'tab'],
  ['Backspace', 'backspace'],
  ['Delete', 'delete'],
]);

/** `null` for the browser's own shortcuts: function keys, Shift-Tab, and anything with Ctrl, Alt or Command. */
function keyOf(event: KeyboardEvent): Key | null {
  // Windows reports AltGr, which types characters, as Ctrl and Alt.
  const isShortcut = event.metaKey || ((event.ctrlKey || event.altKey) && !event.getModifierState('AltGraph'));
  if (isShortcut || (event.shiftKey && event.key === 'Tab')) return null;
  const name = NAMES.get(event.key);
  if (name) return keyCalled(name);
  const isCharacter = [...event.key].length === 1;
  return isCharacter ? keyCalled(event.key) : null;
}

/** One character over the limit is enough for a paste to be refused. */
export function pasteOf(text: string): Key {
  return { name: 'paste', text: asPasted(text.slice(0, LONGEST_PASTE + 1)) };
}

export function listenToKeyboard(press: (key: Key) => void): void {
  // The text field takes its own.
  const isOurs = ({ target }: Event): boolean => !(target instanceof HTMLTextAreaElement);
  window.addEventListener('keydown', (event) => {
    const key = isOurs(event) && keyOf(event);
    if (!key) return;
    event.preventDefault();
    press(key);
  });
  window.addEventListener('paste', (event) => {
    if (isOurs(event)) press(pasteOf(event.clipboardData?.getData('text/plain') ?? ''));
  });
}
