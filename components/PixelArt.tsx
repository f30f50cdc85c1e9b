import { Text } from 'ink';
import { memo, type ReactElement } from 'react';
import { range } from '../engines/lists.ts';
import type { Picture, Span } from './picture.ts';

/** Rows of pixels, two to a line of text. `.` is clear. */
export type Bitmap = readonly string[];

/** From its rows, with a space between each two. */
export const bitmapOf = (rows: string): Bitmap => rows.split(/\s+/);

/** So many times as large. A scale such as 1.5 doubles every other pixel. */
export function enlarged(bitmap: Bitmap, scale: number): Bitmap {
  const stretched = <T,>(items: ArrayLike<T>): T[] =>
    range(Math.floor(items.length * scale)).map((index) => items[Math.floor(index / scale)]);
  return stretched(bitmap).map((row) => stretched(row).join(''));
}

function halfBlock(top: string, bottom: string): string {
  if (top === '.') return bottom === '.' ? ' ' : '▄';
  return bottom === '.' ? '▀' : '█';
}

/** A bitmap of one colour as lines of half blocks. */
export function halfBlocks(bitmap: Bitmap): string[] {
  return range(Math.ceil(bitmap.length / 2)).map((line) =>
    [...bitmap[2 * line]].map((top, column) => halfBlock(top, bitmap[2 * line + 1]?.[column] ?? '.')).join(''),
  );
}

/** A bitmap in colours, by its letters. A capital is written as itself, over two pixels of the colour below it. */
export function inColours(bitmap: Bitmap, palette: Readonly<Record<string, string | undefined>>): Picture {
  const cellOf = (top: string, bottom: string): Span => {
    const background = palette[bottom];
    if (/[A-Z]/.test(top)) return { text: top, bold: true, colour: palette[top], background };
    return palette[top] === background ? { text: ' ', background } : { text: '▀', colour: palette[top], background };
  };
  return range(bitmap.length >> 1).map((line) =>
    inRuns([...bitmap[2 * line]].map((top, column) => cellOf(top, bitmap[2 * line + 1][column]))),
  );
}

/** Joins neighbours of one style, since each change of style costs a frame time. */
function inRuns(cells: readonly Span[]): Span[] {
  const runs: Span[] = [];
  for (const cell of cells) {
    const last = runs.at(-1);
    const isSame =
      last && last.colour === cell.colour && last.background === cell.background && last.bold === cell.bold;
    if (isSame) runs[runs.length - 1] = { ...last, text: last.text + cell.text };
    else runs.push(cell);
  }
  return runs;
}

export const PixelArt = memo(
  ({ bitmap, colour }: { readonly bitmap: Bitmap; readonly colour?: string }): ReactElement => (
    <Text color={colour}>{halfBlocks(bitmap).join('\n')}</Text>
  ),
);

/** 0 to 9, five pixels tall. */
const DIGITS: readonly Bitmap[] = [
  ['###', '#.#', '#.#', '#.#', '###'],
  ['.#.', '##.', '.#.', '.#.', '###'],
  ['###', '..#', '###', '#..', '###'],
  ['###', '..#', '.##', '..#', '###'],
  ['#.#', '#.#', '###', '..#', '..#'],
  ['###', '#..', '###', '..#', '###'],
  ['###', '#..', '###', '#.#', '###'],
  ['###', '..#', '..#', '..#', '..#'],
  ['###', '#.#', '###', '#.#', '###'],
  ['###', '#.#', '###', '..#', '###'],
];

/** A whole number, with a blank row on top so that its height is even. */
export function bitmapOfNumber(digits: string): Bitmap {
  const rows = range(DIGITS[0].length).map((row) => [...digits].map((digit) => DIGITS[Number(digit)][row]).join('.'));
  return ['.'.repeat(rows[0].length), ...rows];
}

/** The text as three lines. Digits are drawn large, and other characters go on the middle line. */
export function withLargeDigits(text: string): string[] {
  const parts = text.split(/(\d+)/).map((part, index) => {
    const blank = ' '.repeat(part.length);
    return index % 2 === 1 ? halfBlocks(bitmapOfNumber(part)) : [blank, part, blank];
  });
  return range(3).map((line) => parts.map((part) => part[line]).join(''));
}
