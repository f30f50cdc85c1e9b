/** The player's own keys, from the settings file. Keys are named here as in the key tables. */

import { hasControl, plainly } from '../engines/characters.ts';
import type { KeyMapProblem } from '../engines/players/problems.ts';
import { fail, ok, type Result } from '../engines/result.ts';
import { CAPS, type Key, type KeyName, piecesOf } from './keys.ts';

/** Each key acts as the one that it is paired with would without a map. */
export type KeyMap = Readonly<Record<string, string>>;

/** To quit, suspend and redraw, which must always work. */
const RESERVED = ['ctrl-c', 'ctrl-z', 'ctrl-l'];
/** Terminals send Ctrl-H, I, J and M as Backspace, Tab and Enter. */
const CONTROL_KEY = /^ctrl-[a-gkln-z]$/;
/** What Ink's menu must be sent for these. */
const WIDGET_TEXTS: KeyMap = { up: '\x1b[A', down: '\x1b[B', enter: '\r' };

const isCharacter = (key: string): boolean => [...key].length === 1;

/** By its name or its cap, in any case. */
function keyNamed(written: string): string | undefined {
  if (written === ' ') return written;
  if (hasControl(written)) return undefined;
  const name = plainly(written);
  const named = Object.keys(CAPS).find((key) => [key, CAPS[key]].some((each) => each.toLowerCase() === name));
  return named ?? (isCharacter(name) || CONTROL_KEY.test(name) ? name : undefined);
}

export function parseKeyMap(written: unknown): Result<KeyMap, KeyMapProblem> {
  if (typeof written !== 'object' || written === null || Array.isArray(written)) return fail({ kind: 'keysNotPairs' });
  const map: Record<string, string> = {};
  for (const pair of Object.entries(written)) {
    const keys: string[] = [];
    for (const name of pair) {
      if (typeof name !== 'string') return fail({ kind: 'keysNotPairs' });
      const key = keyNamed(name);
      if (key === undefined) return fail({ kind: 'keyUnknown', key: name });
      if (RESERVED.includes(key)) return fail({ kind: 'keyReserved', key: name });
      keys.push(key);
    }
    map[keys[0]] = keys[1];
  }
  return ok(map);
}

export function keyCalled(id: string): Key {
  // A map holds only characters and the names that `keyNamed` allows.
  return isCharacter(id) ? { name: 'text', text: id } : { name: id as KeyName, text: WIDGET_TEXTS[id] ?? '' };
}

function capOf(key: string): string {
  return CAPS[key] ?? (CONTROL_KEY.test(key) ? `Ctrl-${key.slice(-1).toUpperCase()}` : key);
}

/**
 * The cap with the player's keys in it. A key that now does something else gives way to one of `alike`, which do the
 * same, or is left out; so the cap may be empty.
 */
export function mappedCap(map: KeyMap, cap: string, alike: readonly string[]): string {
  const pressFor = (key: string): string | undefined =>
    Object.keys(map).find((own) => map[own] === key) ?? (key in map ? undefined : key);
  const pieces = piecesOf(cap).filter(({ text, key }) => key !== undefined || text.length > 1);
  const shown = pieces.map(({ text, key }) => {
    if (key === undefined) return text;
    const pressed = [key, ...(pieces.length === 1 ? alike : [])].map(pressFor).find((each) => each !== undefined);
    return pressed === key ? text : pressed && capOf(pressed);
  });
  return shown.every((text, at) => text === pieces[at].text) ? cap : shown.filter(Boolean).join(' ');
}
