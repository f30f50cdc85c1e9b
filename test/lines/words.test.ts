import { expect, test } from 'vitest';
import { phrasesOf } from '../../common/commands.ts';
import { CATALOGUES } from '../../common/messages/index.ts';
import { parseMove } from '../../engines/rpsls/moves.ts';
import { commandIn, wordsOf } from '../../src/core/words.ts';
import { tilesIn, valuesIn } from '../../src/features/voltorb/voice.ts';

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
  ['¿Por qué B3?', 'why', 'b3'],
  ['marker', undefined, undefined],
])('%j is the command %s', (line, name, rest) => {
  const [found, after] = commandIn(wordsOf(line), [{ id: 'mark' }, { id: 'markRow' }, { id: 'why' }]) ?? [];
  expect([found?.id, after]).toEqual([name, rest]);
});

test('no command’s word is a hand', () => {
  const phrases = Object.values(CATALOGUES).flatMap((t) =>
    Object.keys(t.commands).flatMap((id) => (id === 'yes' || id === 'no' ? [] : phrasesOf(t, id))),
  );
  expect(phrases.filter((phrase) => parseMove(phrase) !== undefined)).toEqual([]);
});
