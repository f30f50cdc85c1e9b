import { expect, test } from 'vitest';
import { NO_NOTES, placedDigits, withNotes } from '../../engines/toque/hunt.ts';
import { byNotes, bySecret } from '../../engines/toque/standing.ts';

const NOTES = withNotes(NO_NOTES, [
  { digit: 1, note: 'out' },
  { digit: 2, note: 'in' },
  { digit: 2, place: 0, note: 'out' },
  { digit: 7, place: 2, note: 'in' },
]);

test.each([
  [0, 0, 'unknown'],
  [1, 0, 'out'],
  [2, 0, 'toque'],
  [2, 1, 'in'],
  [2, undefined, 'in'],
  [7, 2, 'fama'],
  [7, 3, 'toque'],
  [7, undefined, 'fama'],
])('by the notepad, a %i in place %s is %s', (digit, place, standing) => {
  expect(byNotes(NOTES, 5)(digit, place)).toBe(standing);
});

test('by the secret, a digit is a Fama in its place and on the keypad, and else a Toque or out', () => {
  const standingOf = bySecret('23790');
  expect([standingOf(2, 0), standingOf(2), standingOf(2, 1), standingOf(1, 0)]).toEqual([
    'fama',
    'fama',
    'toque',
    'out',
  ]);
});

test('a place offers its digit only if the notepad has just one there', () => {
  expect(placedDigits(NOTES, 5)).toEqual(['', '', '7', '', '']);
  const twoThere = { ...NOTES, places: [...NOTES.places, { digit: 8, place: 2, note: 'in' }] };
  expect(placedDigits(twoThere, 3)).toEqual(['', '', '']);
});
