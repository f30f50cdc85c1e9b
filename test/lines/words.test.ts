import { expect, test } from 'vitest';
import { CATALOGUES } from '../../common/messages/index.ts';
import { parseMove } from '../../engines/rpsls/moves.ts';
import { commandIn, tilesIn, valuesIn, wordsOf } from '../../src/plain/words.ts';

test.each(['B3', ' b3\r', 'b 3', '3B', 'Ｂ３', 'B3.'])('%j is the tile B3', (line) => {
  expect(tilesIn(wordsOf(line))).toEqual([11]);
});

test.each(['A3 B3 C3', 'a3, b3, c3', 'a 3 b 3 c 3', '3a 3b C3'])('%j is three tiles', (line) => {
  expect(tilesIn(wordsOf(line))).toEqual([10, 11, 12]);
});

test.each(['B33', 'F1', 'B6', 'B3 F4', 'B3 C', ''])('%j is no tiles', (line) => {
  expect(tilesIn(wordsOf(line))).toBeNull();
});

test('marks are symbols or the word Voltorb, each once', () => {
  expect(['o 1', '01', 'voltorb 1 1', '4', ''].map(valuesIn)).toEqual([[0, 1], [0, 1], [0, 1], null, null]);
});

test.each([
  ['MARK row 3', 'markRow', '3'],
  ['marcar B3 O', 'mark', 'b3 o'],
  ['¿Por qué B3?', 'whyTile', 'b3'],
  ['marker', undefined, undefined],
])('%j is the command %s', (line, name, rest) => {
  const [found, after] = commandIn(wordsOf(line), [{ name: 'mark' }, { name: 'markRow' }, { name: 'whyTile' }]) ?? [];
  expect([found?.name, after]).toEqual([name, rest]);
});

test('a command’s words are written as they are compared, and none is a hand', () => {
  const phrases = Object.values(CATALOGUES).flatMap(({ commands }) =>
    Object.entries(commands).flatMap(([name, [words]]) => (name === 'yes' || name === 'no' ? [] : words.split(', '))),
  );
  expect(phrases.filter((phrase) => wordsOf(phrase) !== phrase || parseMove(phrase) !== undefined)).toEqual([]);
});
