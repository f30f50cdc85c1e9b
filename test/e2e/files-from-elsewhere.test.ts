import fs from 'node:fs';
import path from 'node:path';
import { expect, test } from 'vitest';
import { BOARD, saveText } from '../support/boards.ts';
import { tempFolder } from '../support/folders.ts';
import { trigal } from '../support/program.ts';

const LINE_1 = 'José’s €,1240,12,7,288,1';
const CLEAN = saveText(LINE_1, BOARD, [1]);
const FOREIGN = saveText(LINE_1, '33333-11111-11111-11111-1111O');

test.each([
  ['CRLF', CLEAN.replaceAll('\n', '\r\n')],
  ['CR, with no final newline', CLEAN.trim().replaceAll('\n', '\r')],
  ['a BOM and blank lines', `\ufeff\n${CLEAN.replaceAll('\n', '\n \n')}`],
  ['UTF-16', Buffer.from(`\ufeff${CLEAN}`, 'utf16le')],
  ['big-endian UTF-16 without a BOM', Buffer.from(CLEAN, 'utf16le').swap16()],
  ['Windows-1252', Buffer.from(CLEAN.replace('’', '\x92').replace('€', '\x80'), 'latin1')],
  ['spaces around separators', CLEAN.replace(/[,;.]/g, ' $& ')],
  ['trailing separators', CLEAN.replaceAll(';', ',;').replace('\n', ',\n').replace(/\n$/, ';\n')],
  ['a header line', `name,coins,rounds played,rounds won,record,highest level\n${CLEAN}`],
  [
    'other cases, o, and level 0',
    CLEAN.replaceAll('True', 'TRUE')
      .replaceAll('False', 'false')
      .replace('.O.', '.o.')
      .replace('.O.', '.0.')
      .replace('288,1', '288,0'),
  ],
  ['commas in the name', CLEAN.replace('José', 'Pérez, José'), CLEAN.replace('José', 'Pérez, José')],
  ['a board that is never dealt', FOREIGN, FOREIGN],
  ['False with a leftover board', CLEAN.replace('\nTrue\n', '\nFalse\n'), saveText(LINE_1)],
  ['True with a lost board', saveText(LINE_1, BOARD, [0]), saveText(LINE_1)],
  ['True with a won board', saveText(LINE_1, BOARD, [1, 2, 16, 24]), saveText(LINE_1)],
])('%s: shown, imported, or dropped into saves/', (_, content, expected = CLEAN) => {
  const dropped = tempFolder({ 'from python.TXT': content });
  const file = path.join(dropped.saves, 'from python.TXT');
  expect(trigal(dropped, ['players', 'show', file])).toEqual({ status: 0, stdout: expected, stderr: '' });
  expect(trigal(dropped, ['players', 'export', expected.split(',1240')[0]]).stdout).toBe(expected);
  const imported = tempFolder();
  expect(trigal(imported, ['players', 'import', file]).status).toBe(0);
  expect(imported.names('saves').map((name) => imported.read(name))).toEqual([expected]);
  expect(fs.readFileSync(file)).toEqual(Buffer.from(content));
});

test.each([
  [CLEAN.replace('.3.', '.7.'), 'bad.txt, line 3: tile E5 has the value "7"'],
  [CLEAN.replace('1240', '9007199254740993'), 'bad.txt, line 1: field "coins" is "9007199254740993", too large'],
  [CLEAN + '\n'.repeat(65_536), 'bad.txt is over 64 KiB'],
  ['PK\x03\x04\0\0', 'bad.txt is not text'],
])('damaged file %# gets its cause, and stays as it is', (content, message) => {
  const folder = tempFolder({ 'bad.txt': content });
  for (const verb of ['show', 'import']) {
    expect(trigal(folder, ['players', verb, path.join(folder.saves, 'bad.txt')])).toEqual({
      status: 1,
      stdout: '',
      stderr: expect.stringContaining(message),
    });
  }
  expect(JSON.parse(trigal(folder, 'players list --json').stdout)).toEqual([
    { name: 'bad', file: 'bad.txt', damaged: true, error: expect.stringContaining(message) },
  ]);
  expect([folder.names('saves'), folder.read('bad.txt')]).toEqual([['bad.txt'], content]);
});
