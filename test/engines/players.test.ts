import { expect, test } from 'vitest';
import { filterListings, rank } from '../../engines/players/listing.ts';
import { freeName, isTaken, nameForNewPlayer } from '../../engines/players/names.ts';
import { parseSave } from '../../engines/players/save-text.ts';
import { BOARD, must, saveText } from '../support/boards.ts';

const CLEAN = saveText('Ana,1240,12,7,288,4', BOARD, [1]);
const listing = (name, file, totals = '0,0,0,0,1') => ({ name, file, save: parseSave(saveText(`${name},${totals}`)) });

test.each([
  ['CRLF', CLEAN.replaceAll('\n', '\r\n')],
  ['CR', CLEAN.replaceAll('\n', '\r')],
  ['blank lines and lines of separators', `\n${CLEAN.replaceAll('\n', '\n ,; \n')}`],
  ['spaces around separators', CLEAN.replace(/[,;.]/g, ' $& ')],
  ['separators at the ends of lines', CLEAN.replaceAll('\n', ', ;\n')],
  ['a header', `name,coins,played,won,record,level\n${CLEAN}`],
  ['other cases', CLEAN.replaceAll('True', 'TRUE').replaceAll('False', 'false').replaceAll('.O.', '.o.')],
  ['0 for a Voltorb', CLEAN.replaceAll('.O.', '.0.')],
  ['wide characters', CLEAN.replaceAll('2', '２').replaceAll('True', 'Ｔｒｕｅ')],
  ['a mark on a face-up tile', CLEAN.replace('True.2.False', 'True.2.True')],
])('a save with %s is the same as the clean one', (_, text) => {
  expect(must(parseSave(text))).toEqual(must(parseSave(CLEAN)));
});

test('a name in a save may have commas, and a highest level of 0 is 1', () => {
  expect(must(parseSave('Paz, Ana,5,4,3,2,0\nFalse'))).toEqual({
    name: 'Paz, Ana',
    totals: { coins: 5, played: 4, won: 3, record: 2, highestLevel: 1 },
    table: null,
  });
});

test.each([
  ['False above a leftover board', CLEAN.replace('\nTrue\n', '\nFalse\n')],
  ['a board that is lost', saveText(undefined, BOARD, [0])],
  ['a board that is cleared', saveText(undefined, BOARD, [1, 2, 16, 24])],
])('a save with %s has no round waiting', (_, text) => {
  expect(must(parseSave(text)).table).toBeNull();
});

test.each([
  ['Ana,a,b,c,d,e\nFalse', { kind: 'notANumber', field: 'coins', text: 'a', line: 1 }],
  ['Ana,a,b,c,d,e', { kind: 'notANumber', field: 'coins', text: 'a', line: 1 }],
  [`Ana,1,2,3,4,e\n${CLEAN}`, { kind: 'notANumber', field: 'highestLevel', text: 'e', line: 1 }],
  [`a,b,c,d,e\n${CLEAN}`, { kind: 'fieldCount', count: 5, line: 1 }],
  ['Ana,1,2,1,1,1\r\n\r\nuntrue', { kind: 'notAFlag', text: 'untrue', line: 3 }],
  ['Ana,1,2,1,1,1\n falsely ', { kind: 'notAFlag', text: 'falsely', line: 2 }],
  ['Ana,1,2,1,1,1\nTr,ue', { kind: 'notAFlag', text: 'Tr,ue', line: 2 }],
])('what only looks like a header or a flag is refused (%#)', (text, error) => {
  expect(parseSave(text).error).toEqual(error);
});

test('a new name is trimmed and composed, and may fill its 24 columns', () => {
  expect(must(nameForNewPlayer(' Jose\u0301 ', []))).toBe('José');
  expect(must(nameForNewPlayer('x'.repeat(24), []))).toHaveLength(24);
});

test('a name of 256 characters is the longest, however narrow', () => {
  const problemWith = (marks) => nameForNewPlayer(`x${'\u0301'.repeat(marks)}`, []).error;
  expect([255, 256].map(problemWith)).toEqual([undefined, 'tooLong']);
});

test('names are compared without the space around them, and with their dotless ı', () => {
  expect([' ana ', 'Yldz', 'yıldız'].map((name) => isTaken(name, ['Ana', 'Yıldız']))).toEqual([true, false, true]);
});

test('a free name is kept, and one cut for its suffix loses the space at the cut', () => {
  expect([freeName('Ana', ['Eva']), freeName('Ana Paz Gil', ['Ana Paz Gil'], 8)]).toEqual(['Ana', 'Ana (2)']);
});

test.each([
  ['', ['José', 'Ana']],
  [' JOSE', ['José']],
  ['aná', ['Ana']],
  ['pepe', ['José']],
  ['z', []],
])('the filter %j looks at names and files, whatever their accents or case', (filter, names) => {
  const listings = [listing('José', 'pepe.txt'), listing('Ana', 'a.txt')];
  expect(filterListings(listings, filter).map(({ name }) => name)).toEqual(names);
});

test('the ranking goes by coins and then by record, and leaves out damaged saves', () => {
  const ranked = rank([
    listing('Ana', 'a.txt', '10,1,1,9,1'),
    listing('Bea', 'b.txt', 'damaged'),
    listing('Ciro', 'c.txt', '20,1,1,5,1'),
    listing('Dora', 'd.txt', '20,1,1,6,1'),
    listing('Eva', 'e.txt', '5,1,1,5,1'),
  ]);
  expect(ranked.map(({ file }) => file)).toEqual(['d.txt', 'c.txt', 'a.txt', 'e.txt']);
});
