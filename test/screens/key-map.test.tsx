import fs from 'node:fs';
import { expect, test } from 'vitest';
import { mappedCap, parseKeyMap } from '../../common/key-map.ts';
import { CATALOGUES } from '../../common/messages/index.ts';
import { readSettings, saveSettings } from '../../src/persistence/settings.ts';
import { openApp } from '../support/app.tsx';
import { BOARD, must, saveText } from '../support/boards.ts';
import { tempFolder } from '../support/folders.ts';
import { cursorOn, flip, KEY } from '../support/steps.ts';

function folderWith(keys) {
  const folder = tempFolder({ 'Ana.txt': saveText('Ana,100,3,2,20,1', BOARD) });
  fs.writeFileSync(folder.settings, JSON.stringify({ version: 1, theme: 'light', keys }));
  return folder;
}
const withKeys = (keys, options) => openApp({ folder: folderWith(keys), player: 'Ana.txt', ...options });

function click(app, text) {
  const lines = app.screen.split('\n');
  const top = lines.findLastIndex((line) => line.includes(text));
  const cell = `\x1b[<0;${lines[top].indexOf(text) + 1};${top + 1}`;
  return app.wait(1000).press(`${cell}M${cell}m`);
}

test('keys are named in any case or form', () => {
  expect(must(parseKeyMap({ 'E\u0301': '2', W: 'Up', Space: 'Esc', 'Ctrl-B': 'pageup' }))).toEqual({
    é: '2',
    w: 'up',
    ' ': 'escape',
    'ctrl-b': 'pageUp',
  });
});

test('a settings file started by hand needs no version', () => {
  const folder = folderWith({});
  fs.writeFileSync(folder.settings, '{"keys": {"w": "up"}}');
  expect(readSettings(folder)).toEqual({ settings: { keys: { w: 'up' } }, notices: [] });
});

test('a menu shows the keys that open its entries under the map', () => {
  const app = withKeys({ g: 't', t: 'g', s: 'down' });
  expect(app.screen).toMatch(/t Giravoltorb.*g Toque y Fama.* {3}Statistics/s);
});

test('two keys may be swapped', () => {
  expect(must(parseKeyMap({ a: 'b', b: 'a' }))).toEqual({ a: 'b', b: 'a' });
});

test.each([
  ['wasd', { kind: 'keysNotPairs' }],
  [null, { kind: 'keysNotPairs' }],
  [['w', 'up'], { kind: 'keysNotPairs' }],
  [{ é: 2 }, { kind: 'keysNotPairs' }],
  [{ w: 'arriba' }, { kind: 'keyUnknown', key: 'arriba' }],
  [{ '': 'up' }, { kind: 'keyUnknown', key: '' }],
  [{ w: '\x1b' }, { kind: 'keyUnknown', key: '\x1b' }],
  [{ 'Ctrl-C': 'f' }, { kind: 'keyReserved', key: 'Ctrl-C' }],
  [{ q: 'ctrl-c' }, { kind: 'keyReserved', key: 'ctrl-c' }],
])('the map %j is named and ignored, and a save keeps it and the other settings', (keys, notice) => {
  const folder = folderWith(keys);
  expect(readSettings(folder)).toEqual({ settings: { theme: 'light' }, notices: [notice] });
  expect(CATALOGUES.es.say.notice(notice)).not.toContain('\x1b');
  must(saveSettings(folder, { mouse: false }));
  expect(JSON.parse(fs.readFileSync(folder.settings, 'utf8'))).toEqual({
    version: 1,
    theme: 'light',
    keys,
    mouse: false,
  });
});

test.each([
  [{ w: 'up', a: 'left' }, '←↑↓→', [], 'a w ↓ →'],
  [{ é: '2' }, 'O 1 2 3', [], 'O 1 é 3'],
  [{ é: '2' }, '0–9', [], '0–9'],
  [{ é: '2' }, 'r/v', [], 'r/v'],
  [{ ' ': 'f' }, 'f', ['f'], 'Space'],
  [{ s: 'down' }, 's', ['y', 's'], 'y'],
  [{ w: 'up' }, 'w', ['w'], ''],
])('with %j the cap %s changes only where it must', (map, cap, alike, shown) => {
  expect(mappedCap(map, cap, alike)).toBe(shown);
});

test('a key acts as its pair does without a map, in menus, on the board and in questions', () => {
  const app = withKeys({ x: 'enter', s: 'down', w: 'up', é: '2', e: 's' });
  expect(app.press('ssW').state.highlighted).toBe(1);
  expect(cursorOn(app.press('wxsé').screen)).toBe('A2');
  expect(app.state.screen.round.marks[5]).toEqual([false, false, true, false]);
  expect(app.press(flip('B1'), KEY.cashOut, 's').state.confirming).not.toBeNull();
  expect(app.press('e').state.screen.result.ending).toBe('cashedOut');
});

test('a prompt takes keys as they are', () => {
  const app = withKeys({ w: 'up', é: '2' }, { player: null }).press('1', 'wé');
  expect(app.state.line.before).toBe('wé');
});

test('the key bar shows the player’s key and takes a click on it, and other clicks are not mapped', () => {
  const app = withKeys({ m: 'f' }, { game: 'voltorb' });
  expect(click(app, 'memo').state).toMatchObject({ screen: { memo: true, round: { flips: [] } } });
  expect(click(app, 'm safe lines').state.screen.round.flips).toHaveLength(9);
});

test('the help and the messages name the player’s own keys', () => {
  const app = withKeys({ x: 'a', z: 'f' }, { game: 'voltorb' });
  expect(app.press('x').screen).toContain('Press x again for the best move');
  expect(app.press(KEY.help, KEY.right).screen).toMatch(/^ +z +Flips every line that has no Voltorbs/m);
});
