import fc from 'fast-check';
import { expect, test } from 'vitest';
import { cutToColumns } from '../../engines/characters.ts';
import { defaultName, freeName, nameForNewPlayer } from '../../engines/players/names.ts';
import { formatSave, parseSave } from '../../engines/players/save-text.ts';
import { decodeText } from '../../src/persistence/decode-text.ts';
import { BOARD, must, saveText } from '../support/boards.ts';

const CLEAN = saveText('Ana,1240,12,7,288,4', BOARD, [1]);
const of25 = (item) => fc.array(item, { minLength: 25, maxLength: 25 });

test('any save survives a write and a read', () => {
  const number = fc.maxSafeNat();
  const tile = fc.record({
    value: fc.nat(3),
    up: fc.boolean(),
    marks: fc.array(fc.boolean(), { minLength: 4, maxLength: 4 }),
  });
  const table = of25(tile).map((tiles) => {
    const playable = tiles
      .with(7, { ...tiles[7], value: 2, up: false })
      .map((each) => ({ ...each, up: each.up && each.value > 0 }));
    return {
      board: playable.map(({ value }) => value),
      faceUp: playable.map(({ up }) => up),
      marks: playable.map(({ up, marks }) => marks.map((mark) => mark && !up)),
    };
  });
  const name = fc
    .string({ unit: 'grapheme', maxLength: 10 })
    .map((typed) => nameForNewPlayer(typed, []))
    .filter(({ ok }) => ok)
    .map(must);
  const totals = fc.record({
    coins: number,
    played: number,
    won: number,
    record: number,
    highestLevel: fc.integer({ min: 1, max: 8 }),
  });
  fc.assert(
    fc.property(fc.record({ name, totals, table: fc.option(table) }), (save) => {
      expect(must(parseSave(decodeText(Buffer.from(formatSave(save)))))).toEqual(save);
    }),
    { numRuns: 150 },
  );
});

test('the format is written to the letter', () => {
  const text = CLEAN.replace('False.O.False.False.False.False', 'False.O.True.False.True.False');
  const save = must(parseSave(text));
  expect(save.table.marks[0]).toEqual([true, false, true, false]);
  expect(save.totals).toEqual({ coins: 1240, played: 12, won: 7, record: 288, highestLevel: 4 });
  expect(formatSave(save)).toBe(text);
});

test('any bytes, and any mangled save, give a value or a coded error', () => {
  const splice = fc.tuple(
    fc.nat(CLEAN.length),
    fc.nat(40),
    fc.string({ unit: fc.constantFrom(...',;.\n\r 09OoTé\0\x1b-'), maxLength: 6 }),
  );
  const mangled = fc
    .array(splice, { maxLength: 3 })
    .map((edits) =>
      Buffer.from(edits.reduce((text, [at, cut, put]) => text.slice(0, at) + put + text.slice(at + cut), CLEAN)),
    );
  fc.assert(
    fc.property(
      fc.oneof(
        mangled,
        fc.uint8Array().map((bytes) => Buffer.from(bytes)),
      ),
      (bytes) => {
        const result = parseSave(decodeText(bytes));
        if (result.ok) expect(must(parseSave(formatSave(result.value)))).toEqual(result.value);
        else expect(result.error).toMatchObject({ kind: expect.any(String), line: expect.any(Number) });
      },
    ),
    { numRuns: 1000 },
  );
});

