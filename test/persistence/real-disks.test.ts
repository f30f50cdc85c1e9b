import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import fs from 'node:fs';
import path from 'node:path';
import { expect, onTestFinished, test, vi } from 'vitest';
import { range } from '../../engines/lists.ts';
import { OpenPlayer } from '../../src/persistence/open-player.ts';
import { renamePlayer } from '../../src/persistence/renaming.ts';
import { createPlayer } from '../../src/persistence/roster.ts';
import { listPlayers } from '../../src/persistence/save-files.ts';
import { readSettings } from '../../src/persistence/settings.ts';
import { deletePlayer, listTrash, restorePlayer } from '../../src/persistence/trash.ts';
import { openApp } from '../support/app.tsx';
import { BOARD, must, saveText } from '../support/boards.ts';
import { fixtureFolder, tempFolder } from '../support/folders.ts';
import { start, trigal } from '../support/program.ts';
import { cleanEnv, PROGRAM } from '../support/session.ts';
import { flip } from '../support/steps.ts';

const FRESH = saveText('Ana,0,1,0,0,1', BOARD);
const AFTER_B1 = saveText('Ana,0,1,0,0,1', BOARD, [1]);
const roundsIn = ({ waiting }) => waiting[0].played.history.length;

function restored(folder) {
  const { file } = must(restorePlayer(folder, must(listTrash(folder))[0].file));
  return must(OpenPlayer.open(folder, file)).profile;
}

test('after its lock is removed, a game waits for the other terminal, and keeps what that played', async () => {
  const app = openApp({ saves: { 'Ana.txt': FRESH }, game: 'rpsls' }).press('0');
  fs.rmSync(app.folder.locks, { recursive: true });
  const other = start(app.folder, ['--player', 'Ana', '--game', 'rpsls']);
  await other.see('1 round');
  await other.type('11111', '6 rounds');
  expect(app.press('0').screen).toContain('Not saved: open in another terminal');
  expect(app.folder.companion().waiting[0].moves.split(' ')).toHaveLength(6);
  await other.quit();
  expect(app.fire('retrySave').screen).toContain('That version is in the trash');
  expect(app.folder.names('locks')).toHaveLength(1);
  expect([roundsIn(app.state.profile), roundsIn(restored(app.folder))]).toEqual([2, 6]);
});

test('a companion that a sync brings back is kept in the trash, and one that it only touches is not', () => {
  const app = openApp({ saves: { 'Ana.txt': FRESH }, game: 'rpsls' }).press('0');
  const file = app.folder.companionFile();
  const backup = fs.readFileSync(file);
  fs.rmSync(file);
  fs.writeFileSync(file, backup);
  expect([app.press('00').state.notices, app.folder.names('trash')]).toEqual([[], []]);
  fs.writeFileSync(file, backup);
  expect(app.press('0').state.notices).toEqual([{ kind: 'editedElsewhere' }]);
  expect(roundsIn(restored(app.folder))).toBe(1);
});

test.each([
  [-122, 'the disk quota is used up'],
  [-116, 'system error ESTALE'],
  [-999, 'system error 999'],
])('a refusal that Node has no code for, errno %i, gets a notice and loses no move', (errno, cause) => {
  const app = openApp({ saves: { 'Ana.txt': FRESH }, game: 'voltorb' });
  const refuse = vi.spyOn(fs, 'renameSync').mockImplementation(() => {
    throw Object.assign(new Error('refused'), { errno, code: `Unknown system error ${errno}` });
  });
  onTestFinished(() => refuse.mockRestore());
  expect(app.press(flip('B1')).screen).toContain(`Not saved: ${cause}`);
  refuse.mockRestore();
  expect(app.fire('retrySave').folder.read()).toBe(AFTER_B1);
});

test('a link whose target is away for a while stays a link, and is written through once that is back', () => {
  const folder = tempFolder({ 'target.data': FRESH });
  const [link, target] = ['Ana.txt', 'target.data'].map((file) => path.join(folder.saves, file));
  fs.symlinkSync(target, link);
  const app = openApp({ folder, game: 'voltorb' });
  fs.renameSync(target, `${target}.away`);
  expect(app.press(flip('B1')).screen).toContain('Not saved');
  fs.renameSync(`${target}.away`, target);
  app.fire('retrySave');
  expect([fs.readlinkSync(link), folder.read('target.data')]).toEqual([target, AFTER_B1]);
});

test('a companion and settings whose links lead nowhere are left alone', () => {
  const folder = tempFolder({ 'Ana.txt': FRESH });
  fs.mkdirSync(folder.companions);
  for (const link of [folder.companionFile(), folder.settings]) fs.symlinkSync('away', link);
  expect(readSettings(folder).notices).toEqual([{ kind: 'settingsUnreadable' }]);
  expect(OpenPlayer.open(folder, 'Ana.txt').error).toMatchObject({ file: folder.companionFile(), errno: 'ENOENT' });
  expect([folder.companionFile(), folder.settings].map((link) => fs.readlinkSync(link))).toEqual(['away', 'away']);
});

test('files whose names are not UTF-8 are opened, saved, told apart, deleted and restored', () => {
  const folder = tempFolder({ 'x.txt': saveText('X,0,0,0,0,1') });
  const raw = (name) => Buffer.concat([Buffer.from(folder.saves + path.sep), Buffer.from(name, 'latin1')]);
  fs.writeFileSync(raw('Jos\xe9.txt'), FRESH);
  fs.writeFileSync(raw('Jos\xe8.txt'), saveText('Bo,0,0,0,0,1'));
  const [ana, bo] = must(listPlayers(folder));
  const app = openApp({ folder, player: ana.file, game: 'voltorb' }).press(flip('B1'));
  app.world.disk.perform({ type: 'close' });
  expect(fs.readFileSync(raw('Jos\xe9.txt'), 'utf8')).toBe(AFTER_B1);
  expect(must(OpenPlayer.open(folder, bo.file)).profile.voltorb.round).toBeNull();
  expect(trigal(folder, 'players delete Ana').status).toBe(0);
  expect(fs.existsSync(raw('Jos\xe9.txt'))).toBe(false);
  expect(restored(folder)).toEqual(app.state.profile);
});

