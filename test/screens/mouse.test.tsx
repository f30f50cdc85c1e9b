import { expect, test } from 'vitest';
import { originOf } from '../../common/stage.ts';
import { openApp } from '../support/app.tsx';
import { BOARD, CLUES, saveText } from '../support/boards.ts';
import { backTo, choose, enter, flip, KEY, mark, moveTo } from '../support/steps.ts';

const ana = (options) =>
  openApp({ saves: { 'Ana.txt': saveText('Ana,0,3,0,0,1', BOARD) }, player: 'Ana.txt', ...options });
const SIZES = [
  [46, 19],
  [46, 40],
  [80, 24],
];
const RIGHT_BUTTON = 2;
const WHEEL_UP = 64;
const WHEEL_DOWN = 65;
const report = (button, [left, top], final) => `\x1b[<${button};${left + 1};${top + 1}${final}`;

/** The terminal's cell of the last place where the screen shows this text. */
function cellOf(app, text) {
  const lines = app.screen.split('\n');
  const top = lines.findLastIndex((line) => line.includes(text));
  expect(top, `${text} on\n${app.screen}`).toBeGreaterThanOrEqual(0);
  const origin = originOf(app.state.terminal);
  return [origin.left + lines[top].indexOf(text), origin.top + top];
}

/** Under its column's letter, beside its row's number. */
function cellOfTile(app, [letter, digit]) {
  const lines = app.screen.split('\n');
  const origin = originOf(app.state.terminal);
  return [
    origin.left + lines.find((line) => /A +B +C +D +E/.test(line)).indexOf(letter),
    origin.top + lines.findIndex((line) => new RegExp(`^ {1,3}${digit} `).test(line)),
  ];
}

const clickAt = (app, cell, button = 0) => app.press(report(button, cell, 'M') + report(button, cell, 'm'));
const click = (app, text) => clickAt(app.wait(1000), cellOf(app, text));

test.each([...SIZES, [99, 31], [120, 35], [200, 55]])(
  'at %i×%i a click is the same move as its key',
  (columns, rows) => {
    const app = ana({ game: 'voltorb', terminal: { columns, rows } });
    clickAt(app, cellOfTile(app, 'B1'));
    clickAt(app, cellOfTile(app, 'C2'), RIGHT_BUTTON);
    expect(app.state.profile).toEqual(ana({ game: 'voltorb' }).press(flip('B1'), mark('C2', 'o')).state.profile);
    expect(clickAt(app, cellOfTile(app, 'C2')).state.screen.armed).toBe('tile');
    expect(clickAt(app, cellOfTile(app, 'C2')).state.screen.round.flips).toEqual([1, 7]);
  },
);

test('a press and a release on different tiles do nothing, and nor does any click with the mouse off', () => {
  const app = ana({ game: 'voltorb' });
  const before = app.state;
  expect(app.press(report(0, cellOfTile(app, 'B1'), 'M') + report(0, cellOfTile(app, 'C1'), 'm')).state).toBe(before);
  app.press(backTo('Main menu'), choose('Settings'), choose('Mouse'), backTo('Main menu'), choose('Giravoltorb'));
  expect(clickAt(app, cellOfTile(app, 'B1')).state.screen.round.flips).toEqual([]);
});

test('the pad marks the tile that the memo picked, and a hint marks its line', () => {
  const app = ana({ game: 'voltorb' });
  const [left, top] = cellOf(app, 'memo');
  clickAt(click(app, 'memo'), cellOfTile(app, 'A1'));
  clickAt(app, [left + 3, top - 1]);
  clickAt(app, [left + 2, cellOfTile(app, 'A2')[1]]);
  expect(app.state.screen.round).toEqual(
    ana({ game: 'voltorb' }).press(mark('A1', '2'), moveTo('A2'), KEY.markRow).state.screen.round,
  );
});

test('a click on a hint with no Voltorbs flips its line alone', () => {
  const app = ana({ game: 'voltorb' });
  const [left] = cellOf(app, 'memo');
  clickAt(app, [left + 2, cellOfTile(app, 'A3')[1]]);
  expect(app.state.screen.round.flips).toEqual([10, 11, 12, 13, 14]);
});

test('a double click doesn’t run on into the next screen', () => {
  const app = ana();
  const cell = cellOf(app, 'Lessons, from');
  expect(clickAt(clickAt(app, cell), cell).state.screen.kind).toBe('course');
  expect(clickAt(app.wait(1000), cell).state.screen.kind).toBe('boardTask');
});

test('a right click opens no menu entry, and presses nothing in the key bar', () => {
  const app = ana();
  const menu = app.screen;
  for (const text of ['History', 'Statistics', 'help'])
    expect(clickAt(app.wait(1000), cellOf(app, text), RIGHT_BUTTON).screen).toBe(menu);
  expect(click(app, 'History').screen).toContain('TRIGAL  History');
});

