import stringWidth from 'string-width';
import { fail, ok, type Result } from '../result.ts';

export const MAX_NAME_COLUMNS = 24;
/** Combining marks take no columns, so the width alone doesn't bound a name. */
const MAX_NAME_LENGTH = 256;

export type NameProblem = 'comma' | 'control' | 'tooLong' | 'invisible' | 'taken';

/** Controls, line separators, half a surrogate pair, and the marks that reorder the text around them. */
const CONTROLS = /[\p{Cc}\p{Cs}\u2028\u2029\u202a-\u202e\u2066-\u2069]/gu;

export function hasControl(text: string): boolean {
  return text.search(CONTROLS) >= 0;
}

/** Outside text made safe to print: nothing in the result can act on a terminal. */
export function printable(text: string): string {
  return text.replace(CONTROLS, '\ufffd');
}

/** Two names are the same when their keys are: trimmed, composed and case-folded. */
export function nameKey(name: string): string {
  // Going through upper case folds ß and ς too; dotless ı must stay out of it, or it would become i.
  const fold = (part: string): string => part.toLowerCase().toUpperCase().toLowerCase();
  return name.trim().normalize('NFC').split('ı').map(fold).join('ı').normalize('NFC');
}

export function isTaken(name: string, taken: readonly string[]): boolean {
  return taken.map(nameKey).includes(nameKey(name));
}

function firstFree(candidate: (attempt: number) => string, taken: readonly string[]): string {
  const keys = new Set(taken.map(nameKey));
  let attempt = 1;
  while (keys.has(nameKey(candidate(attempt)))) attempt++;
  return candidate(attempt);
}

export function defaultName(taken: readonly string[]): string {
  return firstFree((attempt) => `Jugador ${attempt}`, taken);
}

/** `name` itself if it is free, else `name (2)`, `name (3)`…, cut to `columns` to make room for the suffix. */
export function freeName(name: string, taken: readonly string[], columns = MAX_NAME_COLUMNS): string {
  return firstFree((attempt) => {
    if (attempt === 1) return name;
    const suffix = ` (${attempt})`;
    return cutToColumns(name, columns - suffix.length).trimEnd() + suffix;
  }, taken);
}

/** Made on first use, which the first screen doesn't need, and kept: a prompt splits text on every key. */
let segmenter: Intl.Segmenter | undefined;

export function graphemes(text: string): string[] {
  segmenter ??= new Intl.Segmenter();
  return Array.from(segmenter.segment(text), ({ segment }) => segment);
}

export function cutToColumns(text: string, columns: number): string {
  let kept = '';
  // A name from a file can be very long, and splitting it all would be slow.
  for (const grapheme of graphemes(text.slice(0, MAX_NAME_LENGTH))) {
    if (stringWidth(kept + grapheme) > columns) break;
    kept += grapheme;
  }
  return kept;
}

/** The name that a new player gets for what they typed. */
export function nameForNewPlayer(typed: string, taken: readonly string[]): Result<string, NameProblem> {
  const name = typed.trim().normalize('NFC');
  if (name === '') return ok(defaultName(taken));
  if (hasControl(name)) return fail('control');
  if (name.includes(',')) return fail('comma');
  if (name.length > MAX_NAME_LENGTH || stringWidth(name) > MAX_NAME_COLUMNS) return fail('tooLong');
  if (stringWidth(name) === 0) return fail('invisible');
  return isTaken(name, taken) ? fail('taken') : ok(name);
}
