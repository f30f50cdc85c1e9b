import fs from 'node:fs';
import { expect, test } from 'vitest';
import { range } from '../../engines/lists.ts';
import { readSettings } from '../../src/persistence/settings.ts';
import { openApp } from '../support/app.tsx';
import { BOARD, saveText } from '../support/boards.ts';
import { fixtureFolder } from '../support/folders.ts';
import { alt, backTo, choose, enter, KEY, mark, paste } from '../support/steps.ts';

const KEYPAD_2 = '\x1bOr';
const F1 = '\x1bOP';
const FOCUS_REPORT = '\x1b[I';
const NEW_PLAYER = choose('New player');
const PLAYERS = choose('Returning player');
const playersNamed = (names) => Object.fromEntries(names.map((name) => [`${name}.txt`, saveText(`${name},0,0,0,0,1`)]));

test('an empty name takes the default', () => {
  const app = openApp({ saves: playersNamed(['pepito', 'jugador 1']) });
  expect(app.screen).toContain('Are you a new player or a returning one?');
  expect(app.press(NEW_PLAYER).screen).toContain('Leave it empty to be Jugador 2.');
  expect(app.press(KEY.enter).screen).toContain('Hello, Jugador 2!');
  expect(app.folder.read('Jugador 2.txt')).toBe('Jugador 2,0,0,0,0,1\nFalse\n');
});

test.each([
  [' ANA ', 'already in use'],
  ['a,b', 'comma'],
  ['x'.repeat(60), 'at most 24 columns'],
  [paste('a\tb'), 'control characters'],
])('the name %j is refused with its reason', (keys, reason) => {
  const app = openApp({ saves: playersNamed(['Ana']) }).press(NEW_PLAYER, enter(keys));
  expect(app.screen).toContain(reason);
  expect(app.folder.names('saves')).toEqual(['Ana.txt']);
});

test.each([
  [`Ana😀${KEY.backspace}`, 'Ana'],
  [`Ana👨‍👩‍👧${KEY.backspace}!`, 'Ana!'],
  [`Jose\u0301${KEY.backspace}é`, 'José'],
  [`Ana Mar${alt(KEY.backspace)}Sol`, 'Ana Sol'],
  [`Sol Paz${alt('b')}${alt(KEY.left)}Ana ${KEY.altRight}${alt('d')}`, 'Ana Sol'],
  [`Ａna１${KEYPAD_2}`, 'Ａna１2'],
  [`wrong${KEY.ctrlU}¿Quién?`, '¿Quién?'],
  [`A😀na${KEY.left.repeat(3)}${KEY.delete}n${KEY.right}${KEY.right}s`, 'Annas'],
  [`na${KEY.home}A${KEY.end} ${F1}${FOCUS_REPORT}李${KEY.ctrlD}`, 'Ana 李'],
])('typing %j gives %s', (keys, name) => {
  expect(openApp().press(NEW_PLAYER, enter(keys)).state.profile.name).toBe(name);
});

test('the list shows coins, level and a waiting round, and a damaged save says why', () => {
  const app = openApp({
    saves: { 'Ana.txt': saveText('Ana,1240,12,7,288,4', BOARD), 'Bad.txt': 'Bad,x,0,0,0,1\nFalse' },
  }).press(PLAYERS);
  expect(app.screen).toMatch(/Ana +1,240 +4 +● round waiting/);
  expect(app.screen).toMatch(/Bad +✗ damaged/);
  expect(app.press('J', KEY.enter).screen).toContain('Bad.txt, line 1: field "coins" is "x"');
});

test('the list scrolls, wraps at its true ends, and picks by a visible digit', () => {
  const app = openApp({ saves: playersNamed(range(100).map((n) => `P${n + 1}`)) }).press(PLAYERS, KEY.up);
  expect(app.screen).toMatch(/❯ +P100 /);
  expect(app.press(KEY.down.repeat(41)).screen).toContain('41 of 100');
  const third = /3 (P\d+)/.exec(app.screen)[1];
  expect(app.press('3').state.profile.name).toBe(third);
});

test('while filtering, j, k and digits are text', () => {
  const app = openApp({ saves: playersNamed(['Ana', 'Jákob 1', 'Jakob 12', 'Kim']) }).press(
    PLAYERS,
    KEY.filter,
    'jakob 1',
  );
  expect(app.screen).toContain('1 of 2');
  expect(app.press(KEY.down, KEY.enter).state.profile.name).toBe('Jakob 12');
});

test('deleting asks first, and the trash gives the player back', () => {
  const app = openApp({ saves: playersNamed(['Ana', 'Bo']) }).press(PLAYERS, KEY.down, KEY.deletePlayer);
  expect(app.screen).toContain('Move Bo to the trash?');
  expect(app.press(KEY.enter, KEY.no).folder.names('saves')).toEqual(['Ana.txt', 'Bo.txt']);
  expect(app.press(KEY.deletePlayer, KEY.yes).folder.names('saves')).toEqual(['.trash', 'Ana.txt']);
  expect(app.press(KEY.trash, KEY.enter).screen).toContain('Bo is back.');
  expect(app.press(KEY.escape).screen).toContain('1 of 2');
});

