import { expect, test } from 'vitest';
import { tileName } from '../../engines/voltorb/board.ts';
import { openApp } from '../support/app.tsx';
import { CLUES, saveText } from '../support/boards.ts';
import { reopened } from '../support/folders.ts';
import { KEY, mark, moveTo, paste } from '../support/steps.ts';

const atAssistant = () => openApp({ saves: { 'Ana.txt': saveText() }, game: 'assistant' });
const atLevel4 = () => atAssistant().press(KEY.levelUp.repeat(3), '63 32 32 71 70 71 51 23 71 52');
const notebookOf = (app) => app.state.profile.assistant.voltorb;

test('an impossible tile is asked about before the coach answers, and the answer doesn’t move the question', () => {
  const app = atLevel4().press(mark('B2', 'o'));
  expect(app.screen).toContain('B2 must be a 1. Was it really a Voltorb?');
  expect(notebookOf(app.press('1', KEY.no))).toMatchObject({ level: 4, turned: [] });
  app.press('o').think().press(KEY.yes);
  expect(notebookOf(app).turned).toEqual([{ tile: 6, value: 0 }]);
  expect(notebookOf(app.press(KEY.next)).level).toBe(1);
});

test('a tile that was refused is not entered by a later yes', () => {
  const app = atLevel4().press(mark('B2', 'o'), KEY.no, KEY.next, KEY.yes);
  expect(notebookOf(app)).toMatchObject({ level: 4, turned: [], clues: Array(10).fill(null) });
});

test.each(['57', '133'])('the clue %s is flagged as it is typed, and can be typed over', (clue) => {
  const app = atAssistant().press('61', clue);
  expect(app.screen).toContain('Check row 2: no five tiles');
  expect(notebookOf(app.press('32')).clues.slice(1, 3)).toEqual([{ sum: 3, voltorbs: 2 }, null]);
});

test.each([
  ['typed', '32'],
  ['pasted', paste('3/2')],
])('a clue %s after a finished board begins the next one', (_, clue) => {
  const app = atAssistant().press(CLUES, mark('B1', '2'), KEY.cashOut, clue);
  expect(notebookOf(app)).toMatchObject({ coins: 2, turned: [], clues: { 0: { sum: 3, voltorbs: 2 }, 1: null } });
});

test('f enters the certain tiles, and then has none left', () => {
  const app = atAssistant().press(CLUES, 'f');
  const names = notebookOf(app).turned.map(({ tile }) => tileName(tile));
  expect(names).toHaveLength(6);
  expect(app.screen).toContain(`Now flip these on your console, in this order: ${names.join(' ')}.`);
  expect(app.press('f').screen).toContain('No face-down tile has a certain number.');
});

test('the targets go through the prizes’ prices', () => {
  const app = atAssistant().press(KEY.session, KEY.up);
  const targets = Array.from({ length: 8 }, () => notebookOf(app.press(KEY.right)).target);
  expect(targets).toEqual([200, 700, 1000, 2000, 2100, 3333, 4000, 6000]);
});

const solveWith = (rowTwo) =>
  paste(`trigal solve --level 4 --rows 63,32,32,71,70 --cols 71,51,23,71,52 --known .....-${rowTwo}-.....-.....-.....`);

test.each([
  ['.O...', 0],
  ['.3...', 3],
])('pasted tiles %s that can’t be are asked about, and the paste is taken whole or not at all', (rowTwo, value) => {
  const app = atAssistant().press(solveWith(rowTwo));
  expect(app.screen).toContain('No board of this level fits the pasted clues and tiles.');
  expect(notebookOf(app.press(KEY.no))).toMatchObject({ level: 1, turned: [], clues: Array(10).fill(null) });
  expect(notebookOf(app.press(solveWith(rowTwo), KEY.yes))).toMatchObject({ level: 4, turned: [{ tile: 6, value }] });
});

test('pasted tiles that fit are taken with no question', () => {
  expect(notebookOf(atAssistant().press(solveWith('.1...'))).turned).toEqual([{ tile: 6, value: 1 }]);
});

test('the one instruction names the advised tile, wherever the cursor is', () => {
  const app = atAssistant().press('061 032 050 051 052 023 061 051 041 070').think();
  const named = () => [...new Set(app.screen.match(/Flip [A-E]\d/g))];
  const advised = named();
  app.press(moveTo('A1'));
  expect([advised.length, named()]).toEqual([1, advised]);
});

test('clues that no level deals are played at any level, for a goal that needs none', () => {
  const app = atAssistant().press('051'.repeat(10)).think();
  expect(app.screen).toContain('press Enter to play it at any level');
  app.press(KEY.enter).think();
  expect([app.state.question.goal, app.state.answer.outlook.value.odds[0][0]]).toEqual(['win', expect.closeTo(0.2, 9)]);
  expect([1, 2].map(() => app.press('g').state.question.goal)).toEqual(['coins', 'win']);
  app.leave();
  expect(reopened(app.folder).profile.assistant.voltorb.foreign).toBe(true);
});
