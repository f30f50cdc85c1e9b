import truncate from 'cli-truncate';
import stringWidth from 'string-width';
import { cutToColumns, printable } from '../engines/characters.ts';
import { clamp } from '../engines/lists.ts';

/** Makes untrusted text safe to print, and cuts it to `columns`. */
export function excerpt(text: string, columns: number): string {
  return cutToColumns(printable(text), columns, '…');
}

/** Like `excerpt`, but drops whole words, and the punctuation before them. */
export function firstWords(text: string, columns: number): string {
  if (stringWidth(text) <= columns) return excerpt(text, columns);
  return excerpt(text, columns).replace(/[\s,:·]+\S*…$/, '…');
}

export function padEnd(text: string, columns: number): string {
  return text + ' '.repeat(Math.max(0, columns - stringWidth(text)));
}

export function centred(text: string, columns: number): string {
  const spare = Math.max(0, columns - stringWidth(text));
  return ' '.repeat(Math.floor(spare / 2)) + text + ' '.repeat(Math.ceil(spare / 2));
}

/** Where a window of `rows` starts in a list of `length`, keeping `focus` near its middle. */
export function windowStart(length: number, rows: number, focus: number): number {
  return clamp(focus - Math.floor(rows / 2), 0, Math.max(0, length - rows));
}

/** Like `excerpt`, but keeps the end, which is the useful part of a path. */
export function ending(text: string, columns: number): string {
  return truncate(printable(text), columns, { position: 'start' });
}
