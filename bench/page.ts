/** The page in Chromium, on a phone's screen. */

import { execFileSync } from 'node:child_process';
import fs from 'node:fs';
import { setTimeout as pause } from 'node:timers/promises';
import type { Browser } from 'playwright-core';
import { range, sum } from '../engines/lists.ts';
import { codeOf } from '../engines/sharing/game-codes.ts';
import { parseBoard } from '../engines/voltorb/board.ts';
import { KEY } from '../test/support/steps.ts';
import { launch, PAGE_FILE, PHONE, Tab } from '../test/support/tab.ts';
import { hardBoard } from './keys.ts';
import { heading, ms, quantile, report } from './measuring.ts';

const STARTS = 9;
const TAPS = 60;
/** How long a finger rests on the glass. A tap is timed from when it lifts. */
const FINGER_MS = 50;
const SEARCH_MS = 8000;
/** 1,401,480 boards fit its clues. */
const CROWDED_BOARD = 'O2222-2O222-22O22-222O2-2222O';

/** Notes the time of each touch's end, and of the frame after each change of the screen's text. */
const STOPWATCH = `
window.times = { taps: [] };
let touched = null;
addEventListener('pointerup', (event) => { touched = event.timeStamp; }, true);
new MutationObserver(() => {
  if (!document.querySelector('.xterm-rows')?.textContent.includes('TRIGAL')) return;
  const since = touched;
  touched = null;
  // xterm.js changes the text in a frame's callback, so a task queued now runs once that frame has been painted.
  setTimeout(() => {
    times.first ??= performance.now();
    if (since !== null) times.taps.push(performance.now() - since);
  });
}).observe(document, { childList: true, subtree: true });`;

async function openBoard(browser: Browser, board: string): Promise<Tab> {
  const context = await browser.newContext(PHONE);
  await context.addInitScript(STOPWATCH);
  const tab = new Tab(await context.newPage());
  await tab.page.goto(`${PAGE_FILE}#${codeOf({ game: 'voltorb', level: 8, board: parseBoard(board) })}`);
  while (!(await tab.page.evaluate('times.first'))) await pause(50);
  return tab;
}

/** Each tap puts a mark on a tile or takes it off, and is saved. */
async function measureTaps(what: string, tab: Tab): Promise<void> {
  const markButton = await tab.find(/O {3,}1 {3,}2/);
  const touch = await tab.page.context().newCDPSession(tab.page);
  await tab.page.evaluate('times.taps = []');
  for (const _ of range(TAPS)) {
    await touch.send('Input.dispatchTouchEvent', { type: 'touchStart', touchPoints: [markButton] });
    await pause(FINGER_MS);
    await touch.send('Input.dispatchTouchEvent', { type: 'touchEnd', touchPoints: [] });
    await pause(2 * FINGER_MS);
  }
  const times = await tab.page.evaluate<number[]>('times.taps');
  const slow = quantile(times, 0.95);
  const isMet = slow <= 50 && times.length === TAPS;
  report(what, `median ${ms(quantile(times, 0.5))}, 95th percentile ${ms(slow)}, of ${times.length}`, ['50 ms', isMet]);
}

/** In megabytes. A page's worker runs in its renderer. */
async function memoryOfRenderers(browser: Browser): Promise<number> {
  const system = await browser.newBrowserCDPSession();
  const { processInfo } = await system.send('SystemInfo.getProcessInfo');
  await system.detach();
  const ids = processInfo.filter(({ type }) => type === 'renderer').map(({ id }) => id);
  const kilobytes = execFileSync('ps', ['-o', 'rss=', '-p', ids.join()], { encoding: 'utf8' });
  return sum(kilobytes.trim().split(/\s+/).map(Number)) / 1000;
}

async function measureCoach(what: string, board: string): Promise<void> {
  const browser = await launch();
  const tab = await openBoard(browser, board);
  const before = await memoryOfRenderers(browser);
  await tab.press(KEY.coach, KEY.coach);
  let most = before;
  for (const _ of range(SEARCH_MS / 100)) {
    await pause(100);
    most = Math.max(most, await memoryOfRenderers(browser));
  }
  report(what, `${(most - before).toFixed(0)} MB more`, ['100 MB', most - before < 100]);
  await browser.close();
}

export async function benchPage(): Promise<void> {
  heading('The page, from a disk, in Chromium at 360×640');
  const { size } = fs.statSync(PAGE_FILE);
  report('size', `${(size / 1e6).toFixed(2)} MB`, ['2 MB', size <= 2e6]);
  const board = hardBoard();
  const browser = await launch();
  const starts: number[] = [];
  for (const _ of range(STARTS)) {
    const { page } = await openBoard(browser, board);
    starts.push(await page.evaluate<number>('times.first'));
    await page.context().close();
  }
  const start = quantile(starts, 0.5);
  report(`first frame of a board, median of ${STARTS}`, ms(start), ['1 s', start <= 1000]);
  const tab = await openBoard(browser, board);
  await measureTaps('tap to frame, with its save', tab);
  await tab.press(KEY.coach, KEY.coach);
  await measureTaps('the same while the coach searches', tab);
  await browser.close();
  await measureCoach('memory with the coach on a hard level 8', board);
  await measureCoach('the same on a crowded foreign board', CROWDED_BOARD);
}
