/**
 * Runs the built program's line commands on Node for Windows, under Wine: `npm run wine -- path/to/node.exe`.
 * The full screen is left out, since Wine's console garbles it.
 */
import assert from 'node:assert/strict';
import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import { after, before, test } from 'node:test';
import { setTimeout as sleep } from 'node:timers/promises';
import { fileURLToPath } from 'node:url';

// npm runs scripts in the project's folder, and says where it was called from.
const nodeExe = path.resolve(process.env.INIT_CWD ?? '.', process.argv[2] ?? '');
if (!fs.statSync(nodeExe, { throwIfNoEntry: false })?.isFile()) {
  console.error('Give the path of Node for Windows: npm run wine -- path/to/node.exe');
  process.exit(2);
}

const PATIENCE_MS = 60_000;
/** Wine shows the whole file system as the drive Z. */
const PROGRAM = `Z:${fileURLToPath(new URL('../dist/trigal.js', import.meta.url))}`;
const ROW = ['O', 2, 2, 1, 1].map((value) => `False.${value}.False.False.False.False`).join(',');
const SAVE = `José,1240,12,7,288,4\nTrue\n${Array(5).fill(ROW).join(';')}\n`;

const scratch = fs.mkdtempSync(path.join(os.tmpdir(), 'trigal-wine-'));
// Wine reads file names in the locale's encoding.
const env = { ...process.env, LC_ALL: 'C.UTF-8', WINEPREFIX: path.join(scratch, 'prefix'), WINEDEBUG: '-all' };

/** A folder to work in, whose `data` is the data folder. */
function newPlace(): string {
  return fs.mkdtempSync(path.join(scratch, 'place-'));
}

function placeWithJose(): string {
  const place = newPlace();
  fs.mkdirSync(path.join(place, 'data/saves'), { recursive: true });
  fs.writeFileSync(path.join(place, 'data/saves/José.txt'), SAVE);
  return place;
}

const saveIn = (place: string): string => fs.readFileSync(path.join(place, 'data/saves/José.txt'), 'utf8');

/** Node can't use Wine's pipes, so its input and output are files. */
async function node(place: string, args: readonly string[], input = ''): Promise<{ status: number; output: string }> {
  const streams = newPlace();
  const inputFile = path.join(streams, 'in');
  const outputFile = path.join(streams, 'out');
  fs.writeFileSync(inputFile, input);
  const stdin = fs.openSync(inputFile, 'r');
  const stdout = fs.openSync(outputFile, 'a');
  const child = spawn('wine', [nodeExe, ...args], { cwd: place, env, stdio: [stdin, stdout, stdout] });
  const [status] = await once(child, 'exit');
  return { status, output: fs.readFileSync(outputFile, 'utf8') };
}

const argumentsOf = (line: string): string[] => [PROGRAM, '--lang', 'en', '--data-dir', 'data', ...line.split(' ')];

async function expectRun(place: string, line: string, wanted: RegExp, { input = '', status = 0 } = {}): Promise<void> {
  const run = await node(place, argumentsOf(line), input);
  assert.match(run.output, wanted);
  assert.equal(run.status, status);
}

/** Starts Node with `script` loaded first, does `work` once that has called `freeze()`, and then kills it. */
async function whileFrozen(place: string, script: string, args: string[], work: () => Promise<void>): Promise<void> {
  const freeze = `const fs = require('fs');
    function freeze() {
      fs.writeFileSync('pid.tmp', String(process.pid));
      fs.renameSync('pid.tmp', 'pid');
      Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, ${PATIENCE_MS});
    }`;
  fs.writeFileSync(path.join(place, 'first.cjs'), `${freeze}\n${script}`);
  const pidFile = path.join(place, 'pid');
  const frozen = node(place, ['--require', './first.cjs', ...args]);
  // Fails if the program exits before it freezes.
  while (!fs.existsSync(pidFile)) assert.equal(await Promise.race([frozen, sleep(50)]), undefined);
  try {
    await work();
  } finally {
    await node(place, ['-e', `process.kill(${fs.readFileSync(pidFile, 'utf8')})`]);
    await frozen;
  }
}

before(async () => {
  // Node refuses the version of Windows that Wine claims by default.
  execFileSync('wine', ['winecfg', '-v', 'win10'], { env, stdio: 'ignore' });
  assert.match((await node(scratch, ['-p', 'process.platform'])).output, /^win32$/m);
});

after(() => {
  execFileSync('wineserver', ['--wait'], { env, stdio: 'ignore' });
  fs.rmSync(scratch, { recursive: true });
});

test('the three line games are played, and Giravoltorb is saved', async () => {
  const place = placeWithJose();
  await expectRun(place, 'rpsls rock', /^Player chooses rock$/m);
  await expectRun(place, 'toque --secret 91765', /5 Famas/, { input: '12345\r\n91765\r\n' });
  await expectRun(place, 'voltorb --player José', /2 on B1/, { input: 'B1\r\n' });
  assert.equal(saveIn(place), SAVE.replace('False.2', 'True.2'));
  await expectRun(place, 'voltorb --player José', /2 on C1\. 4 coins/, { input: 'C1\r\n' });
});

test('a file from Notepad is imported, but not twice', async () => {
  const place = newPlace();
  fs.writeFileSync(path.join(place, 'notepad.txt'), `\ufeff${SAVE.replaceAll('\n', '\r\n')}`, 'utf16le');
  await expectRun(place, 'players import notepad.txt', /José\.txt/);
  await expectRun(place, 'players import notepad.txt', /already/, { status: 1 });
  assert.deepEqual(fs.readdirSync(path.join(place, 'data/saves')), ['José.txt']);
  assert.equal(saveIn(place), SAVE);
});

test('a player goes to the trash and comes back', async () => {
  const place = placeWithJose();
  await expectRun(place, 'players delete José', /Moved José to the trash/);
  await expectRun(place, 'players export José', /no player called/, { status: 1 });
  await expectRun(place, 'players restore José', /Restored José/);
  assert.equal(saveIn(place), SAVE);
});

test('an open player is locked, until that process is killed', async () => {
  const place = placeWithJose();
  await whileFrozen(place, 'process.stdout.write = freeze;', argumentsOf('voltorb --player José'), async () => {
    await expectRun(place, 'voltorb --player José', /in use in another terminal/, { status: 1 });
    await expectRun(place, 'players delete José', /in use in another terminal/, { status: 1 });
  });
  await expectRun(place, 'voltorb --player José', /2 on B1/, { input: 'B1\n' });
});

test('a save that another program holds open is named as such, and stays whole', async () => {
  const place = placeWithJose();
  await whileFrozen(place, `fs.openSync('data/saves/José.txt', 'r'); freeze();`, ['-e', '0'], () =>
    expectRun(place, 'voltorb --player José', /another program has it open/, { input: 'B1\n', status: 1 }),
  );
  assert.equal(saveIn(place), SAVE);
});