test.each([
  ['', { kind: 'empty' }],
  ['Ana,1,2,3\nFalse', { kind: 'fieldCount', count: 4, line: 1 }],
  [' ,1,2,1,1,1\nFalse', { kind: 'noName' }],
  ['A\x1b[2Jna,1,2,1,1,1\nFalse', { kind: 'controlInName' }],
  ['\nAna,-5,2,1,1,1\nFalse', { kind: 'notANumber', field: 'coins', line: 2 }],
  ['Ana,1.240,2,1,1,1\nFalse', { kind: 'notANumber', field: 'coins' }],
  ['Ana,1,2,1,9007199254740992,1\nFalse', { kind: 'numberTooLarge', field: 'record' }],
  ['Ana,1,2,1,1,9\nFalse', { kind: 'noSuchLevel' }],
  ['Ana,1,2,1,1,1\n', { kind: 'noRoundLine', line: 2 }],
  ['Ana,1,2,1,1,1\nyes', { kind: 'notAFlag', text: 'yes' }],
  ['Ana,1,2,1,1,1\nTrue', { kind: 'noBoard', line: 3 }],
  [CLEAN.replace(';', ','), { kind: 'rowCount', count: 4 }],
  [CLEAN.replace('False.O.False.False.False.False,', ''), { kind: 'tileCount', row: 1, count: 4 }],
  [CLEAN.replace('.3.', '.4.'), { kind: 'tileValue', tile: 24, text: '4', line: 3 }],
  [CLEAN.replace('.3.False', '.3.Maybe'), { kind: 'tileFlag', tile: 24, text: 'Maybe' }],
  [CLEAN.replace('.3.False', '.3'), { kind: 'tileParts', tile: 24 }],
  [`${CLEAN}more`, { kind: 'extraLine', line: 4 }],
])('damaged save %# is refused with its cause', (text, error) => {
  expect(parseSave(text).error).toMatchObject(error);
});

test('the default name takes the lowest number not in use', () => {
  expect(defaultName(['pepito', 'jugador 1', 'juangu_is_real', 'marco'])).toBe('Jugador 2');
  expect(must(nameForNewPlayer('  ', ['Jugador 2']))).toBe('Jugador 1');
});

test.each([
  [' JOSE\u0301 ', 'taken'],
  ['STRASSE', 'taken'],
  ['a,b', 'comma'],
  ['Jos\ufffd', 'encoding'],
  ['a\x07b', 'control'],
  ['a\u202eb', 'control'],
  ['x'.repeat(25), 'tooLong'],
  ['李'.repeat(13), 'tooLong'],
  ['\u200b', 'invisible'],
  ['李'.repeat(12), undefined],
  ['Jose', undefined],
  ['Yildiz', undefined],
])('the name %j: %s', (typed, problem) => {
  expect(nameForNewPlayer(typed, ['José', 'Straße', 'Yıldız']).error).toBe(problem);
});

test('a suffix keeps a name within its columns', () => {
  expect(freeName('Ana', ['ana', 'Ana (2)'])).toBe('Ana (3)');
  expect(freeName('x'.repeat(24), ['x'.repeat(24)])).toBe(`${'x'.repeat(20)} (2)`);
});

test.each([
  ['李李李李', 4, '李…'],
  ['李李李李', 5, '李李…'],
  ['a👨‍👩‍👧👨‍👩‍👧b', 5, 'a👨‍👩‍👧…'],
  ['e\u0301'.repeat(4), 3, 'e\u0301e\u0301…'],
  ['Ana', 3, 'Ana'],
])('%s cut to %i columns is %s', (text, columns, kept) => {
  expect(cutToColumns(text, columns, '…')).toBe(kept);
});

const NAMES_OF_1252 = ['Ana', 'François', 'Ñandú', 'Øyvind', 'OTTO', 'BMO José', 'MZ', '# coding: utf-16', '+AGE-'];
const inUtf16 = (text) => Buffer.from(text, 'utf16le');

test.each([
  ['UTF-8', (text) => Buffer.from(text), ['李', '😀', 'Дима']],
  ['UTF-8 with a BOM', (text) => Buffer.from(`\ufeff${text}`), ['李', '😀', 'Дима']],
  ['UTF-16', (text) => inUtf16(`\ufeff${text}`), ['李', '😀', 'Дима']],
  ['big-endian UTF-16', (text) => inUtf16(`\ufeff${text}`).swap16(), ['李', '😀', 'Дима']],
  ['UTF-16 without a BOM', inUtf16, []],
  ['big-endian UTF-16 without a BOM', (text) => inUtf16(text).swap16(), []],
  ['Windows-1252', (text) => Buffer.from(text, 'latin1'), []],
])('names in %s read right, with a board and without', (_, encode, more) => {
  const saves = [...NAMES_OF_1252, ...more].flatMap((name) =>
    [BOARD, null].map((board) => saveText(`${name},5,1,1,5,2`, board)),
  );
  expect(saves.map((text) => decodeText(encode(text)))).toEqual(saves);
});
