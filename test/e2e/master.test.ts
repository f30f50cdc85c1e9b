import { spawnSync } from 'node:child_process';
import fs from 'node:fs';
import path from 'node:path';
import { expect, test } from 'vitest';
import five from '../../engines/toque/books/5.json';
import { tempFolder } from '../support/folders.ts';
import { playEverySecret } from '../support/master-tree.ts';
import { trigal } from '../support/program.ts';
import { cleanEnv, PROGRAM } from '../support/session.ts';

test('crack --batch finds every secret in at most 8 guesses, and 171,741 in all', () => {
  const folder = tempFolder();
  const { secretsByGuesses, total } = playEverySecret((logs) => {
    const lines = logs.map((log) =>
      JSON.stringify({ log: log.map(({ guess, toques, famas }) => [guess, toques, famas]) }),
    );
    return trigal(folder, 'crack --batch', lines.join('\n'))
      .stdout.trim()
      .split('\n')
      .map((line) => JSON.parse(line).guess);
  });
  expect(secretsByGuesses.reduce((a, b) => a + b)).toBe(30_240);
  expect(secretsByGuesses.length).toBeLessThanOrEqual(8);
  expect(total).toBeLessThanOrEqual(171_741);
});

test('only the master reads the books', () => {
  const folder = tempFolder();
  const dist = path.dirname(PROGRAM);
  const page = `"${five['0']}"`;
  const holders = fs.readdirSync(dist).filter((file) => fs.readFileSync(path.join(dist, file), 'utf8').includes(page));
  expect(holders).toEqual(['books.js']);

  const copy = path.join(folder.root, 'program');
  fs.cpSync(dist, copy, { recursive: true, filter: (file) => path.basename(file) !== 'books.js' });
  const statusOf = (args, input = '') =>
    spawnSync(process.execPath, [path.join(copy, 'trigal.js'), ...args], { input, env: cleanEnv(folder.root) }).status;
  expect(statusOf(['--version'])).toBe(0);
  expect(statusOf(['toque'], '12345\nsalir\n')).toBe(0);
  expect(statusOf(['crack', '12345=1/1'])).not.toBe(0);
});
