import fs from 'node:fs';
import path from 'node:path';
import { expect, test, vi } from 'vitest';
import { CATALOGUES } from '../../common/messages/index.ts';
import { GAMES_KEPT } from '../../engines/history/history.ts';
import { range } from '../../engines/lists.ts';
import { codeOf, dailyChallenge } from '../../engines/sharing/game-codes.ts';
import { allSecrets, unpack } from '../../engines/toque/secrets.ts';
import { companionPath, historyPath } from '../../src/persistence/places.ts';
import { openApp } from '../support/app.tsx';
import { BOARD, boardOf, saveText, TODAY } from '../support/boards.ts';
import {
  backTo,
  CASH_OUT,
  choose,
  duel,
  enter,
  flip,
  GIVE_UP,
  hands,
  KEY,
  moveTo,
  ODDS_ON,
  paste,
  turnTo,
} from '../support/steps.ts';

const MENU = backTo('Main menu');
const ROUND = choose('Giravoltorb');
const DAILY_SECRET = [choose('Daily games'), choose('Toque y Fama')];
const byCode = (code) => [choose('Puzzles'), choose('Type a code'), enter(code)];
const SECRET = dailyChallenge('toque', TODAY).secret;
/** Flips B1, a 2, and then the Voltorb on A1 while column E is safe. */
const LOSE = flip('B1', 'A1');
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
  first.press(DAILY_SECRET, enter('12345'));
  const app = reopen(first, { today: '2026-12-26' }).press(choose('Daily games'), KEY.left, choose('Toque y Fama'));
  expect(app.screen).toMatch(/1 +2 +3 +4 +5/);
  app.press(enter(SECRET), backTo('Daily games'));
  expect(app.screen).toMatch(/Toque y Fama +✓ Solved/);
  expect(app.screen).toMatch(/Days in a row +1/);
  app.press(choose('Toque y Fama'), GIVE_UP);
  expect(app.state.profile.daily.toque['2026-12']).toMatch(/^\.{24}W$/);
  expect(fs.readFileSync(saveOf(app), 'utf8')).toBe(save);
  expect(app.state.profile.toque).toEqual(ana().state.profile.toque);
});

test('an earlier day doesn’t extend the run, and tomorrow can’t be opened', () => {
  const app = ana().press(choose('Daily games'), KEY.right);
  expect(app.screen).toContain('not out yet');
  expect(app.press(KEY.left, ROUND, CASH_OUT, backTo('Daily games')).screen).toMatch(/Days in a row +0/);
});

test('today’s code opens the daily game, and a mistyped one is refused', () => {
  const code = codeOf(dailyChallenge('toque', TODAY));
  expect(ana().press(byCode(code.toLowerCase())).state.screen.countsToward).toEqual({
    kind: 'daily',
    day: TODAY,
    onTime: true,
  });
  expect(ana().press(byCode(code.slice(0, -1) + (code.endsWith('2') ? '3' : '2'))).screen).toContain('mistyped');
});

test('a shared round gives its code and spoils nothing, and a board by code waits', () => {
  const app = ana().press(ROUND, LOSE, KEY.share);
  const code = codeOf({ game: 'voltorb', board: boardOf(BOARD), level: 1 });
  expect(app.world.share).toHaveBeenCalledWith(
    `Trigal · Giravoltorb · ${code}\nLevel 1: lost · no help\n? ? ✗\n? guessed  ✗ Voltorb\n0 hints · 2 risky flips`,
  );
  const again = reopen(app).press(byCode(code), flip('B1'));
  expect(reopen(again).press(byCode(code)).state.screen.round.flips).toEqual([1]);
});

test('games of all three kinds are remembered as they were played', () => {
  const app = ana()
    .press(ROUND, LOSE, MENU)
    .press(duel('Master'), enter('91765', '12345'), GIVE_UP, MENU)
    .press(choose('Rock, paper, scissors…'), choose('Match'), hands('Rock').repeat(30));
  const { history } = app.state.profile;
  expect(history.map(({ game }) => game)).toEqual(['voltorb', 'toque', 'rpsls']);
  const reopened = reopen(app);
  expect(reopened.state.profile.history).toEqual(history);
  expect(reopened.press(choose('History'), choose('Giravoltorb')).screen).toMatch(/Verdict.*your moves: 0 of 2/s);
});

test('a kill before the commit leaves the round waiting and out of the history, so it is counted once', () => {
  const app = ana().press(ROUND, flip('B1'), moveTo('A1'));
  const rename = fs.renameSync;
  const spy = vi.spyOn(fs, 'renameSync').mockImplementation((from, to) => {
    if (String(to).endsWith('Ana.txt')) throw Object.assign(new Error(), { code: 'EIO', errno: -5 });
    rename(from, to);
  });
  app.press(KEY.enter);
  spy.mockRestore();
  expect(fs.readFileSync(historyOf(app), 'utf8')).toContain('"number":1');
  const killed = reopen(app);
  expect(killed.state.profile.history).toEqual([]);
  expect(reopen(killed.press(ROUND, flip('A1'))).state.profile.history).toHaveLength(1);
});

test('a damaged entry costs only itself, the oldest go, and the companion doesn’t grow', () => {
  const moreRounds = (count) => (KEY.next + CASH_OUT).repeat(count);
  const app = ana().press(ROUND, CASH_OUT, moreRounds(40));
  const size = fs.statSync(companionPath(app.folder, 'Ana.txt')).size;
  app.press(moreRounds(GAMES_KEPT));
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
  const app = ana().press(
    ROUND,
    LOSE,
    MENU,
    choose('Change player'),
    choose('Returning player'),
    KEY.deletePlayer,
    KEY.yes,
  );
  expect(fs.existsSync(historyOf(app))).toBe(false);
  expect(reopen(app.press(KEY.trash, KEY.enter)).state.profile.history).toHaveLength(1);
});

