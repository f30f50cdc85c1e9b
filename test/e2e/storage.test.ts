import fs from 'node:fs';
import path from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { OpenPlayer } from '../../src/persistence/open-player.ts';
import { saveSettings } from '../../src/persistence/settings.ts';
import { BOARD, must, saveText } from '../support/boards.ts';
import { tempFolder } from '../support/folders.ts';
import { AT_BOARD, start, trigal } from '../support/program.ts';
import { PROGRAM } from '../support/session.ts';
import { choose, flip, KEY } from '../support/steps.ts';

const FRESH = saveText('Ana,0,1,0,0,1', BOARD);

// A companion is renamed twice, by conf and then into place. This player has none, so one is written first. Then come
// the history, the companion, and the .txt.
test.each([
  [2, 'before'],
  [3, 'before'],
  [4, 'before'],
  [5, 'before'],
  [6, 'before'],
  [6, 'after'],
])('killed at rename %i of the winning flip, just %s it, the round counts once or not yet', async (nth, when) => {
  const folder = tempFolder({ 'Ana.txt': saveText('Ana,0,1,0,0,1', BOARD, [1, 2, 16]) });
  must(saveSettings(folder, { lastPlayer: 'Ana.txt' }));
  const preload = path.join(folder.root, 'kill.cjs');
  fs.writeFileSync(
    preload,
    `const fs = require('fs'), rename = fs.renameSync; let renames = 0;
    const die = (when) => renames === ${nth} && when === '${when}' && process.kill(process.pid, 'SIGKILL');
    fs.renameSync = (...args) => { renames++; die('before'); rename(...args); die('after'); };`,
  );
  const session = start(folder, AT_BOARD, { env: { NODE_OPTIONS: `--require ${preload}` } });
  await session.see('Level 1');
  await session.press(flip('E5'));
  expect(await session.exited).toMatchObject({ signal: 9 });

  const again = start(folder, ['--player', 'Ana']);
  await again.see('Main menu');
  await again.quit();
  const { voltorb, history } = must(OpenPlayer.open(folder, 'Ana.txt')).profile;
  const { totals, stats, level, round } = voltorb;
  expect(history).toHaveLength(when === 'after' ? 1 : 0);
  expect([totals.coins, totals.played, stats.recentCoins, level, round?.actions]).toEqual(
    when === 'after' ? [24, 2, [24], 2, undefined] : [0, 1, [], 1, 3],
  );
  expect([...folder.names('saves'), ...folder.names('companions')].filter((name) => name.includes('tmp'))).toEqual([]);
});

test('on a disk that takes no more, the game goes on, the old save stays whole, and quitting says so', async () => {
  const folder = tempFolder({ 'Ana.txt': FRESH });
  const session = start(folder, AT_BOARD, {
    command: ['bash', '-c', 'ulimit -f 0; exec "$@"', '-', process.execPath, PROGRAM],
  });
  await session.see('Level 1');
  await session.type(flip('B1'), 'Not saved');
  await session.type(flip('C1'), 'You have 4 coins');
  expect(session.screen).toContain('Not saved');
  expect(await session.quit()).toMatchObject({ exitCode: 1 });
  await session.see('Some of your play was not saved.');
  expect([folder.read(), folder.names('saves'), folder.names('companions')]).toEqual([FRESH, ['Ana.txt'], []]);
});

test('in a read-only folder the game goes on, and is saved once the folder can be written', async () => {
  const folder = tempFolder({ 'Ana.txt': FRESH });
  // Root may write anywhere, so the program gives that up, and runs from a copy that anyone may read.
  const copy = path.join(folder.root, 'program');
  fs.cpSync(path.dirname(PROGRAM), copy, { recursive: true });
  fs.writeFileSync(path.join(copy, 'drop.cjs'), 'if (process.getuid() === 0) process.setuid(65534);');
  const setMode = (mode) => {
    for (const place of [folder.root, folder.saves]) fs.chmodSync(place, mode);
  };
  setMode(0o555);
  onTestFinished(() => setMode(0o777));
  const session = start(folder, AT_BOARD, {
    command: [process.execPath, '--require', path.join(copy, 'drop.cjs'), path.join(copy, 'trigal.js')],
  });
  await session.see('Level 1');
  await session.type(flip('B1'), 'Not saved: permission denied');
  expect(folder.read()).toBe(FRESH);
  setMode(0o777);
  expect(await session.quit()).toMatchObject({ exitCode: 0 });
  expect(folder.read()).toBe(saveText('Ana,0,1,0,0,1', BOARD, [1]));
});