test('named pipes in the place of a save or a companion hang nothing', () => {
  const folder = tempFolder({ 'Ana.txt': FRESH });
  fs.mkdirSync(folder.companions);
  execFileSync('mkfifo', [path.join(folder.root, 'pipe'), folder.companionFile(), folder.settings]);
  fs.symlinkSync(path.join(folder.root, 'pipe'), path.join(folder.saves, 'link.txt'));
  const verbs = ['delete link', 'delete Ana', 'restore link', 'restore Ana'];
  expect(verbs.map((verb) => trigal(folder, `players ${verb}`).status)).toEqual([0, 0, 0, 0]);
  expect(folder.read()).toBe(FRESH);
});

test('parallel imports among many players all arrive', async () => {
  const folder = tempFolder(Object.fromEntries(range(2000).map((n) => [`P${n}.txt`, saveText(`P${n},0,0,0,0,1`)])));
  const statuses = range(6).map(async (n) => {
    const file = path.join(folder.root, `${n}.txt`);
    fs.writeFileSync(file, saveText(`New ${n % 5},0,0,0,0,1`));
    return (
      await once(spawn(process.execPath, [PROGRAM, 'players', 'import', file], { env: cleanEnv(folder.root) }), 'exit')
    )[0];
  });
  // Two of them have one name.
  expect((await Promise.all(statuses)).sort()).toEqual([0, 0, 0, 0, 0, 1]);
  expect(folder.names('saves')).toHaveLength(2005);
});

test('the folder is flushed after each file of a move is renamed into it', () => {
  const app = openApp({ saves: { 'Ana.txt': FRESH }, game: 'voltorb' }).press(flip('B1'));
  const { renameSync, fsyncSync } = fs;
  const events = [];
  onTestFinished(() => vi.restoreAllMocks());
  vi.spyOn(fs, 'renameSync').mockImplementation((from, to) => {
    if (!String(to).endsWith('.tmp')) events.push(path.basename(String(to)));
    renameSync(from, to);
  });
  vi.spyOn(fs, 'fsyncSync').mockImplementation((descriptor) => {
    const { ino } = fs.fstatSync(descriptor);
    events.push(...['saves', 'companions'].filter((place) => fs.statSync(app.folder[place]).ino === ino));
    fsyncSync(descriptor);
  });
  app.press(flip('C1'));
  expect(events).toEqual(['Ana.txt.json', 'companions', 'Ana.txt', 'saves']);
});

test.each(['Ana', 'Bo'])('private files stay private through the trash, and back beside %s', (other) => {
  const folder = fixtureFolder(3);
  const filesOf = (file) => [
    path.join(folder.saves, file),
    folder.companionFile(file),
    `${folder.companionFile(file)}l`,
  ];
  const modeOf = (file) => fs.statSync(file).mode & 0o777;
  for (const file of filesOf('Ana.txt')) fs.chmodSync(file, 0o600);
  must(deletePlayer(folder, 'Ana.txt'));
  expect(folder.names('trash').map((name) => modeOf(path.join(folder.trash, name)))).toEqual([0o600, 0o600, 0o600]);
  must(createPlayer(folder, other));
  const { file } = must(restorePlayer(folder, must(listTrash(folder))[0].file));
  expect(filesOf(file).map(modeOf)).toEqual([0o600, 0o600, 0o600]);
  expect([folder.trash, folder.locks].map(modeOf)).toEqual([0o700, 0o700]);
});

test('a read-only save is a refused write, until it is made writable', () => {
  const folder = tempFolder({ 'Ana.txt': FRESH });
  const save = path.join(folder.saves, 'Ana.txt');
  fs.chmodSync(save, 0o444);
  expect(renamePlayer(folder, 'Ana.txt', 'Bo').error).toMatchObject({ errno: 'EREADONLY' });
  const app = openApp({ folder, game: 'voltorb' });
  expect([app.press(flip('B1')).screen, folder.read()]).toEqual([
    expect.stringContaining('Not saved: the file is read-only'),
    FRESH,
  ]);
  fs.chmodSync(save, 0o644);
  expect(app.fire('retrySave').folder.read()).toBe(AFTER_B1);
});

test.each(['', '/snap/code/1'])('with SNAP=%j, a companion is flushed once before it gets its name', (snap) => {
  const folder = tempFolder();
  const preload = path.join(folder.root, 'count.cjs');
  fs.writeFileSync(
    preload,
    `const fs = require('fs'), flush = fs.fsyncSync;
    fs.fsyncSync = (descriptor) => {
      const stats = fs.fstatSync(descriptor);
      if (stats.isFile()) console.log(stats.ino);
      flush(descriptor);
    };`,
  );
  fs.writeFileSync(path.join(folder.root, 'ana.txt'), FRESH);
  const env = { SNAP: snap, NODE_OPTIONS: `--require ${preload}` };
  const { stdout } = trigal(folder, ['players', 'import', path.join(folder.root, 'ana.txt')], '', env);
  const files = [folder.companionFile(), path.join(folder.saves, 'Ana.txt')];
  expect(stdout.trim().split('\n').map(Number)).toEqual(files.map((file) => fs.statSync(file).ino));
});
