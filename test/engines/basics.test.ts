import { expect, test } from 'vitest';
import { graphemes, hasControl, parseAmount, plainly, printable } from '../../engines/characters.ts';
import { clamp, cycle, indexOfMin, isOneOf, mapValues, range } from '../../engines/lists.ts';
import { roll, shuffled } from '../../engines/random.ts';
import { playAll } from '../../engines/record.ts';
import { fail, ok } from '../../engines/result.ts';
import { seeded } from '../support/boards.ts';

test('text from outside is printed with nothing that could act on a terminal', () => {
  expect(printable('a\x1b[2J\u202eñ\ud800')).toBe('a\ufffd[2J\ufffdñ\ufffd');
  expect(['\x07a', 'a\u2028', 'ñ 李'].map(hasControl)).toEqual([true, true, false]);
});

test('a letter with its accent, or a joined emoji, is one character', () => {
  expect(graphemes('e\u0301👨‍👩‍👧a')).toEqual(['e\u0301', '👨‍👩‍👧', 'a']);
});

test('what is typed is read apart from its width, its case, its kind of dash or comma and the space around it', () => {
  expect(plainly(' Ｂ３–4−5、6 ')).toBe('b3-4-5,6');
});

test.each([
  ['6666', 6666],
  ['6,666', 6666],
  ['6.666', 6666],
  [' 10 000 ', 10_000],
  ['1,000,000', 1_000_000],
  ['6.5', null],
  ['6666,666', null],
  ['-5', null],
  ['5x', null],
  ['', null],
])('the amount %j is %s', (typed, amount) => {
  expect(parseAmount(typed)).toBe(amount);
});

test('a list is cycled in both directions', () => {
  const items = ['a', 'b', 'c'];
  expect([cycle(items, 'a'), cycle(items, 'c'), cycle(items, 'a', -1)]).toEqual(['b', 'a', 'c']);
});

test('the first of the lowest numbers is the one found', () => {
  expect(indexOfMin([7, 1, 8, 1])).toBe(1);
});

test('a number is clamped at both ends', () => {
  expect([0, 2, 9].map((number) => clamp(number, 1, 3))).toEqual([1, 2, 3]);
});

test('a value is one of the options only if it is the same', () => {
  expect([2, '2'].map((value) => isOneOf([1, 2], value))).toEqual([true, false]);
});

test('a record’s values are changed under the same keys', () => {
  expect(mapValues({ a: 1, b: 2 }, (value) => -value)).toEqual({ a: -1, b: -2 });
});

test('a record stops at its first refused move', () => {
  const add = (total, move) => (move < 0 ? fail(move) : ok(total + move));
  expect([playAll(0, [1, 2], add), playAll(0, [1, -2, -3, 4], add)]).toEqual([ok(3), fail(-2)]);
});

test('a seed rolls the same numbers in every release', () => {
  expect(
    seeded(2 ** 40 + 7, (dice) => [dice(1000), dice(1000), shuffled(range(6), dice).join('')]),
  ).toMatchInlineSnapshot(`
    [
      99,
      251,
      "542301",
    ]
  `);
});

test('dice go on from the state that they were left in', () => {
  const start = [1, 2, 3, 4];
  const [first, state] = roll(start, (dice) => dice(1000));
  expect([first, roll(state, (dice) => dice(1000))[0]]).toEqual(roll(start, (dice) => [dice(1000), dice(1000)])[0]);
});

test('a word that would favour the low faces is rolled again', () => {
  // The first word is the sum of the state's first, second and last. Only 2³² − 1 is past the last whole set of three.
  const wordsUsed = (word) => roll([word, 0, 0, 0], (dice) => dice(3))[1][3];
  expect([2 ** 32 - 2, 2 ** 32 - 1].map(wordsUsed)).toEqual([1, 2]);
});
