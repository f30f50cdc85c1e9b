import fs from 'node:fs';
import path from 'node:path';
import { setTimeout as pause } from 'node:timers/promises';
import { FRAME_MS } from '../common/animation.ts';
import { range } from '../engines/lists.ts';
import { columnOf, formatBoard, isMultiplier, parseBoard, rowOf, SIDE } from '../engines/voltorb/board.ts';
import { fittingBoards } from '../engines/voltorb/coach/fitting.ts';
import { deal } from '../engines/voltorb/deal.ts';
import { saveText, seeded } from '../test/support/boards.ts';
import { withDataFolder } from '../test/support/data-folder.ts';
import { openingOf } from '../test/support/plain-search.ts';
import { KEY, Session, type SessionOptions } from '../test/support/session.ts';
import { END_OF_FRAME, heading, ms, nextFrame, quantile, report } from './measuring.ts';

const MOVES = [KEY.right, KEY.down, KEY.right, KEY.right, KEY.up, KEY.left, KEY.down];
const SAMPLES = 200;
const IDLE_MS = 3000;
const SOAK_KEYS = 20_000;

/**
 * On SIGUSR2, writes the program's timers, its memory after a collection, and how long it had been busy before and
 * after that.
 */
const PROBE = `require('v8').setFlagsFromString('--expose-gc');
process.on('SIGUSR2', () => {
  const busyBefore = performance.eventLoopUtilization().active;
  require('vm').runInNewContext('gc')();
  const timers = process.getActiveResourcesInfo().filter((kind) => kind === 'Timeout' || kind === 'Immediate').length;
  const { code_and_metadata_size: code } = require('v8').getHeapCodeStatistics();
  const busyAfter = performance.eventLoopUtilization().active;
  require('fs').writeFileSync(__filename + '.part', JSON.stringify({ timers, code, busyBefore, busyAfter, ...process.memoryUsage() }));
  require('fs').renameSync(__filename + '.part', __filename + '.json');
});`;

/** The level-8 board that leaves the coach the most to search, out of many. */
export function hardBoard(): string {
  const boards = seeded(1, (dice) => range(200).map(() => deal(8, dice)));
  const sizes = boards.map((board) => fittingBoards(openingOf(board, 8)).count);
  return formatBoard(boards[sizes.indexOf(Math.max(...sizes))]);
}

async function inGame(
  game: string,
  options: SessionOptions,
  work: (session: Session, probe: () => Promise<Record<string, number>>) => Promise<void>,
): Promise<void> {
  await withDataFolder({ 'Ana.txt': saveText('Ana,1240,12,7,288,8', hardBoard()) }, async (root) => {
    const preload = path.join(root, 'probe.cjs');
    fs.writeFileSync(preload, PROBE);
    const env = { COLORTERM: 'truecolor', NODE_OPTIONS: `--require ${preload}` };
    const session = new Session(root, ['--player', 'Ana', '--game', game], { ...options, env });
    await session.see('Esc');
    await work(session, async () => {
      fs.rmSync(`${preload}.json`, { force: true });
      session.pty.kill('SIGUSR2');
      while (!fs.existsSync(`${preload}.json`)) await pause(10);
      return JSON.parse(fs.readFileSync(`${preload}.json`, 'utf8'));
    });
    await session.quit();
  });
}

/** Reports the time from a key to its frame. Returns the bytes of the largest frame. */
async function measure(what: string, session: Session, keys: readonly string[]): Promise<number> {
  const frames: { ms: number; bytes: number }[] = [];
  for (const index of range(SAMPLES)) {
    frames.push(await nextFrame(session, keys[index % keys.length]));
    await pause(5);
  }
  const times = frames.map((frame) => frame.ms);
  const median = quantile(times, 0.5);
  const slow = quantile(times, 0.95);
  report(what, `median ${ms(median)}, 95th percentile ${ms(slow)}`, ['16 and 33 ms', median <= 16 && slow <= 33]);
  return Math.max(...frames.map(({ bytes }) => bytes));
}

/**
 * Compares an animation's frames with keys by busy time, since the frames spend most of their time waiting for a timer.
 */
