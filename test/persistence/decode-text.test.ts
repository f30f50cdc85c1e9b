import { describe, expect, test } from 'vitest';
import { decodeText } from '../../src/persistence/decode-text.ts';
import { saveIn } from '../../src/persistence/save-files.ts';
import { BOARD, saveText } from '../support/boards.ts';

const MOSTLY_DIGITS = 'Ana,123456,1200,700,2888,8';

// The limit that docs/saves.md states.
describe.each([
  ['little', (text) => Buffer.from(text, 'utf16le')],
  ['big', (text) => Buffer.from(text, 'utf16le').swap16()],
])('%s-endian UTF-16', (_, encode) => {
  test.each([MOSTLY_DIGITS, '李明,1240,12,7,288,4'])('%s is read with a BOM or a board, else refused', (line) => {
    expect(decodeText(encode(`\ufeff${saveText(line)}`))).toBe(saveText(line));
    expect(decodeText(encode(saveText(line, BOARD)))).toBe(saveText(line, BOARD));
    expect(saveIn(encode(saveText(line)), 'Ana.txt').error).toEqual({ kind: 'notText', file: 'Ana.txt' });
  });

  test('a short save with few digits needs no BOM, in any script', () => {
    const saves = ['Ana', '李明', 'Иван'].map((name) => saveText(`${name},0,0,0,0,1`));
    expect(saves.map((save) => decodeText(encode(save)))).toEqual(saves);
  });
});

test.each(['utf8', 'latin1'])('in %s, an accent that comes late in a large file is read', (encoding) => {
  const text = `${'{"moves": "12345 67890"}\n'.repeat(40_000)}{"guest": "José"}`;
  expect(decodeText(Buffer.from(text, encoding)).slice(-20)).toBe(text.slice(-20));
});

test('one line of garbage doesn’t keep the others from being read', () => {
  const garbage = Buffer.from(Array.from({ length: 600 }, (_, index) => (index * 37) % 256));
  expect(decodeText(Buffer.concat([Buffer.from('first\n'), garbage, Buffer.from('\nlast')]))).toMatch(
    /^first\n.*\nlast$/s,
  );
});

test.each(['#coding:utf-16le', '# -*- coding: cp1252 é', '<meta charset=utf-16be>', 'OTTO', '+AGE-', '~{ab~}'])(
  'the name %s doesn’t choose the encoding',
  (name) => {
    const text = saveText(`${name},10,0,0,0,1`);
    expect(decodeText(Buffer.from(text))).toBe(text);
  },
);
