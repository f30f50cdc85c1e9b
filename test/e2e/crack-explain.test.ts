import { expect, test } from 'vitest';
import { tempFolder } from '../support/folders.ts';
import { trigal } from '../support/program.ts';

test('crack --explain prints the steps before the guess', () => {
  const { stdout } = trigal(tempFolder(), 'crack --lang en --explain 12345=2/1 12367=0/1');
  expect(stdout).toMatch(
    /^1\. 12345 has three of the digits, and 12367 only one\. So 4 and 5 are in, and 6 and 7 are out\.\n2\. /,
  );
  expect(stdout).toMatch(/Nothing more follows from these answers\.\n\nSecrets left: \d+\nNext guess: \d{5}\n$/);
});

test('a batch line asks for steps with "explain", whose answers and places count from 1', () => {
  const log = [
    ['1234', 1, 2],
    ['1235', 1, 1],
  ];
  const lines = [true, false, undefined, 'maybe'].map((explain) => JSON.stringify({ log, digits: 4, explain }));
  const { stdout } = trigal(tempFolder(), 'crack --lang en --batch', lines.join('\n'));
  const [explained, plain, unasked, bad] = stdout
    .trim()
    .split('\n')
    .map((line) => JSON.parse(line));
  expect(explained.steps).toContainEqual({
    rule: 'compare-famas',
    answers: [1, 2],
    facts: [{ digit: 4, place: 4, note: 'in' }],
  });
  expect([Object.keys(plain), unasked]).toEqual([['remaining', 'guess'], plain]);
  expect(bad.error).toContain('"explain"');
});

test('a digit that is placed before it is known to be in is given as both', () => {
  const { steps } = JSON.parse(trigal(tempFolder(), 'crack --explain --json --digits 4 1234=0/2 1243=2/0').stdout);
  const facts = steps.flatMap((step) => step.facts);
  const placed = facts.filter(({ place, note }) => place && note === 'in');
  expect(placed).not.toEqual([]);
  for (const { digit } of placed) expect(facts).toContainEqual({ digit, note: 'in' });
});
