import { plainly } from '../engines/characters.ts';
import type { CommandId } from './messages/index.ts';
import type { MouseEvent } from './mouse.ts';

export type KeyName =
  | 'up'
  | 'down'
  | 'left'
  | 'right'
  | 'home'
  | 'end'
  | 'pageUp'
  | 'pageDown'
  | 'enter'
  | 'escape'
  | 'tab'
  | 'backspace'
  | 'delete'
  | 'paste'
  | 'mouse'
  | 'focusIn'
  | 'focusOut'
  | `ctrl-${string}`
  | `alt-${string}`;

/** Far more than any prompt has a use for. A longer paste is refused. */
export const LONGEST_PASTE = 16_384;

/** One key press: a named key, one character of text, or a whole paste. */
export interface Key {
  readonly name: KeyName | 'text';
  /** The character, the pasted text, or the usual sequence of a key that Ink's widgets take. Otherwise empty. */
  readonly text: string;
  readonly mouse?: MouseEvent;
  /** Terminals send Alt with a key as they send Escape and then the key. This is that key, if it may have been so. */
  readonly afterEscape?: Key;
}

/** What key tables call the key: its name, or its character without case or width, so that Caps Lock changes nothing. */
export function idOf(key: Key): string {
  return key.name === 'text' ? plainly(key.text) || ' ' : key.name;
}

/** A key as the key bar lists it. */
export interface KeyHelp {
  readonly command: CommandId;
  /** The keys as they are printed. */
  readonly cap: string;
  readonly label: string;
  /** A foremost key gets its room first, and a spare one last. Help and the way out are pinned to the bar's right end. */
  readonly rank?: 'foremost' | 'spare' | 'pinned';
}

/** How the keys that have a name are printed. */
export const CAPS: Readonly<Record<string, string>> = {
  left: '←',
  up: '↑',
  down: '↓',
  right: '→',
  home: 'Home',
  end: 'End',
  pageUp: 'PgUp',
  pageDown: 'PgDn',
  enter: 'Enter',
  escape: 'Esc',
  tab: 'Tab',
  backspace: 'Backspace',
  delete: 'Del',
  ' ': 'Space',
};

const KEYS_BY_CAP = Object.fromEntries(Object.entries(CAPS).map(([key, cap]) => [cap, key]));

/** Splits a cap into pieces, each with the key that it names. Separators and ranges such as `0–9` name none. */
export function piecesOf(cap: string): { readonly text: string; readonly key?: string }[] {
  return (cap.match(/\w\u2013\w|\w[\w-]*|./gu) ?? []).map((text) => ({
    text,
    key:
      text === ' ' || text.includes('–') || (text === '/' && cap !== '/')
        ? undefined
        : (KEYS_BY_CAP[text] ?? text.toLowerCase()),
  }));
}
