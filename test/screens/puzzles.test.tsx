import fs from 'node:fs';
import path from 'node:path';
import { expect, test } from 'vitest';
import { range } from '../../engines/lists.ts';
import { secretsLeft, unpack } from '../../engines/toque/secrets.ts';
import { tileName } from '../../engines/voltorb/board.ts';
import { exportPlayer, readImport } from '../../src/persistence/transfer.ts';
import { openApp } from '../support/app.tsx';
import { BOARD, must, saveText } from '../support/boards.ts';
import { tempFolder } from '../support/folders.ts';
import { backTo, choose, enter, flip, GIVE_UP, KEY, mark, moveTo, turnTo } from '../support/steps.ts';

const atMenu = (options) =>
  openApp({ saves: { 'Ana.txt': saveText('Ana,7,0,0,0,1', BOARD) }, player: 'Ana.txt', ...options });
const answer = (app) => {
  const { best } = app.state.screen.exercise.task;
  return app.press(best === 'cash-out' ? [KEY.cashOut, KEY.yes] : flip(tileName(best)));
};
const ratingsOf = (app, game = 'voltorb') => app.state.profile.training[game].ratings;

test('a puzzle solved raises the rating, a miss lowers it once, and both are saved and exported', () => {
  const app = atMenu().press(choose('Puzzles'), choose('Giravoltorb'));
  expect(app.screen).toMatch(/^[^%]*Rating 1000[^%]*$/);
  expect(answer(app).screen).toMatch(/Rating 1\d{3} ─+ \+\d+.*Right!/s);
  expect(app.press(KEY.next, KEY.hint, KEY.hint).screen).toMatch(/Rating \d+ ─+ -\d+/);
  expect(answer(app).screen).toContain('A miss');
  expect(ratingsOf(app)).toHaveLength(2);
  const { training } = app.state.profile;
  app.leave();
  const file = path.join(tempFolder().root, 'ana.json');
  fs.writeFileSync(file, JSON.stringify(must(exportPlayer(app.folder, 'Ana.txt')).document));
  expect(must(readImport(file)).profile.training).toEqual(training);
});

test('asking why of a face-up tile is no miss', () => {
  const app = atMenu().press(choose('Learn'), KEY.down.repeat(6), KEY.drill);
  const tile = tileName(app.state.screen.exercise.round.faceUp.indexOf(true));
  expect(app.press(moveTo(tile), KEY.why).screen).toContain(`${tile} is already face up`);
  expect(ratingsOf(app)).toEqual([]);
});

test('a guess that an answer had ruled out comes back days later, and any guess that fits solves it', () => {
  const played = atMenu({ game: 'toque' })
    .press(enter('12345', '12345', ''), GIVE_UP)
    .think();
  played.leave();
  const app = openApp({ folder: played.folder, player: 'Ana.txt', today: '2026-12-27' }).press(
    choose('Puzzles'),
    choose('Toque y Fama'),
  );
  expect(app.screen).toMatch(/From a game of yours.*Type a guess that fits/s);
  const { log } = app.state.screen;
  expect(app.press(enter(log[0].guess)).screen).toContain('could not be the secret');
  expect(app.press(KEY.tab).screen).not.toContain('could not be the secret');
  expect(app.press(enter(unpack(must(secretsLeft(log))[0]))).screen).toContain('A miss');
});

test('the statistics show the rating and the weakest technique, and p drills it', () => {
  const app = atMenu().press(choose('Learn'), KEY.down.repeat(6), KEY.drill);
  for (const _ of range(3)) app.press(KEY.hint, KEY.next);
  app.press(KEY.escape, backTo('Main menu'), choose('Statistics'), turnTo('Progress'));
  expect(app.screen).toMatch(/Puzzle rating +1000 .*Weakest technique.*Counting the ways.*0\s+of\s+3/s);
  expect(app.press(KEY.drill).state.screen.source).toMatchObject({ kind: 'puzzle', drill: 'bestGuess' });
  expect(app.press(KEY.escape).screen).toContain('Weakest technique');
});

