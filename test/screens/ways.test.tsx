import { expect, test } from 'vitest';
import { parseGameCode } from '../../engines/sharing/game-codes.ts';
import { TILES } from '../../engines/voltorb/board.ts';
import { candidatesOfMarks } from '../../engines/voltorb/deduction/candidates.ts';
import { deduceAll } from '../../engines/voltorb/deduction/steps.ts';
import { sightOf } from '../../engines/voltorb/sight.ts';
import { openApp } from '../support/app.tsx';
import { must, saveText } from '../support/boards.ts';
import { openLines } from '../support/lines.ts';
import { choose, flip, KEY, mark, moveTo } from '../support/steps.ts';

/** With row 4 flipped, nothing is safe, and C1 is the best guess. */
const OPENING = '132O1-O121O-1OO11-11211-2O2O1';
const saves = { 'Ana.txt': saveText('Ana,0,1,0,0,2', OPENING) };
const atOpening = (options) => openApp({ saves, game: 'voltorb', depth: 'none', ...options }).press(KEY.safeLines);
const roundOf = (app) => app.state.screen.round;
const marksOf = (round) => round.marks.map(candidatesOfMarks);
const trueMarks = (round) => TILES.map((tile) => (round.faceUp[tile] ? 0 : deduceAll(sightOf(round)).knowledge[tile]));

test('w draws a tile’s ways, and the picture follows the cursor with the best tile so far', () => {
  const app = atOpening().press(moveTo('B1'), KEY.why);
  expect(app.screen).toMatch(/Row 1 +[━╸]+·+ +\d+\/14.*\[O\].*Col\. B .*\/9.*Both bars, added.*B1 ━/s);
  expect(app.press(KEY.right).screen).toMatch(/C1 [━╸]+·+ ★.*B1 ━.*shorter\s+than\s+B1’s/s);
  expect(app.press(KEY.down).screen).toMatch(/C2 ━.*C1 [━╸]+·+ ★.*C1’s\s+bar\s+is\s+shorter/s);
  expect(app.screen).toMatch(/Actions +5/);
});

test('on a small stage the picture takes the board’s place until the cursor moves', () => {
  const app = atOpening().press(moveTo('B1')).resize({ columns: 46, rows: 19 });
  expect(app.press(KEY.why).screen).toMatch(/Row 1 .*Col\. B/);
  expect(app.press(KEY.right).screen).toMatch(/A +B +C +D +E/);
  expect(app.press(KEY.why).screen).toMatch(/C1 [━╸]+·+ ★.*B1 ━/s);
});

test('a hint compares two tiles by the picture, and its marks are no actions', () => {
  const app = atOpening().press(KEY.hint);
  expect(app.screen).toContain('C1 and C5');
  expect(app.press(KEY.hint, KEY.hint).screen).toMatch(/C1 [━╸]+·+ ★.*C5 ━/s);
  expect(app.press(KEY.hint).screen).toMatch(/Actions +5.*Try C1/s);
  expect(marksOf(roundOf(app)).some(Boolean)).toBe(true);
  expect(roundOf(app.press(KEY.undo))).toMatchObject({ actions: 5, marks: roundOf(atOpening()).marks });
});

test('a listener hears the ways in groups, or one by one if they are few', async () => {
  const talk = await openLines({ saves, player: 'Ana.txt' });
  expect(await talk.say('1', 'free', 'why C1')).toMatch(
    /Row 1 can be filled in 14 ways\. C1 is a Voltorb in 1 of those ways, a 1 in /,
  );
  expect(await talk.say('why B1')).toContain('so C1 is the better guess');
  expect(await talk.say('quit', 'learn', 'counting the ways', 'why E4')).toContain(
    'Row 4 can be filled in 3 ways: 1, ',
  );
});

test('x marks every tile, as help, and keeps the marks true through a flip and a restart', () => {
  const first = atOpening().press(KEY.markAll);
  expect(roundOf(first)).toMatchObject({ actions: 5, assisted: true });
  expect(marksOf(roundOf(first))).toEqual(trueMarks(roundOf(first)));
  first.leave();
  const app = openApp({ folder: first.folder, game: 'voltorb' }).press(flip('C1'));
  expect(marksOf(roundOf(app))).toEqual(trueMarks(roundOf(app)));
  expect(marksOf(roundOf(app))).not.toEqual(marksOf(roundOf(first)).with(2, 0));
  expect(roundOf(app.press(KEY.undo))).toMatchObject({ actions: 6, marks: roundOf(atOpening()).marks });
});

test.each([
  ['a mark by hand', mark('E5', '3')],
  ['undoing', KEY.undo],
])('%s ends that', (_, step) => {
  const app = atOpening().press(KEY.markAll, step);
  const before = marksOf(roundOf(app));
  expect(marksOf(roundOf(app.press(flip('C1'))))).toEqual(before.with(2, 0));
});

test('mark all works by ear, and a board by code waits with it', async () => {
  const talk = await openLines({ saves, player: 'Ana.txt' });
  expect(await talk.say('HYMF-C672-ZU53', 'mark all')).toContain('Trigal keeps the marks true');
  const { board } = must(parseGameCode('HYMF-C672-ZU53'));
  const back = await openLines({ folder: talk.folder, player: 'Ana.txt' });
  expect(back.state.profile.waiting[0].played).toMatchObject({ board, keepsMarks: true, actions: 0 });
});

test('the board tells what the cursor’s lines still need', () => {
  const app = atOpening().press(moveTo('C4'));
  expect(app.screen).toContain('Row 4 has no numbers left. Column C needs 6 from 3 numbers.');
});

test('a hint puts the cursor on the tile that it pictures, in a round and in a puzzle', () => {
  expect(atOpening().press(KEY.hint, KEY.hint, KEY.hint, KEY.space).state.screen.round.flips.at(-1)).toBe(2);
  const app = openApp({ saves, player: 'Ana.txt' }).press(choose('Learn'), KEY.down.repeat(6), KEY.drill);
  expect(app.press(KEY.hint, KEY.hint, KEY.hint, KEY.space).screen).toContain('was the best guess');
});
