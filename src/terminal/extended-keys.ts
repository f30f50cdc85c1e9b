/**
 * Keys in kitty's keyboard protocol and in xterm's modifyOtherKeys. Trigal asks for neither, but a program that was
 * killed may have left one on.
 */

import type { Key, KeyName } from '../../common/keys.ts';

/** The bits of a sequence's modifier, after subtracting one. Some terminals send Option as Meta. */
const SHIFT = 0b1;
const ALT = 0b1010;
const CTRL = 0b100;

/** kitty gives the keypad and the other keys with no character codes in a private range. */
const PRIVATE_CODES = /\p{Co}/u;
const FIRST_KEYPAD_CODE = 57_399;
const KEYPAD = '0123456789./*-+\r=';

const NAMED: Readonly<Record<string, Key>> = {
  '\b': { name: 'backspace', text: '' },
  '\t': { name: 'tab', text: '' },
  '\r': { name: 'enter', text: '\r' },
  '\x1b': { name: 'escape', text: '' },
  '\x7f': { name: 'backspace', text: '' },
};

interface Modifiers {
  readonly shift: boolean;
  readonly alt: boolean;
  readonly ctrl: boolean;
  readonly isRelease: boolean;
}

/** From a sequence's second parameter, such as `5` or `1:3`. */
export function modifiersIn(parameter = ''): Modifiers {
  const [sum, event] = parameter.split(':');
  const bits = Number(sum || 1) - 1;
  return { shift: (bits & SHIFT) !== 0, alt: (bits & ALT) !== 0, ctrl: (bits & CTRL) !== 0, isRelease: event === '3' };
}

function characterOf(code: string): string {
  const point = Number(code);
  return KEYPAD[point - FIRST_KEYPAD_CODE] ?? (point <= 0x10ffff ? String.fromCodePoint(point) : '\0');
}

/** `codes` is the key's own and, after a colon, maybe that of its shifted form. */
export function extendedKey(codes: string, { shift, ctrl }: Modifiers): Key | undefined {
  const [code, shifted] = codes.split(':');
  const character = characterOf(code);
  if (character in NAMED) return NAMED[character];
  const withControl: KeyName = `ctrl-${character.toLowerCase()}`;
  if (ctrl) return /^[a-z]$/i.test(character) ? { name: withControl, text: '' } : undefined;
  const capital = shifted ? characterOf(shifted) : character.toUpperCase();
  const text = shift ? capital : character;
  return /[\p{Cc}\p{Cs}]/u.test(text) || PRIVATE_CODES.test(text) ? undefined : { name: 'text', text };
}
