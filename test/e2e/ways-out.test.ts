import fs from 'node:fs';
import path from 'node:path';
import { expect, test } from 'vitest';
import { TILES, tileName } from '../../engines/voltorb/board.ts';
import { historyPath } from '../../src/persistence/places.ts';
import { listTrash, restorePlayer } from '../../src/persistence/trash.ts';
import { BOARD, must, saveText } from '../support/boards.ts';
import { reopened, tempFolder } from '../support/folders.ts';
import { AT_BOARD, start, trigal } from '../support/program.ts';
import { PROGRAM } from '../support/session.ts';
import { choose, flip, KEY } from '../support/steps.ts';

const FRESH = saveText('Ana,0,1,0,0,1', BOARD);
const ONE_FLIP_TO_WIN = saveText('Ana,0,1,0,0,1', BOARD, [1, 2, 16]);
const IN_LINES = ['voltorb', '--player', 'Ana'];

test('leaving a daily board never replaces files that were synced meanwhile, and says so', async () => {
  const folder = tempFolder({ 'Ana.txt': ONE_FLIP_TO_WIN });
  const elsewhere = tempFolder({ 'Ana.txt': ONE_FLIP_TO_WIN });
  trigal(elsewhere, IN_LINES.join(' '), 'E5\n');
  const session = start(folder, ['--player', 'Ana']);
  await session.type([choose('Daily games'), KEY.enter], 'Level');
  await session.type('2', /Actions +1/);
  for (const place of ['saves', 'companions']) fs.cpSync(elsewhere[place], folder[place], { recursive: true });
  expect(await session.quit()).toMatchObject({ exitCode: 0 });
  await session.see('Your save changed elsewhere');
  expect(reopened(folder).profile).toEqual(reopened(elsewhere).profile);
});

test('a notice that no frame had room for is printed at exit', async () => {
  const folder = tempFolder();
  fs.writeFileSync(folder.settings, '{"mouse": "off", "Keys": {}}');
  const session = start(folder);
  await session.see('"mouse" must be true or false');
  await session.quit();
  await session.see('There is no setting called "Keys"');
});

test.each([
  ['exits 1 with the cause', false, 1, FRESH],
  ['saves once it can', true, 0, saveText('Ana,0,1,0,0,1', BOARD, [1])],
])('in lines, Ctrl-C after a move that was not saved %s', async (_, isMended, status, save) => {
  const folder = tempFolder({ 'Ana.txt': FRESH });
  fs.writeFileSync(folder.companions, 'in the way');
  const session = start(folder, IN_LINES);
  await session.type('B1\r', 'Not saved');
  if (isMended) fs.rmSync(folder.companions);
  expect(await session.quit()).toMatchObject({ exitCode: status });
  expect([folder.read(), session.output.includes('Some of your play was not saved')]).toEqual([save, !isMended]);
});

test('a history that was refused is written as soon as it can be', async () => {
  const folder = tempFolder({ 'Ana.txt': ONE_FLIP_TO_WIN });
  const [preload, refusing] = ['refuse.cjs', 'refusing'].map((name) => path.join(folder.root, name));
  fs.writeFileSync(refusing, '');
  fs.writeFileSync(
    preload,
    `const fs = require('fs'), rename = fs.renameSync;
    fs.renameSync = (from, to) => {
      if (String(to) !== ${JSON.stringify(historyPath(folder, 'Ana.txt'))} || !fs.existsSync(${JSON.stringify(refusing)})) return rename(from, to);
      throw Object.assign(new Error(), { code: 'ENOSPC', syscall: 'rename' });
    };`,
  );
  const session = start(folder, AT_BOARD, { env: { NODE_OPTIONS: `--require ${preload}` } });
  await session.type(flip('E5'), 'Not saved');
  fs.rmSync(refusing);
  await session.see('Saving works again.');
  await session.kill();
  expect(reopened(folder).profile.history).toHaveLength(1);
});

test('a daily screen left open past midnight shows the new day without a key', async () => {
  const folder = tempFolder({ 'Ana.txt': FRESH });
  const preload = path.join(folder.root, 'clock.cjs');
  // The clock stands a tenth of a second before midnight, until a signal moves it on.
  fs.writeFileSync(
    preload,
    `let now = Date.UTC(2026, 11, 25, 23, 59, 59, 900);
    process.on('SIGUSR2', () => { now += 200; });
    globalThis.Date = class extends Date {
      constructor(...parts) { super(...(parts.length > 0 ? parts : [now])); }
      static now() { return now; }
    };`,
  );
  const session = start(folder, ['--player', 'Ana'], { env: { NODE_OPTIONS: `--require ${preload}`, TZ: 'UTC' } });
  await session.type(choose('Daily games'), 'Friday 25 December');
  session.pty.kill('SIGUSR2');
  await session.see('Saturday 26 December');
});

test('piped moves clear a puzzle, and set no best time', () => {
  const folder = tempFolder({ 'Ana.txt': FRESH });
  const play = (moves) => trigal(folder, '--plain --player Ana --seed 1', `puzzles\n4\n${moves}\n`);
  play('mark A1 1');
  const [{ played, countsToward }] = reopened(folder).profile.waiting;
  play(
    TILES.filter((tile) => played.board[tile] > 1)
      .map(tileName)
      .join('\n'),
  );
  expect(reopened(folder).profile.noGuess[countsToward.grade]).toMatchObject({ won: 1, bestMs: null });
});

test('a game finished here goes to the trash if a sync has replaced the history with one that lacks it', async () => {
  const folder = tempFolder({ 'Ana.txt': ONE_FLIP_TO_WIN });
  const session = start(folder, IN_LINES);
  await session.type('E5\r', 'Board cleared');
  fs.writeFileSync(historyPath(folder, 'Ana.txt'), '');
  expect(await session.quit()).toMatchObject({ exitCode: 0 });
  await session.see('The version played here is in the trash');
  expect(fs.readFileSync(historyPath(folder, 'Ana.txt'), 'utf8')).toBe('');
  const { file } = must(restorePlayer(folder, must(listTrash(folder))[0].file));
  expect(reopened(folder, file).profile.history).toHaveLength(1);
});

test.each([
  ['--plain', 'help'],
  ['voltorb --player Ana', 'help'],
  ['toque', 'Ingresa'],
  ['rpsls', /wins!|tie!/],
])('a terminal that closes under %s before its signal comes ends it quietly', async (args, greeting) => {
  const folder = tempFolder({ 'Ana.txt': FRESH });
  const errors = path.join(folder.root, 'errors');
  // In a session of its own, the program gets no signal.
  const script = `trap '' HUP; setsid -w "$@" 2>${errors}; echo $? >${errors}.status`;
  const session = start(folder, args.split(' '), { command: ['bash', '-c', script, '-', process.execPath, PROGRAM] });
  await session.type(args === 'rpsls' ? 'rock\r' : '', greeting);
  session.pty.destroy();
  await session.exited;
  expect([errors, `${errors}.status`].map((file) => fs.readFileSync(file, 'utf8'))).toEqual(['', '129\n']);
  expect(folder.names('locks')).toEqual([]);
});
