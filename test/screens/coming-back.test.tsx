import fs from 'node:fs';
import path from 'node:path';
import { expect, test } from 'vitest';
import { dailyChallenge } from '../../engines/daily/games.ts';
import { GAMES_KEPT } from '../../engines/history/history.ts';
import { range } from '../../engines/lists.ts';
import { codeOf } from '../../engines/sharing/game-codes.ts';
import { tileName } from '../../engines/voltorb/board.ts';
import { companionPath, historyPath } from '../../src/persistence/companion.ts';
import { openApp } from '../support/app.tsx';
import { BOARD, boardOf, saveText } from '../support/boards.ts';
import { KEY } from '../support/session.ts';

const ESC = KEY.escape;
const TODAY = '2026-12-25';
const SECRET = dailyChallenge('toque', TODAY).secret;
/** Flips B1, a 2, and then the Voltorb on A1 while column E is safe. */
const LOSE = 'l\rh\r';
const ana = (options) =>
  openApp({ saves: { 'Ana.txt': saveText('Ana,0,0,0,0,1', BOARD) }, player: 'Ana.txt', ...options });
const reopen = (app, options) => {
  app.world.disk.perform({ type: 'close' });
  return openApp({ folder: app.folder, player: 'Ana.txt', ...options });
};
const saveOf = (app) => path.join(app.folder.saves, 'Ana.txt');
const historyOf = (app) => historyPath(app.folder, 'Ana.txt');

test('a daily game waits across midnight, counts for its own day, and leaves the career alone', () => {
  const first = ana();
  const save = fs.readFileSync(saveOf(first), 'utf8');
  expect(first.screen).toContain('Today: Giravoltorb and Toque y Fama');
  first.press('d212345\r');
  const app = reopen(first, { today: '2026-12-26' }).press('dh2');
  expect(app.screen).toContain('1 2 3 4 5');
  app.press(`${SECRET}\r`).press(ESC);
  expect(app.screen).toMatch(/Toque y Fama +✓ Solved/);
  expect(app.screen).toMatch(/Days in a row +1/);
  app.press('2\tgy');
  expect(app.state.profile.daily.toque.months['2026-12']).toMatch(/^\.{24}W$/);
  expect(fs.readFileSync(saveOf(app), 'utf8')).toBe(save);
  expect(app.state.profile.toque).toEqual(ana().state.profile.toque);
});

test('an earlier day doesn’t extend the run, and tomorrow can’t be opened', () => {
  const app = ana().press('dl');
  expect(app.screen).toContain('not out yet');
  expect(app.press('h1cy').press(ESC).screen).toMatch(/Days in a row +0/);
});

test('today’s code opens the daily game, and a mistyped one is refused', () => {
  const code = codeOf(dailyChallenge('toque', TODAY));
  expect(ana().press(`p5${code.toLowerCase()}\r`).state.screen.countsToward).toEqual({
    kind: 'daily',
    day: TODAY,
    onTime: true,
  });
  expect(ana().press(`p5${code.slice(0, -1)}${code.endsWith('2') ? 3 : 2}\r`).screen).toContain('mistyped');
});

test('a shared round gives its code and spoils nothing, and a board by code waits', () => {
  const app = ana().press(`1${LOSE}s`);
  const code = codeOf({ game: 'voltorb', board: boardOf(BOARD), level: 1 });
  expect(app.world.share).toHaveBeenCalledWith(`Trigal · Giravoltorb · ${code}\nLevel 1: lost · no help\n■ ✗`);
  const again = reopen(app).press(`p5${code}\rl `);
  expect(reopen(again).press(`p5${code}\r`).state.screen.round.flips).toEqual([1]);
});

test('games of all three kinds are remembered as they were played', () => {
  const app = ana()
    .press(`1${LOSE}`)
    .press(ESC)
    .press('2491765\r12345\r\tgy')
    .press(ESC)
    .press(`32${'0'.repeat(30)}`);
  const { history } = app.state.profile;
  expect(history.map(({ game }) => game)).toEqual(['voltorb', 'toque', 'rpsls']);
  const reopened = reopen(app);
  expect(reopened.state.profile.history).toEqual(history);
  expect(reopened.press('h3').screen).toContain('Move 1 of 2');
});

test('a kill before the commit leaves the round waiting and out of the history, so it is counted once', () => {
  const app = ana().press('1l\rh');
  const before = fs.readFileSync(saveOf(app));
  app.press('\r');
  fs.writeFileSync(saveOf(app), before);
  const killed = reopen(app);
  expect(killed.state.profile.history).toEqual([]);
  expect(reopen(killed.press('1 ')).state.profile.history).toHaveLength(1);
});

test('a damaged entry costs only itself, the oldest go, and the companion doesn’t grow', () => {
  const app = ana().press(`1cy${'ncy'.repeat(40)}`);
  const size = fs.statSync(companionPath(app.folder, 'Ana.txt')).size;
  app.press('ncy'.repeat(GAMES_KEPT));
  expect(fs.statSync(companionPath(app.folder, 'Ana.txt')).size).toBeLessThan(size + 20);
  const lines = fs.readFileSync(historyOf(app), 'utf8').split('\n');
  fs.writeFileSync(historyOf(app), `\ufeff${lines.with(5, lines[5].slice(0, 40)).join('\r\n')}`);
  expect(reopen(app).state.profile.history.map(({ number }) => number)).toEqual(
    range(GAMES_KEPT)
      .map((index) => 42 + index)
      .toSpliced(5, 1),
  );
});

test('the history follows its player into the trash and back', () => {
  const app = ana().press(`1${LOSE}`).press(ESC).press('72dy');
  expect(fs.existsSync(historyOf(app))).toBe(false);
  expect(reopen(app.press('t\r')).state.profile.history).toHaveLength(1);
});

test('a mistake is retried with the answer hidden, and comes back until it is found at once', () => {
  const app = ana().press(`1${LOSE}rt`).think();
  expect(app.screen).toContain('Find a better move');
  expect(app.screen).not.toMatch(/[%★]/);
  const solve = () => {
    const { best } = app.state.screen.exercise.task;
    const { cursor } = app.state.screen;
    app.press(
      `${'j'.repeat(5 + Math.floor(best / 5) - Math.floor(cursor / 5))}${'l'.repeat(5 + (best % 5) - (cursor % 5))} `,
    );
  };
  const { retries } = app.state.screen;
  expect(app.press(' ').screen).toContain(tileName(0));
  solve();
  expect(app.screen).toContain('will come back');
  app.press(ESC).press('t');
  expect(app.state.screen.retries.at(-1)).toEqual(retries[0]);
  for (const _ of retries) {
    solve();
    app.press('n');
  }
  expect(reopen(app).press('ht').screen).toContain('no costly mistake');
});

test('a wasted guess is retried, and judged off the main thread', () => {
  const app = ana().press('d212345\r12345\r').press(`${SECRET}\r`).think().press('rt');
  expect(app.press('12345\r').think().screen).toContain('That tells 0%');
  const guess = /of what (\d{5})/.exec(app.screen)[1];
  expect(app.press(`${guess}\r`).think().screen).toContain('Right.');
});

test('the statistics name the commonest mistake, lead to its drill, and tell assisted coins', () => {
  const app = ana().press('1ajh\rcy').think().press(ESC).press('5h');
  expect(app.screen).toMatch(/Ana +1 +100%/);
  expect(app.press('h').screen).toMatch(/Coins won +1/);
  expect(app.screen).toMatch(/A bad cash-out +1/);
  expect(app.press('p').state.screen.sitting).toEqual({ lesson: 'cashOut', number: null });
});