test('saving resumes by itself when the folder can be written again', async () => {
  const folder = tempFolder({ 'Ana.txt': FRESH });
  fs.writeFileSync(folder.companions, 'in the way');
  const session = start(folder, AT_BOARD);
  await session.see('Level 1');
  await session.type(flip('B1'), 'Not saved');
  expect(folder.read()).toBe(FRESH);
  fs.rmSync(folder.companions);
  await session.see('Saving works again.');
  expect(folder.read()).toBe(saveText('Ana,0,1,0,0,1', BOARD, [1]));
});

test('a damaged companion and damaged settings each give a notice', async () => {
  const folder = tempFolder({ 'Ana.txt': FRESH });
  fs.mkdirSync(folder.companions);
  for (const file of [folder.companionFile(), folder.settings]) fs.writeFileSync(file, 'null');
  const session = start(folder);
  await session.see('settings.json, line 1: not valid JSON');
  await session.type([choose('Returning player'), choose('Ana')], 'Lost to damage: the level, statistics');
});

test('a second terminal is told that the player is open, until the first is killed', async () => {
  const folder = tempFolder({ 'Ana.txt': FRESH, 'Bo.txt': saveText('Bo,0,0,0,0,1') });
  const first = start(folder, AT_BOARD);
  await first.see('Level 1');
  const direct = start(folder, AT_BOARD);
  await direct.see('in use in another terminal');
  expect(await direct.exited).toMatchObject({ exitCode: 1 });

  const second = start(folder);
  await second.see('returning');
  await second.type([choose('Returning player'), KEY.deletePlayer, KEY.yes], 'in use in another terminal');
  await second.type(choose('Bo'), 'Hello, Bo!');
  await first.type(flip('B1'), '×2!');
  await first.kill();
  await second.type([choose('Change player'), choose('Returning player'), choose('Ana')], 'Continue: level 1, 2 coins');
  expect(trigal(folder, 'players delete Bo').status).toBe(0);
});

test('a lock whose process id now belongs to another program locks nobody out', async () => {
  const folder = tempFolder({ 'Ana.txt': FRESH });
  const first = start(folder, AT_BOARD);
  await first.see('Level 1');
  await first.kill();
  const [lock] = folder.names('locks');
  fs.renameSync(path.join(folder.locks, lock), path.join(folder.locks, lock.replace(/\.\d+-\w+/, `.${process.pid}-1`)));
  await start(folder, AT_BOARD).see('Level 1');
});

test('restoring beside an open namesake overwrites nothing', async () => {
  const folder = tempFolder({ 'Ana.txt': saveText('Ana,7,1,1,7,2') });
  trigal(folder, 'players delete Ana');
  fs.writeFileSync(path.join(folder.saves, 'Ana.txt'), FRESH);
  await start(folder, AT_BOARD).see('Level 1');
  expect(trigal(folder, 'players restore Ana').status).toBe(0);
  expect([folder.read(), folder.read('Ana (2).txt')]).toEqual([FRESH, saveText('Ana (2),7,1,1,7,2')]);
});

test('people who take the default name at once all get their own', async () => {
  const folder = tempFolder();
  const sessions = [start(folder), start(folder), start(folder)];
  for (const session of sessions) {
    await session.see('returning');
    await session.type(choose('New player'), 'Jugador 1');
  }
  await Promise.all(sessions.map((session) => session.type(KEY.enter, 'Hello')));
  expect(sessions.map(({ screen }) => /Hello, (.*)!/.exec(screen)[1]).sort()).toEqual([
    'Jugador 1',
    'Jugador 2',
    'Jugador 3',
  ]);
});

test('players rename refuses an empty name', () => {
  const folder = tempFolder({ 'Ana.txt': FRESH });
  expect([trigal(folder, ['players', 'rename', 'Ana', '']).status, folder.read()]).toEqual([1, FRESH]);
});

test('players rename takes the rules of a new name, and export --all is ASCII that imports as it was', () => {
  const folder = tempFolder({ 'Ana.txt': FRESH, 'Bob.txt': saveText('Bob,0,0,0,0,1') });
  expect(trigal(folder, 'players rename Ana bob')).toMatchObject({
    status: 1,
    stderr: expect.stringContaining('already in use'),
  });
  expect(trigal(folder, 'players rename Ana').status).toBe(2);
  expect(trigal(folder, 'players rename Ana Iñés😀')).toMatchObject({ status: 0, stderr: 'Ana is now Iñés😀.\n' });
  const { stdout } = trigal(folder, 'players export Iñés😀 --all');
  expect(stdout).toMatch(/^[ -~]+\n$/);
  const other = tempFolder();
  fs.writeFileSync(path.join(other.root, 'all.json'), stdout);
  trigal(other, ['players', 'import', path.join(other.root, 'all.json')]);
  expect(trigal(other, 'players export Iñés😀').stdout).toBe(FRESH.replace('Ana', 'Iñés😀'));
});