test('settings apply at once and are kept', () => {
  const app = openApp().press(choose('Español'));
  expect(app.screen).toContain('¿Es tu primera vez');
  expect(app.press(choose('Settings'), KEY.down, KEY.left, KEY.down, KEY.enter).screen).toContain('‹ Sin color ›');
  expect(readSettings(app.folder).settings).toEqual({ language: 'es', theme: 'none', animations: true });
});

test('a player made on a disk that takes nothing plays from memory, and is saved once it can be', () => {
  const app = openApp();
  fs.writeFileSync(app.folder.saves, 'in the way');
  expect(app.press(NEW_PLAYER, enter('Ana'), choose('Giravoltorb'), mark('A1', '1')).screen).toContain('Not saved');
  expect(app.press(backTo('Main menu'), choose('Quit')).screen).toContain('could not be saved will be lost');
  fs.rmSync(app.folder.saves);
  expect(app.press(KEY.no).fire('retrySave').screen).toContain('Saving works again.');
  expect(app.folder.read()).toMatch(/^Ana,0,0,0,0,1\nTrue\nFalse\..\.False\.True\./);
  expect(app.timers.size).toBe(0);
});

test('typing goes on at the cursor after each kind of edit, and a menu moves on from where a key put it', () => {
  const edits = ['ad', KEY.left, 'bc', KEY.right, 'ef', KEY.backspace, KEY.backspace, 'gh', KEY.ctrlA, 'xy'];
  expect(openApp().press(NEW_PLAYER, edits, KEY.enter).state.profile.name).toBe('xyabcdgh');
  expect(openApp().press(KEY.down, KEY.escape, 'k', 'k').screen).toContain('❯ 3 Español');
  expect(openApp().press('k', 'j', 'j').screen).toContain('❯ 2 Returning');
});

test('the last player heads the list, and Esc on the main menu keeps them', () => {
  const { folder, world } = openApp({ saves: playersNamed(['Ana', 'Bo', 'Cy']) }).press(PLAYERS, choose('Bo'));
  world.disk.perform({ type: 'close' });
  const app = openApp({ folder }).press(PLAYERS);
  expect(app.screen).toMatch(/❯ 1 Bo .*2 Ana .*3 Cy /s);
  expect(app.press(KEY.enter, KEY.escape).screen).toContain('This is the main menu.');
  expect(app.state.profile.name).toBe('Bo');
});

test('r renames a player, who keeps their round and stays the one that was played last', () => {
  const app = openApp({ saves: { ...playersNamed(['Bob']), 'Zoe.txt': saveText('Zoe,7,7,1,1,1', BOARD) } });
  app.press(PLAYERS, KEY.down, KEY.enter, choose('Change player'), PLAYERS, KEY.rename, KEY.ctrlU, enter('bob'));
  expect(app.screen).toContain('already in use');
  expect(app.press(KEY.ctrlU, enter('Eva')).screen).toMatch(/❯ 1 Eva.*round waiting.*Zoe is now Eva\./s);
  expect(app.folder.names('saves')).toEqual(['Bob.txt', 'Eva.txt']);
  expect(app.press(KEY.down, KEY.rename, KEY.escape).screen).toContain('❯ 2 Bob');
});

test('behind a multiplexer, Escape and the next key both count when they come together', () => {
  const app = openApp({ saves: { 'Ana.txt': saveText() }, game: 'voltorb', isRelayed: true });
  expect(app.press(alt('?')).state).toMatchObject({ screen: { kind: 'main' }, helpPage: 0 });
});

test('elsewhere that is Alt with the key, which leaves neither a board nor a prompt', () => {
  const app = openApp({ saves: { 'Ana.txt': saveText() }, game: 'voltorb' });
  expect(app.press(alt('c')).state).toMatchObject({ screen: { kind: 'voltorb' }, confirming: null });
  expect(openApp().press(NEW_PLAYER, alt(']')).state).toMatchObject({
    screen: { kind: 'newPlayer' },
    line: { before: '' },
  });
});

test('a notice too long for the header is given whole, and the trash lists what no save claims', () => {
  const folder = fixtureFolder('orphaned');
  const app = openApp({ folder, player: 'partida.txt', terminal: { columns: 46, rows: 19 } });
  expect(app.screen.replace(/\s+/g, ' ')).toContain('The trash has data of Ana that no save claims: 6 games.');
  app.press(choose('Change player'), choose('Returning player'), 't');
  expect(app.screen).toMatch(/Ana +no save, 6 games/);
  expect(app.press(choose('Ana')).screen).toContain('Ana (2) has a copy of that data, with totals');
});
