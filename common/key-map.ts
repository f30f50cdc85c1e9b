/** The player's own keys, from the settings file. Keys are named here as in the key tables. */

import { hasControl, plainly } from '../engines/characters.ts';
import type { KeyMapProblem } from '../engines/players/problems.ts';
import { fail, ok, type Result } from '../engines/result.ts';
import { CAPS, type Key, type KeyName, piecesOf } from './keys.ts';

/** From the key that is pressed to the key that it acts as. */
export type KeyMap = Readonly<Record<string, string>>;

/** Quit, suspend and redraw must always work, so these can't be mapped. */
const RESERVED = ['ctrl-c', 'ctrl-z', 'ctrl-l'];
/** Terminals send Ctrl-H, I, J and M as Backspace, Tab and Enter. */
const CONTROL_KEY = /^ctrl-[a-gkln-z]$/;
/** What Ink's menu must be sent for these. */
const WIDGET_TEXTS: KeyMap = { up: '\x1b[A', down: '\x1b[B', enter: '\r' };

const isCharacter = (key: string): boolean => [...key].length === 1;

/** Finds a key by its name or its printed cap, ignoring case. */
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
 * Rewrites a cap to show the keys that this player presses. A key mapped to something else is replaced by one of
 * `alike`, the other keys for the same action, or is left out. So the result may be empty.
 */
export function mappedCap(map: KeyMap, cap: string, alike: readonly string[]): string {
  if (Object.keys(map).length === 0) return cap;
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
