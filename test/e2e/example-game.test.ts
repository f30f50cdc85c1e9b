import { execFileSync, spawnSync } from 'node:child_process';
import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import { fileURLToPath } from 'node:url';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { saveText } from '../support/boards.ts';
import { tempFolder } from '../support/folders.ts';
import { start } from '../support/program.ts';
import { cleanEnv, PROGRAM } from '../support/session.ts';
import { choose, KEY } from '../support/steps.ts';

const ROOT = fileURLToPath(new URL('../..', import.meta.url));
const SOURCE = ['src', 'components', 'common', 'engines', 'scripts', 'package.json', 'tsconfig.json', 'LICENSE'];

const copy = fs.mkdtempSync(path.join(os.tmpdir(), 'trigal-nim-'));
const program = path.join(copy, 'dist/trigal.js');
const node = (...args) => execFileSync(process.execPath, args, { cwd: copy, stdio: 'pipe' });

beforeAll(() => {
  for (const name of SOURCE) fs.cpSync(path.join(ROOT, name), path.join(copy, name), { recursive: true });
  fs.symlinkSync(path.join(ROOT, 'node_modules'), path.join(copy, 'node_modules'), 'junction');
  node(path.join(ROOT, 'examples/nim/install.js'), copy);
  node('scripts/build.js');
}, 300_000);
afterAll(() => fs.rmSync(copy, { recursive: true }));

test('the example game passes the type check', () => {
  fs.writeFileSync(path.join(copy, 'source.json'), '{ "extends": "./tsconfig.json", "include": ["src"] }');
  const args = ['node_modules/typescript/bin/tsc', '--project', 'source.json'];
  expect(spawnSync(process.execPath, args, { cwd: copy, encoding: 'utf8' })).toMatchObject({ stdout: '', status: 0 });
});

test('it is played by key, waits between runs, and reaches the history', async () => {
  const folder = tempFolder({ 'Ana.txt': saveText() });
  const open = (...args) => start(folder, ['--player', 'Ana', ...args], { command: [process.execPath, program] });
  const first = open();
  await first.type(choose('Nim'), 'Sticks left: 10.');
  await first.type('2', 'You take 2, and the computer takes 1.');
  await first.quit();

  const second = open('--game', 'nim');
  await second.see('Sticks left: 7.');
  await second.type('3', 'Sticks left: 3.');
  await second.type('3', 'You took the last stick.');
  // Its menu is empty now.
  await second.press(KEY.enter, KEY.down);
  await second.type('n', 'Sticks left: 10.');
  await second.type(KEY.escape, 'History');
  await second.type(choose('History'), /Nim +You took the last stick/);
});

test('it is played by ear, in Spanish', () => {
  const folder = tempFolder({ 'Ana.txt': saveText() });
  const args = [program, '--plain', '--player', 'Ana', '--game', 'nim', '--lang', 'es'];
  const heard = execFileSync(process.execPath, args, {
    input: '3\n3\n1\n',
    env: cleanEnv(folder.root),
    encoding: 'utf8',
  });
  expect(heard).toContain('Tomas 3, y la computadora toma 3.\nNim. Palitos que quedan: 4.\n1. Tomar 1');
  expect(heard).toContain('La computadora tomó el último palito.');
});

test('the product doesn’t ship it', () => {
  const dist = path.dirname(PROGRAM);
  const holders = fs.readdirSync(dist).filter((file) => fs.readFileSync(path.join(dist, file)).includes('Sticks left'));
  expect(holders).toEqual([]);
});