test('the key bar, yes and no, tabs, hands and the notepad take clicks', () => {
  const app = ana({ game: 'voltorb' }).press(flip('B1'));
  expect(click(click(app, 'cash out'), 'no').state.confirming).toBeNull();
  expect(click(click(app, 'cash out'), 'yes').state.screen.result.ending).toBe('cashedOut');
  for (const text of ['Esc', 'Statistics', 'Progress']) click(app, text);
  expect(app.state.screen.tab).toBe('progress');
  for (const text of ['Esc', 'Rock, paper', 'Free play', '≈ Lizard']) click(app, text);
  expect(app.state.screen.match.history).toMatchObject([{ player: 3 }]);
  app.press(backTo('Main menu'), choose('Toque y Fama'), choose('Solo'), enter('12345'));
  const [left] = cellOf(app, '7  8  9');
  expect(clickAt(app, [left, cellOf(app, '3rd')[1]]).state.screen.game.hunts[0].places).toEqual([
    { digit: 7, place: 2, note: 'out' },
  ]);
});

test('the wheel scrolls a list to its end, and leaves a board alone', () => {
  const app = ana();
  const wheel = (button, turns) => app.press(report(button, [9, 9], 'M').repeat(turns)).state;
  expect([wheel(WHEEL_DOWN, 30).highlighted, wheel(WHEEL_UP, 2).highlighted]).toEqual([12, 10]);
  app.press(choose('Giravoltorb'));
  expect(wheel(WHEEL_DOWN, 1).screen.cursor).toBe(0);
});

test('a field of the assistant’s session is picked by a click, and changed by its arrows', () => {
  const app = ana({ game: 'assistant' }).press(KEY.session);
  click(app, 'Streak');
  expect([app.state.screen.field, app.state.profile.assistant.voltorb.level]).toEqual(['streak', 1]);
  const [left, top] = cellOf(app, '‹ 1 ›');
  clickAt(app.wait(1000), [left + 4, top]);
  expect([app.state.screen.field, app.state.profile.assistant.voltorb.level]).toEqual(['level', 2]);
});

test('a value’s back arrow goes back, and the rest of its entry forward', () => {
  const app = ana().press(choose('Puzzles'));
  expect(click(app, '‹').state.screen.level).toBe(8);
  expect(click(app, '8 ›').state.screen.level).toBe(1);
});

test.each(SIZES)('at %i×%i the assistant takes a whole board from the pointer alone', (columns, rows) => {
  const app = ana({ game: 'assistant', terminal: { columns, rows } });
  // The second and the third rows of tiles are the keypad.
  const keys = [...'0123456789'].map((digit) => cellOfTile(app, 'ABCDE'[digit % 5] + (digit < 5 ? 2 : 3)));
  for (const digit of CLUES) clickAt(app.wait(1000), keys[digit]);
  clickAt(app.think().wait(1000), cellOfTile(app, 'B1'));
  const pad = app.screen.split('\n').findLast((line) => /O *1 *2 *3/.test(line) && !line.includes('turned'));
  const [left, top] = cellOf(app, pad);
  clickAt(app.wait(1000), [left + pad.lastIndexOf('2'), top]);
  expect(app.state.profile.assistant).toEqual(
    ana({ game: 'assistant' }).press(CLUES, mark('B1', '2')).state.profile.assistant,
  );
});

test('a click on a key in the help presses it', () => {
  const app = ana({ game: 'voltorb', terminal: { columns: 46, rows: 19 } });
  click(app, '? help');
  while (!app.screen.includes('Marks what is left')) click(app, '→');
  expect(click(app, 'Marks what is left').state.profile).toEqual(
    ana({ game: 'voltorb' }).press(KEY.markRow).state.profile,
  );
  expect(app.state.helpPage).toBeNull();
});

test.each(SIZES)('at %i×%i a secret can be found with the mouse alone', (columns, rows) => {
  const app = ana().resize({ columns, rows });
  click(click(app, 't Toque y Fama'), '1 Solo');
  const { secret } = app.state.screen.game.hunts[0];
  const keypad = new Map([...'0123456789←', 'OK'].map((key) => [key, cellOf(app, key === '←' ? '  ←' : ` ${key}`)]));
  for (const key of ['9', '←', ...secret, '9', 'OK']) clickAt(app.wait(1000), keypad.get(key));
  expect(app.screen).toMatch(/under par.*Your guesses +1.*the master\) +\d.*Wins by guesses.*You win in 1 guess/s);
});

const FOCUS_IN = '\x1b[I';
const FOCUS_OUT = '\x1b[O';

test.each([
  ['before the press', (press, release) => [FOCUS_OUT, FOCUS_IN, press, release]],
  ['with no loss of focus before it', (press, release) => [FOCUS_IN, press, release]],
  ['before the release', (press, release) => [press, FOCUS_IN, release]],
  ['after the click', (press, release) => [FOCUS_OUT, press, release, FOCUS_IN]],
  ['never', (press, release) => [FOCUS_OUT, press, release]],
])('the click that gives the window its focus does nothing, if that is reported %s', (_, reports) => {
  const app = ana({ game: 'voltorb' });
  const [press, release] = ['M', 'm'].map((final) => report(0, cellOfTile(app, 'B1'), final));
  const before = app.state;
  expect(app.press(reports(press, release)).state).toBe(before);
  expect(app.wait(200).press(press, release).state.screen.round.flips).toEqual([1]);
});

test('a click after the window was reached by the keyboard counts', () => {
  const app = ana({ game: 'voltorb' }).press(FOCUS_OUT, FOCUS_IN).wait(400);
  app.press(['M', 'm'].map((final) => report(0, cellOfTile(app, 'B1'), final)));
  expect(app.state.screen.round.flips).toEqual([1]);
});
