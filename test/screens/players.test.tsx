import fs from 'node:fs';
import { expect, test } from 'vitest';
import { range } from '../../engines/lists.ts';
import { readSettings } from '../../src/persistence/settings.ts';
import { openApp } from '../support/app.tsx';
import { BOARD, saveText } from '../support/boards.ts';
import { KEY } from '../support/session.ts';

const playersNamed = (names) => Object.fromEntries(names.map((name) => [`${name}.txt`, saveText(`${name},0,0,0,0,1`)]));

test('an empty name takes the default', () => {
  const app = openApp({ saves: playersNamed(['pepito', 'jugador 1']) });
  expect(app.screen).toContain('Are you a new player or a returning one?');
  expect(app.press('1').screen).toContain('Leave it empty to be Jugador 2.');
  expect(app.press('\r').screen).toContain('Hello, Jugador 2!');
  expect(app.folder.read('Jugador 2.txt')).toBe('Jugador 2,0,0,0,0,1\nFalse\n');
});

test.each([
  [' ANA \r', 'already in use'],
  ['a,b\r', 'comma'],
  [`${'x'.repeat(60)}\r`, 'at most 24 columns'],
  ['\x1b[200~a\tb\x1b[201~\r', 'control characters'],
])('the name %j is refused with its reason', (keys, reason) => {
  const app = openApp({ saves: playersNamed(['Ana']) }).press(`1${keys}`);
  expect(app.screen).toContain(reason);
  expect(app.folder.names('saves')).toEqual(['Ana.txt']);
});

test.each([
  ['Ana😀\x7f', 'Ana'],
  ['Ana👨‍👩‍👧\x7f!', 'Ana!'],
  ['Jose\u0301\x7fé', 'José'],
  ['Ana Mar\x1b\x7fSol\x1bx\x1b\r', 'Ana Sol'],
  ['Sol Paz\x1bb\x1b\x1b[DAna \x1b[1;3C\x1bd', 'Ana Sol'],
  ['Ａna１\x1bOr', 'Ａna１2'],
  ['wrong\x15¿Quién?', '¿Quién?'],
  [`A😀na${KEY.left.repeat(3)}${KEY.delete}n${KEY.right}${KEY.right}s`, 'Annas'],
  ['na\x1b[HA\x1b[F \x1bOP\x1b[I李\x04', 'Ana 李'],
])('typing %j gives %s', (keys, name) => {
  expect(openApp().press(`1${keys}\r`).state.profile.name).toBe(name);
});

test('the list shows coins, level and a waiting round, and a damaged save says why', () => {
  const app = openApp({
    saves: { 'Ana.txt': saveText('Ana,1240,12,7,288,4', BOARD), 'Bad.txt': 'Bad,x,0,0,0,1\nFalse' },
  }).press('2');
  expect(app.screen).toMatch(/Ana +1,240 +4 +● round waiting/);
  expect(app.screen).toMatch(/Bad +✗ damaged/);
  expect(app.press('J\r').screen).toContain('Bad.txt, line 1: field "coins" is "x"');
});

test('the list scrolls, wraps at its true ends, and picks by a visible digit', () => {
  const app = openApp({ saves: playersNamed(range(100).map((n) => `P${n + 1}`)) }).press(`2${KEY.up}`);
  expect(app.screen).toMatch(/❯ +P100 /);
  expect(app.press(KEY.down.repeat(41)).screen).toContain('41 of 100');
  const third = /3 (P\d+)/.exec(app.screen)[1];
  expect(app.press('3').state.profile.name).toBe(third);
});

test('while filtering, j, k and digits are text', () => {
  const app = openApp({ saves: playersNamed(['Ana', 'Jákob 1', 'Jakob 12', 'Kim']) }).press('2/jakob 1');
  expect(app.screen).toContain('1 of 2');
  expect(app.press(`${KEY.down}\r`).state.profile.name).toBe('Jakob 12');
});

test('deleting asks first, and the trash gives the player back', () => {
  const app = openApp({ saves: playersNamed(['Ana', 'Bo']) }).press('2jd');
  expect(app.screen).toContain('Move Bo to the trash?');
  expect(app.press('\rn').folder.names('saves')).toEqual(['Ana.txt', 'Bo.txt']);
  expect(app.press('dy').folder.names('saves')).toEqual(['.trash', 'Ana.txt']);
  expect(app.press('t\r').screen).toContain('Bo is back.');
  expect(app.press(KEY.escape).screen).toContain('1 of 2');
});

test('settings apply at once and are kept', () => {
  const app = openApp().press('3');
  expect(app.screen).toContain('¿Es tu primera vez');
  expect(app.press(`4j${KEY.left}j\r`).screen).toContain('‹ Sin color ›');
  expect(readSettings(app.folder).value).toEqual({ language: 'es', theme: 'none', animations: true });
});

test('a player made on a disk that takes nothing plays from memory, and is saved once it can be', () => {
  const app = openApp();
  fs.writeFileSync(app.folder.saves, 'in the way');
  expect(app.press('1Ana\r11').screen).toContain('Not saved');
  expect(app.press(KEY.escape).press('8').screen).toContain('not saved and will be lost');
  fs.rmSync(app.folder.saves);
  expect(app.press('n').fire('retrySave').screen).toContain('Saving works again.');
  expect(app.folder.read()).toMatch(/^Ana,0,0,0,0,1\nTrue\nFalse\..\.False\.True\./);
  expect(app.timers.size).toBe(0);
});

test('typing goes on at the cursor after each kind of edit, and a menu moves on from where a key put it', () => {
  expect(openApp().press(`1ad${KEY.left}bc${KEY.right}ef\x7f\x7fgh\x01xy\r`).state.profile.name).toBe('xyabcdgh');
  expect(openApp().press(`${KEY.down}${KEY.escape}`).press('kk').screen).toContain('❯ 3 Español');
  expect(openApp().press('kjj').screen).toContain('❯ 2 Returning');
});

test('with saves present, Enter, Enter opens the last player, and Esc on the main menu keeps them', () => {
  const { folder, world } = openApp({ saves: playersNamed(['Ana', 'Bo', 'Cy']) }).press('22');
  world.disk.perform({ type: 'close' });
  const app = openApp({ folder }).press('\r');
  expect(app.screen).toMatch(/❯ 1 Bo .*2 Ana .*3 Cy /s);
  expect(app.press('\r').press(KEY.escape).screen).toContain('This is the main menu.');
  expect(app.state.profile.name).toBe('Bo');
});
