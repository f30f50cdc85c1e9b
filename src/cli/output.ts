import { once } from 'node:events';
import { printable } from '../../engines/characters.ts';

/** Prints a result. Waits while a slow reader catches up, so that endless output is not held in memory. */
export async function print(text: string): Promise<void> {
  if (!process.stdout.write(`${text}\n`)) await once(process.stdout, 'drain');
}

/**
 * Prints a one-line message on standard error. Control characters are replaced, since it may quote the user's input.
 */
export function warn(message: string): void {
  process.stderr.write(`${printable(message)}\n`);
}

/** As `warn`, but waits for a slow reader, as `print` does. A closed standard error is ignored. */
export async function warnInTurn(message: string): Promise<void> {
  warn(message);
  if (process.stderr.writableNeedDrain) await once(process.stderr, 'drain').catch(() => {});
}

/**
 * JSON with every control character escaped, or else all that is not ASCII. JSON.stringify leaves some controls as they
 * are, and file names can hold them.
 */
export function toJson(value: unknown, characters: 'printable' | 'ascii' = 'printable'): string {
  const escaped = (char: string): string => `\\u${char.charCodeAt(0).toString(16).padStart(4, '0')}`;
  return JSON.stringify(value).replace(/[\x7f-\uffff]/g, (char) =>
    characters === 'printable' && printable(char) === char ? char : escaped(char),
  );
}
