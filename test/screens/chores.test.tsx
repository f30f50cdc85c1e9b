import { expect, test } from 'vitest';
import { newProfile } from '../../engines/players/profile.ts';
import { inCareer } from '../../engines/players/waiting.ts';
import { tileName } from '../../engines/voltorb/board.ts';
import { startRound } from '../../engines/voltorb/play.ts';
import { openApp } from '../support/app.tsx';
import { BOARD, boardOf, saveText } from '../support/boards.ts';
import { backTo, choose, flip, KEY, mark, moveTo } from '../support/steps.ts';

const atBoard = (board = BOARD) =>
  openApp({ saves: { 'Ana.txt': saveText('Ana,100,3,2,20,1', board) }, game: 'voltorb' });
const roundOf = (app) => app.state.screen.round ?? app.state.screen.exercise.round;
const flipsOf = (app) => roundOf(app).flips.map(tileName).join(' ');
const atLesson = (name) =>
  openApp({ saves: { 'Ana.txt': saveText() }, player: 'Ana.txt' }).press(choose('Learn'), name);
const WON_BY_ROW_1 = '12311-O1111-1O111-11O11-111OO';

test('f flips the safe lines whatever their marks, and does no more when it is held', () => {
  const app = atBoard().press(mark('A3', 'O'), KEY.safeLines);
  expect(app.screen).toContain('You flipped 9 safe tiles, and have 3 coins.');
  expect(app.press(KEY.safeLines.repeat(5)).screen).toContain('No line with 0 Voltorbs has a tile left');
  expect([flipsOf(app), roundOf(app).actions]).toEqual(['E1 E2 A3 B3 C3 D3 E3 E4 E5', 10]);
});

test('f stops at the win, and it and u do nothing after the round', () => {
  const app = atBoard(WON_BY_ROW_1).press(mark('A2', 'O'), KEY.safeLines.repeat(3), KEY.undo);
  expect([flipsOf(app), roundOf(app).actions]).toEqual(['A1 B1 C1', 4]);
  expect(app.folder.read()).toBe(saveText('Ana,106,4,3,20,2'));
});

test('f takes a second press, with no key between, where it could break a streak', () => {
  const app = openApp({ saves: { 'Ana.txt': saveText() }, player: 'Ana.txt' });
  const fresh = newProfile('Ana');
  const round = startRound({ board: boardOf(WON_BY_ROW_1), level: 5 });
  const profile = { ...fresh, voltorb: { ...fresh.voltorb, level: 5, streak: 3, round } };
  app.store.dispatch({ type: 'storage', reply: { type: 'opened', profile, file: null, notices: [], unsaved: null } });
  app.store.dispatch({ type: 'openGame', game: inCareer('voltorb') });
  expect(app.press(KEY.safeLines).screen).toContain('end your streak');
  expect(flipsOf(app.press(mark('A2', 'O'), KEY.space, KEY.safeLines, KEY.space, moveTo('A1'), KEY.safeLines))).toBe(
    '',
  );
  expect(flipsOf(app.press(KEY.safeLines))).toBe('A1 B1 C1');
});

test('u brings back the notes that a stray r wiped, on the disk too', () => {
  const app = atBoard().press(mark('B1', '23'));
  const saved = app.folder.read();
  expect(app.press(KEY.markRow, KEY.undo).screen).toContain('The marks on 5 tiles are as they were');
  expect(app.folder.read()).toBe(saved);
  expect(app.press(KEY.undo.repeat(3)).screen).toContain('no change of marks to take back');
  expect(roundOf(app).marks.flat()).not.toContain(true);
});

test('u takes back all of a hint’s marks at once', () => {
  const app = atBoard().press(KEY.safeLines, KEY.hint.repeat(12));
  expect(roundOf(app).marks.flat().filter(Boolean).length).toBeGreaterThan(1);
  expect(roundOf(app.press(KEY.undo)).marks.flat()).not.toContain(true);
});

test('u reaches no further back than the coming to the board', () => {
  const app = atBoard().press(mark('A1', 'O'), backTo('Main menu'), choose('Giravoltorb'), KEY.undo);
  expect(roundOf(app)).toMatchObject({ actions: 1 });
});

test('f solves no exercise, and u takes back marks there', () => {
  const app = atLesson('b').press(KEY.safeLines);
  expect(app.screen).toContain('you pick each tile yourself');
  expect(app.state.screen).toMatchObject({ helped: false, solved: null });
  const before = roundOf(app);
  const tile = tileName(before.faceUp.indexOf(false));
  expect(roundOf(app.press(mark(tile, '2'), KEY.undo))).toEqual({ ...before, actions: before.actions + 2 });
});

test('f plays on the guided board', () => {
  expect(roundOf(atLesson('k').press(KEY.safeLines)).flips.length).toBeGreaterThanOrEqual(5);
});

test('a doubled Enter leaves the next exercise’s guidance on the screen', () => {
  const app = atLesson('b');
  app.press(flip(...app.state.screen.exercise.task.tiles.map(tileName)), KEY.enter);
  const { screen, state } = app;
  expect(state.screen.source.number).toBe(1);
  expect(app.press(KEY.enter).screen).toBe(screen);
});
