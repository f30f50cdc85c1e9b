import truncate from 'cli-truncate';
import stringWidth from 'string-width';
import { cutToColumns, printable } from '../engines/characters.ts';
import { clamp } from '../engines/lists.ts';

/** Outside text, safe to print and at most `columns` wide. */
export function excerpt(text: string, columns: number): string {
  return cutToColumns(printable(text), columns, '…');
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

/** Outside text, safe to print, keeping its end: the part of a path that tells most. */
export function ending(text: string, columns: number): string {
  return truncate(printable(text), columns, { position: 'start' });
}
