import { range } from '../engines/lists.ts';
import { type Bitmap, halfBlocks } from './PixelArt.tsx';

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
