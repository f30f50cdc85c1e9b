import { expect, test, vi } from 'vitest';
import { dailyChallenge } from '../../engines/sharing/game-codes.ts';
import { openApp } from '../support/app.tsx';
import { saveText, TODAY, WINNING_TILES } from '../support/boards.ts';
import { reopened } from '../support/folders.ts';
import { backTo, CASH_OUT, choose, enter, flip, KEY, paste } from '../support/steps.ts';

const ana = (options) => openApp({ saves: { 'Ana.txt': saveText() }, player: 'Ana.txt', ...options });
const CODE_PROMPT = [choose('Puzzles'), choose('Type a code')];
const CODE = 'KV5C-SQTZ-4RS4';
const CARD = `Trigal · Giravoltorb · ${CODE}\nLevel 1: cleared · with help\n■ ■ ■ ■\n2:10 · 1 hint · 3 risky flips`;

test('a game keeps its time while it is on show, and writes nothing for it between moves', () => {
  const app = ana().press(CODE_PROMPT, enter(CODE));
  const perform = vi.spyOn(app.world.disk, 'perform');
  app.wait(20_000).press(KEY.right).wait(10_000).press(KEY.left);
  expect([perform.mock.calls, [...app.timers.keys()]]).toEqual([[], []]);
  app.wait(5000).press(KEY.escape).wait(600_000).press(choose('Type a code'), enter(CODE));
  app.wait(25_000).press(KEY.ctrlZ).wait(600_000).resize({ columns: 80, rows: 24 });
  app.wait(1000).leave();
  expect(reopened(app.folder).profile.waiting[0].ms).toBe(61_000);
});

test('the clock pauses two minutes after the last key, and goes on at the next', () => {
  const app = ana().press(CODE_PROMPT, enter(CODE));
  app.wait(3_600_000).press(KEY.right).wait(7000).press(KEY.left).wait(3_600_000).leave();
  expect(reopened(app.folder).profile.waiting[0].ms).toBe(120_000 + 7000 + 120_000);
});

test('the ending and the card give the time, the hints and the risks', () => {
  const app = ana()
    .press(CODE_PROMPT, enter(CODE), KEY.hint, KEY.hint)
    .wait(83_000)
    .press(flip(...WINNING_TILES));
  expect(app.screen).toMatch(/Time +1:23.*Hints +1.*Risky flips +\d/s);
  expect(app.press(KEY.share).world.share.mock.calls[0][0]).toMatch(/\n1:23 · 1 hint · \d risky flips?$/);
});

test.each([
  [80, 24, /You +Friend.*Time +0:09 +2:10/s],
  [46, 19, /You: 0:09\. Friend: 2:10\./],
])('at %i×%i a friend’s pasted card opens its game, and their result stands beside yours', (columns, rows, both) => {
  const app = ana().press(CODE_PROMPT, paste(`look!\n${CARD}\n`));
  expect(app.screen).toContain('Your friend’s result: 2:10');
  expect(app.press(KEY.enter).state.screen.round.flips).toEqual([]);
  app.world.disk.perform({ type: 'close' });
  const later = openApp({ folder: app.folder, player: 'Ana.txt' }).press(CODE_PROMPT, enter(CODE));
  expect(
    later
      .wait(9000)
      .press(flip(...WINNING_TILES))
      .resize({ columns, rows }).screen,
  ).toMatch(both);
});

test('the Enter after a paste flips nothing, however late it comes', () => {
  const app = ana().press(CODE_PROMPT, paste(CARD)).wait(5000).press(KEY.enter);
  expect(app.screen).toContain('Pasting has already opened the game');
  expect(app.state.screen.round.flips).toEqual([]);
  expect(app.fire('enterHeld').press(KEY.enter).state.screen.round.flips).toEqual([0]);
});

test('the Enter after a pasted secret is no empty guess', () => {
  const app = ana().press(CODE_PROMPT, paste('can you find my secret? EPX-9B8'), KEY.enter);
  expect(app.screen).toContain('Pasting has already opened the game');
});

test('a short message of two lines is not taken for a mistyped code', () => {
  expect(ana().press(CODE_PROMPT, paste('try this one: V48-AEB\nok?')).screen).toContain('no code or date');
});

test('a card of a game already played is compared at once, and a text with no game says so', () => {
  const app = ana().press(CODE_PROMPT, enter(CODE), flip('A1'), KEY.escape, choose('Type a code'));
  expect(app.press(paste('hello there, this is just a long message')).screen).toContain('no code or date');
  expect(app.press(paste(CARD)).screen).toContain('Played before. You: not solved. Friend: 2:10.');
});

test('a daily’s ending shows the run of days, and leads to the day’s other game', () => {
  const app = ana().press(choose('Daily games'), choose('Toque y Fama'), enter(dailyChallenge('toque', TODAY).secret));
  expect(app.screen).toContain('1 day in a row. Press n for the day’s Giravoltorb.');
  expect(app.press(KEY.next).state.screen).toMatchObject({
    kind: 'voltorb',
    countsToward: { kind: 'daily', onTime: true },
  });
  expect(app.press(CASH_OUT).screen).toContain('Both games are played.');
});

test('the history shows a game’s grade and only the coins that it paid', () => {
  const saves = { 'Ana.txt': saveText('Ana,0,0,0,0,1', 'O2211-11OO1-11111-O2111-OO113') };
  const app = ana({ saves }).press(choose('Puzzles'), choose('Hard board'), CASH_OUT, KEY.escape, backTo('Main menu'));
  app.press(choose('Giravoltorb'), flip(...WINNING_TILES), backTo('Main menu'), choose('History'));
  expect(app.screen).toMatch(/Level 1: cleared +24\s.*Giravoltorb · hard +Level \d: stopped\s+$/ms);
});