test.each([
  ['Giravoltorb', (app) => app.press(mark(tileName(app.state.screen.exercise.round.faceUp.indexOf(false)), '3'))],
  ['Toque y Fama', (app) => app.press('7')],
])('a rated puzzle of %s waits with its notes and its miss, also between runs, until it is skipped', (game, note) => {
  const saves = { 'Ana.txt': saveText() };
  const app = openApp({ saves, player: 'Ana.txt' }).press(choose('Puzzles'), choose(game));
  const dealt = app.screen;
  expect(app.press(KEY.escape, choose(game)).screen).toBe(dealt);
  note(app).press(KEY.hint);
  const workOf = ({ screen }) => [screen.exercise?.round.marks, screen.task?.notepad, screen.source.key, screen.helped];
  const { training } = app.state.profile;
  const work = workOf(app.state);
  app.leave();
  const later = openApp({ folder: app.folder, player: 'Ana.txt', seed: 2 }).press(choose('Puzzles'), choose(game));
  expect(workOf(later.state)).toEqual(work);
  expect(later.press(KEY.hint).state.profile.training).toEqual(training);
  expect(workOf(later.press(KEY.next).state)[2]).not.toEqual(work[2]);
});

test('a puzzle is made by the coach’s thread, and the keys work meanwhile', () => {
  const app = atMenu({ isSlowToDeal: true }).press(choose('Puzzles'), choose('Giravoltorb'));
  expect(app.screen).toContain('Type a code');
  while (app.timers.has('animation')) app.fire('animation');
  expect(app.screen).toContain('Dealing a puzzle');
  const { key } = app.state.screen.due;
  expect(app.press(KEY.escape, choose('Giravoltorb')).think().state.screen.source.key).toEqual(key);
});

test('a finished puzzle can be stepped through, on the board as it was, and w explains any tile', () => {
  const app = atMenu().press(choose('Learn'), KEY.down.repeat(5), KEY.drill);
  const { faceUp } = app.state.screen.exercise.round;
  const solved = answer(app).screen;
  expect(solved).toMatch(/Practice.*Right!.*i solution/s);
  expect(app.press(KEY.hint).screen).not.toMatch(/%/);
  const { pages } = app.state.explanation;
  expect(pages.slice(0, -1).map(({ saying }) => saying[0])).toContain('hintStride');
  expect(app.press(KEY.hint.repeat(pages.length - 1)).screen).toBe(solved);
  const other = faceUp.findIndex((isUp, tile) => !isUp && tile !== app.state.screen.cursor);
  expect(app.press(moveTo(tileName(other)), KEY.why).state.explanation.subject).toBe(`why ${other}`);
  expect(ratingsOf(app)).toEqual([]);
});

test('a lesson keeps its description beside its score', () => {
  const app = atMenu().press(choose('Learn'), KEY.down.repeat(6), KEY.drill, KEY.hint, KEY.escape);
  expect(app.screen).toMatch(/How to guess when nothing is safe.*Supposing.*first try: 0 of 1/s);
});

test('a slip of the finger costs no rating: marks are notes, and cashing out asks first', () => {
  const app = atMenu().press(choose('Puzzles'), choose('Giravoltorb'));
  for (const tile of ['A1', 'B2', 'C3', 'D4', 'E5']) app.press(moveTo(tile), KEY.markRow, KEY.markColumn);
  expect(app.press(KEY.cashOut).screen).toContain('Cash out, as your answer?');
  expect(ratingsOf(app.press(KEY.no))).toEqual([]);
  expect(app.press(KEY.cashOut, KEY.yes).screen).toContain('A miss');
});

test('the key bar says that a hint costs the puzzle, also where there is no panel to say it', () => {
  const app = atMenu().press(choose('Puzzles'), choose('Giravoltorb')).resize({ columns: 46, rows: 19 });
  expect(app.screen).toContain('i hint (a miss)');
  expect(app.press(KEY.hint).screen).not.toContain('(a miss)');
});
