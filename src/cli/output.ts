import { once } from 'node:events';
import { printable } from '../../engines/characters.ts';

/** Prints a result. Waits while a slow reader catches up, so that endless output is not held in memory. */
export async function print(text: string): Promise<void> {
  if (!process.stdout.write(`${text}\n`)) await once(process.stdout, 'drain');
}

/** Prints a one-line message. It may quote the user's input, so nothing in it is let act on the terminal. */
export function warn(message: string): void {
  process.stderr.write(`${printable(message)}\n`);
}

/** `warn` for a stream of input, which waits for a slow reader as `print` does. One that has gone is no matter. */
export async function warnInTurn(message: string): Promise<void> {
  warn(message);
  if (process.stderr.writableNeedDrain) await once(process.stderr, 'drain').catch(() => {});
}

/** JSON leaves some control characters as they are, and file names can hold them. */
export function toJson(value: unknown): string {
  const escaped = (char: string): string => `\\u${char.charCodeAt(0).toString(16).padStart(4, '0')}`;
  return JSON.stringify(value).replace(/[\x7f-\uffff]/g, (char) => (printable(char) === char ? char : escaped(char)));
}
