import three from './books/3.json';
import four from './books/4.json';
import five from './books/5.json';
import type { Digits, Length } from './digits.ts';

/**
 * The master's guess after each series of answers, starting from 012, 0123 or 01234. A key has one character for each
 * answer.
 */
export type Book = Readonly<Record<string, Digits | undefined>>;

const BOOKS: Readonly<Record<Length, Book>> = { 3: three, 4: four, 5: five };

/** scripts/opening-book.ts computes the books. */
export function bookOf(length: Length): Book {
  return BOOKS[length];
}
