import stringWidth from 'string-width';
import { cutToColumns, hasControl } from '../characters.ts';
import { fail, ok, type Result } from '../result.ts';

export const MAX_NAME_COLUMNS = 24;
/** Combining marks take no columns, so the width alone doesn't bound a name. */
const MAX_NAME_LENGTH = 256;

export type NameProblem = 'comma' | 'control' | 'encoding' | 'tooLong' | 'invisible' | 'taken';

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

/** The name that a new player gets for what they typed. */
export function nameForNewPlayer(typed: string, taken: readonly string[]): Result<string, NameProblem> {
  const name = typed.trim().normalize('NFC');
  if (name === '') return ok(defaultName(taken));
  if (hasControl(name)) return fail('control');
  if (name.includes('\ufffd')) return fail('encoding');
  if (name.includes(',')) return fail('comma');
  if (name.length > MAX_NAME_LENGTH || stringWidth(name) > MAX_NAME_COLUMNS) return fail('tooLong');
  if (stringWidth(name) === 0) return fail('invisible');
  return isTaken(name, taken) ? fail('taken') : ok(name);
}