test('the statistics tell assisted coins', () => {
  const app = ana()
    .press(ROUND, ODDS_ON, flip('E2'), CASH_OUT)
    .think()
    .press(MENU, choose('Statistics'), turnTo('Ranking'));
  expect(app.screen).toMatch(/Ana +1 +100%/);
  expect(app.press(turnTo('Progress')).screen).toMatch(/Coins won +1/);
});

test('a daily menu left open past midnight opens the new day’s game, and one turned to an earlier day stays there', () => {
  const app = ana().press(choose('Daily games'));
  const turned = ana().press(choose('Daily games'), KEY.left);
  for (const each of [app, turned])
    each.store.dispatch({ type: 'newDay', days: { today: '2026-12-26', latestDay: '2026-12-26' } });
  expect(app.press(KEY.enter).state.screen.countsToward).toEqual({ kind: 'daily', day: '2026-12-26', onTime: true });
  expect(turned.screen).toContain('Thursday 24 December');
});

test.each([
  ['round', [ROUND, LOSE]],
  ['secret', [DAILY_SECRET, enter(SECRET), KEY.escape]],
  ['match', [choose('Rock, paper, scissors…'), choose('Match'), hands('Rock').repeat(30)]],
])('a %s played again from the history leads back to it', (_, steps) => {
  const app = ana().press(steps, MENU, choose('History'), 'p');
  expect(app.screen).not.toContain('History');
  expect(app.press(KEY.escape).screen).toMatch(/TRIGAL {2}History/);
});

test('the statistics read no other player until the ranking is shown, and then only the companions within reach', () => {
  const saves = Object.fromEntries(range(120).map((n) => [`P${n}.txt`, saveText(`P${n},${n},0,0,0,1`)]));
  const app = openApp({ saves, player: 'P0.txt' });
  const perform = vi.spyOn(app.world.disk, 'perform');
  app.press(choose('Statistics'), turnTo('Progress'));
  expect(perform).not.toHaveBeenCalled();
  expect(app.press(turnTo('Ranking')).screen).toMatch(/❯ +120 +P0/);
  app.press(KEY.up);
  expect(perform.mock.calls.map(([{ type, files }]) => files?.length ?? type)).toEqual(['rank', 49, 1]);
});

test('a daily game that is played again leads back to the calendar', () => {
  const app = ana().press(DAILY_SECRET, enter(SECRET), KEY.escape, choose('Toque y Fama'), KEY.escape);
  expect(app.screen).toMatch(/TRIGAL {2}Daily games/);
});

test.each(['en', 'es'])('in %s, all that a damaged companion and history lost can be read', (language) => {
  const app = ana().press(ROUND, LOSE);
  for (const file of [app.folder.companionFile(), historyOf(app)]) fs.writeFileSync(file, 'x');
  const said = CATALOGUES[language].say.notice({ kind: 'lost', parts: ['companion', 'history'] });
  expect(reopen(app, { language }).screen.replace(/\s+/g, ' ')).toContain(said);
});

test('a hundred begun games wait under their codes, and the arrows reach any of them', () => {
  const app = openApp({ saves: { 'Ana.txt': saveText('Ana,0,0,0,0,1') }, player: 'Ana.txt' });
  const codes = Array.from(allSecrets(4).slice(0, 100), unpack).map((secret) => {
    app.store.dispatch({ type: 'openGame', game: { kind: 'code', challenge: { game: 'toque', secret } } });
    app.press(paste('9876\n'));
    return codeOf({ game: 'toque', secret });
  });
  app.leave();
  const again = openApp({ folder: app.folder, player: 'Ana.txt' }).press(choose('Puzzles'), choose('Type a code'));
  expect(again.screen).toContain(`›   ${codes[99]}`);
  expect(again.press(KEY.up).screen).toContain(`›   ${codes[0]}`);
  expect(again.press(KEY.enter).state.screen.game.hunts[0]).toMatchObject({ secret: '0123', attempts: 1 });
});

test('Tab goes round the days that have an unfinished game, which the calendar marks', () => {
  const app = openApp({ saves: { 'Ana.txt': saveText('Ana,0,0,0,0,1') }, player: 'Ana.txt' });
  for (const day of ['2026-03-02', '2026-12-20']) {
    app.store.dispatch({ type: 'openGame', game: { kind: 'daily', game: 'toque', day } });
    app.press(enter('98765'), KEY.escape, backTo('Main menu'));
  }
  expect(app.press(choose('Daily games')).screen).toContain('20…');
  expect([1, 2, 3].map(() => app.press(KEY.tab).state.screen.day)).toEqual(['2026-12-20', '2026-03-02', '2026-12-20']);
});

test('a card opens once its day has begun anywhere', () => {
  const card = paste('Trigal · Toque y Fama · 2026-12-26\nWon in 6 guesses · no help');
  const [early, out] = ['2026-12-25', '2026-12-26'].map((latestDay) =>
    openApp({
      saves: { 'Ana.txt': saveText('Ana,0,0,0,0,1') },
      player: 'Ana.txt',
      today: '2026-12-25',
      latestDay,
    }).press(choose('Puzzles'), choose('Type a code'), card),
  );
  expect(early.screen).toContain('not out yet');
  expect(out.state.screen.countsToward).toEqual({ kind: 'daily', day: '2026-12-26', onTime: true });
});
