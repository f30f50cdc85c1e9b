import { execFileSync, spawnSync } from 'node:child_process';
import fs from 'node:fs';
import path from 'node:path';
import { expect, test } from 'vitest';
import manifest from '../../package.json';
import { saveText } from '../support/boards.ts';
import { tempFolder } from '../support/folders.ts';
import { cleanEnv, PROGRAM } from '../support/session.ts';

/** The built files alone, far from any node_modules. */
function installed(folder, leaveOut) {
  const place = path.join(folder.root, 'program');
  fs.cpSync(path.dirname(PROGRAM), place, { recursive: true, filter: (file) => path.basename(file) !== leaveOut });
  return path.join(place, 'trigal.js');
}

test('the package downloads nothing, and reads a save without node_modules', () => {
  expect(manifest.dependencies).toBeUndefined();
  const folder = tempFolder({ 'f.txt': Buffer.from(saveText('François,0,0,0,0,1'), 'latin1') });
  const args = [installed(folder), 'players', 'export', 'françois'];
  const options = { env: cleanEnv(folder.root), encoding: 'utf8', stdio: 'pipe' };
  expect(execFileSync(process.execPath, args, options)).toBe(saveText('François,0,0,0,0,1'));
});

test('the package includes the page', () => {
  expect(manifest.files).toContain('dist');
  expect(fs.readdirSync(path.dirname(PROGRAM))).toContain('trigal.html');
});

test('the notices have the licence of each bundled package, and of no tool', () => {
  const notices = fs
    .readFileSync(path.join(path.dirname(PROGRAM), 'THIRD-PARTY-NOTICES.txt'), 'utf8')
    .split(/^-{80}$/m)
    .slice(1);
  const names = notices.map((notice) => notice.trim().split(' ')[0]);
  expect(names).toEqual(
    expect.arrayContaining(['ink', 'react', 'conf', 'yoga-layout', 'jschardet', 'iconv-lite', 'ink-text-input']),
  );
  expect(names.filter((name) => /^(vitest|esbuild|ajv|semver)$/.test(name))).toEqual([]);
  expect(notices.filter((notice) => !/permission/i.test(notice))).toEqual([]);
});

test.each([
  [
    "Object.defineProperty(process.versions, 'node', { value: '20.0.9' })",
    'needs Node 20.1 or newer, and this is Node 20.0.9',
  ],
  ['delete globalThis.Intl', 'nodejs-full-i18n'],
])('a Node that can’t run the program says so in one line, without reading it (%#)', (change, text) => {
  const folder = tempFolder();
  const before = path.join(folder.root, 'before.cjs');
  fs.writeFileSync(before, change);
  const args = ['--require', before, installed(folder, 'main.js')];
  const { status, stderr } = spawnSync(process.execPath, args, { env: cleanEnv(folder.root), encoding: 'utf8' });
  expect([status, stderr.split('\n')]).toEqual([1, [expect.stringContaining(text), '']]);
});
