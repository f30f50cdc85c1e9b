import { expect, test } from 'vitest';
import { openApp } from '../support/app.tsx';
import { BOARD, HINTS, saveText } from '../support/boards.ts';
import { flip, KEY, moveTo } from '../support/steps.ts';

const saves = { 'Ana.txt': saveText('Ana,7,0,0,0,1', BOARD) };

test('the hint key gives the line, then the reasoning, then the marks, and counts as help', () => {
  const app = openApp({ saves, game: 'voltorb' });
  expect(app.screen).toMatch(/Start with a line/);
  expect(app.screen).not.toMatch(/Streak|level 8/);
  expect(app.press(KEY.hint).screen).toMatch(/┏━+┓.*Look at row 3/s);
  expect(app.press(moveTo('A2'), KEY.hint).screen).toContain('Row 3 has no Voltorbs, so all of its tiles are safe.');
  expect(app.press(KEY.hint).state.profile.voltorb.round).toMatchObject({
    assisted: true,
    marks: { 10: [false, true, true, true] },
  });
  expect(app.press(KEY.hint).screen).toContain('A3 is safe');
});

test('"why?" explains the tile under the cursor in the game, the review and the assistant', () => {
  const app = openApp({ saves, game: 'voltorb' });
  const sentence = 'Row 2 adds up to 3 with 2 Voltorbs. That takes 3 numbers worth 1 each';
  expect(app.press(moveTo('C2'), KEY.why).screen).toContain(sentence);
  expect(app.press(moveTo('C1'), KEY.why).screen).toContain('Nothing settles C1');
  expect(app.press(flip('C2'), KEY.review).think().screen).toMatch(/A dead line.*Row 2 adds up to 3/s);
  expect(app.press(KEY.why).screen).toContain(sentence);
  expect(openApp({ saves, game: 'assistant' }).press(HINTS).think().press(moveTo('C2'), KEY.why).screen).toContain(
    sentence,
  );
});
