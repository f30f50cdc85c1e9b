import { expect, test } from 'vitest';
import { tileName } from '../../engines/voltorb/board.ts';
import { openApp } from '../support/app.tsx';
import { BOARD, CLUES, saveText } from '../support/boards.ts';
import { flip, KEY, mark, moveTo } from '../support/steps.ts';

const saves = { 'Ana.txt': saveText('Ana,7,0,0,0,1', BOARD) };

test('the hint key gives the line, the reasoning, then the marks with the cursor on the tile, and counts as help', () => {
  const app = openApp({ saves, game: 'voltorb' });
  expect(app.screen).toMatch(/Start with a line/);
  expect(app.screen).not.toMatch(/Streak|level 8/);
  expect(app.press(KEY.hint).screen).toMatch(/┏━+┓.*Look at column E/s);
  expect(app.state.profile.voltorb.round.assisted).toBe(true);
  expect(app.press(moveTo('A2'), KEY.hint).screen).toMatch(
    /1 2 3.*Column E has no Voltorbs, so all of its tiles are safe/s,
  );
  expect(app.state.profile.voltorb.round.marks.flat()).not.toContain(true);
  const tile = app.press(KEY.hint).state.screen.cursor;
  expect(app.screen).toContain(`${tileName(tile)} is safe`);
  expect(app.state.profile.voltorb.round.marks[tile]).toEqual([false, true, true, true]);
  expect(app.press(KEY.enter).state.screen.round.flips).toEqual([tile]);
});

test('more presses change nothing until the board does', () => {
  const app = openApp({ saves, game: 'voltorb' }).press(KEY.hint.repeat(3));
  const { screen, state } = app;
  expect(app.press(KEY.hint.repeat(4)).screen).toBe(screen);
  expect(app.press(KEY.why, KEY.down, KEY.hint).screen).toBe(screen);
  expect(app.state.profile).toBe(state.profile);
  expect(app.press(KEY.space, KEY.hint).state.screen.cursor).not.toBe(state.screen.cursor);
});

test('a wrong mark is named at the first press, and put right at the last', () => {
  const app = openApp({ saves, game: 'voltorb' }).press(mark('A2', '3'), KEY.hint);
  expect(app.screen).toContain('Your mark on A2 can’t be right');
  expect(app.press(KEY.hint, KEY.hint).screen).toContain('Your mark on A2 couldn’t be right');
  expect(app.state.screen.round.marks[5]).toEqual([true, true, false, false]);
});

test('"why?" explains the tile under the cursor in the game, the review and the assistant', () => {
  const app = openApp({ saves, game: 'voltorb' });
  const sentence = 'Row 2 adds up to 3 with 2 Voltorbs. That takes 3 numbers worth 1 each';
  expect(app.press(moveTo('C2'), KEY.why).screen).toContain(sentence);
  expect(app.press(moveTo('C1'), KEY.why).screen).toContain('C1 may be a Voltorb, a 1 or a 2.');
  expect(app.press(flip('C2'), KEY.review).think().press(KEY.nextMistake).screen).toMatch(
    /C2 had a risk of \d+%, while E1 was safe/,
  );
  expect(app.press(KEY.why).screen).toContain('Column E has no Voltorbs');
  expect(openApp({ saves, game: 'assistant' }).press(CLUES).think().press(moveTo('C2'), KEY.why).screen).toContain(
    sentence,
  );
});