export async function benchAnimation(): Promise<void> {
  heading('Busy time for a frame of a win, from its last flip to its last frame');
  const multipliers = parseBoard(hardBoard()).flatMap((value, tile) => (isMultiplier(value) ? [tile] : []));
  for (const [columns, rows] of [
    [80, 24],
    [200, 55],
  ])
    await inGame('voltorb', { columns, rows }, async (session, probe) => {
      const busyForFrame = async (work: () => Promise<void>): Promise<number> => {
        const { busyAfter } = await probe();
        const start = session.output.length;
        await work();
        const frames = session.output.slice(start).split(END_OF_FRAME).length - 1;
        return ((await probe()).busyBefore - busyAfter) / frames;
      };
      const flips = multipliers.map((tile, index) => {
        const from = multipliers[index - 1] ?? 0;
        const across = (columnOf(tile) - columnOf(from) + SIDE) % SIDE;
        return KEY.down.repeat(rowOf(tile) - rowOf(from)) + KEY.right.repeat(across) + KEY.space;
      });
      await nextFrame(session, flips.join('').slice(0, -1));
      const frame = await busyForFrame(async () => {
        await nextFrame(session, KEY.space);
        await session.see('NEW RECORD');
        while (session.screen.includes('NEW RECORD')) await pause(FRAME_MS);
      });
      report(`a frame of a win, ${columns}×${rows}`, ms(frame), [
        `the ${FRAME_MS} ms between frames`,
        frame <= FRAME_MS,
      ]);
    });
}

export async function benchKeys(): Promise<void> {
  heading(`Key to frame: the first ${SAMPLES} keys of each kind, in true colour`);
  await inGame('voltorb', {}, async (session, probe) => {
    const bytes = await measure('cursor move, 80×24', session, MOVES);
    report('most bytes for one move', String(bytes), ['1.5 KB', bytes <= 1500]);
    await measure('mark, saved to disk', session, ['1', '2', 'o']);
    const rightClicks = [9, 18].map((column) => `\x1b[<2;${column};4M\x1b[<2;${column};4m`);
    await measure('right click, saved to disk', session, rightClicks);
    await session.type('aa', 'searching');
    await measure('cursor move while the coach searches', session, MOVES);
    const isSearching = session.screen.includes('searching');
    report('the coach was still searching', String(isSearching), ['true', isSearching]);

    await session.type('a', 'The coach is off');
    const before = session.output.length;
    await pause(IDLE_MS);
    const written = session.output.length - before;
    const { timers } = await probe();
    report(`idle for ${IDLE_MS / 1000} s`, `${written} bytes, ${timers} timers`, ['none', written + timers === 0]);
  });
  for (const [columns, rows] of [
    [120, 35],
    [467, 145],
  ])
    await inGame('voltorb', { columns, rows }, async (session) => {
      await measure(`cursor move, ${columns}×${rows}`, session, MOVES);
    });
  await inGame('toque', {}, async (session) => {
    await measure('typing guesses in Toque y Fama', session, [...'12345\r67890\r']);
  });
}

export async function benchMemory(): Promise<void> {
  heading(`Memory over ${SOAK_KEYS} keys (moves, marks, help, menu), a frame for each`);
  const keys = [...MOVES, '1', '2', '?', KEY.right, '?', ...MOVES, '3', KEY.escape, 'g'];
  await inGame('voltorb', {}, async (session, probe) => {
    const heaps: number[] = [];
    for (let pressed = 1; pressed <= SOAK_KEYS; pressed++) {
      await nextFrame(session, keys[(pressed - 1) % keys.length]);
      if (pressed % (SOAK_KEYS / 4) !== 0) continue;
      const { heapUsed, code, rss } = await probe();
      // V8 goes on optimising for a long time, and its machine code lives in the heap.
      heaps.push(heapUsed - code);
      report(
        `after ${pressed} keys`,
        `heap ${(heapUsed / 1e6).toFixed(1)} MB, of which compiled code ${(code / 1e6).toFixed(1)}; resident ${(rss / 1e6).toFixed(0)} MB`,
      );
    }
    const growth = heaps[3] - heaps[0];
    report('growth after the first quarter, code apart', `${(growth / 1e6).toFixed(2)} MB`, ['0.3 MB', growth <= 3e5]);
  });
}
