import { expect, test } from 'vitest';
import { notesIn } from '../../engines/toque/hunt.ts';
import { openApp } from '../support/app.tsx';
import { saveText } from '../support/boards.ts';
import { enter, KEY } from '../support/steps.ts';

/** In the notepad of a solo game after these guesses. */
function after(secret, guesses, terminal) {
  const app = openApp({ saves: { 'Ana.txt': saveText() }, game: 'toque', terminal });
  const { screen } = app.state;
  const hunts = [{ ...screen.game.hunts[0], secret }];
  app.store.state = { ...app.state, screen: { ...screen, game: { ...screen.game, hunts } } };
  return app.press(enter(...guesses), KEY.notepad);
}
const notesOf = (app) => notesIn(app.state.screen.game.hunts[0]).map(({ digit, note }) => `${digit} ${note}`);
const words = (app) => app.screen.replace(/\s+/g, ' ');

test('a hint lights the answers, gives the reasoning, makes the notes, and leaves the focus in the notepad', () => {
  const app = after('52409', ['12345', '12367']).press(KEY.hint);
  expect([app.state.message.spot.answers, app.state.screen.game.assisted]).toEqual([[0, 1], true]);
  expect(words(app)).toContain('Look at guesses 1 and 2.');
  expect(words(app.press('x', KEY.hint))).toContain('So 4 and 5 are in, and 6 and 7 are out.');
  expect(notesOf(app)).toEqual([]);
  expect(notesOf(app.press(KEY.hint))).toEqual(['4 in', '5 in', '6 out', '7 out']);
  expect(app.state.screen).toMatchObject({ focus: 'notepad', row: 0 });
  expect(app.think().screen).not.toContain('The master would try');
});

test('a note by hand starts the hint afresh, and a wrong one is taken up', () => {
  const app = after('52409', ['12345', '12367']).press(KEY.hint, KEY.hint, '66', KEY.hint);
  expect(words(app)).toContain('You noted that the 6 is in, but the answers rule that out.');
  expect(notesOf(app.press(KEY.hint, KEY.hint))).toContain('6 out');
});

test('a guess is given when it is asked for, or when nothing is left to deduce', () => {
  expect(after('52409', ['12345', '12367']).press(KEY.suggestGuess).think().screen).toContain('The master would try');
  const app = after('52409', ['12345']).press(KEY.hint).think();
  expect(words(app)).toMatch(/Nothing more can be deduced.*The master would try \d{5}/);
  expect(app.state.screen.focus).toBe('notepad');
});

test('on the smallest screen, the answers of a hint are brought into view', () => {
  const guesses = ['13678', '12345', '12367', '48159', '90435', '50429', '52490'];
  const app = after('52409', guesses, { columns: 46, rows: 19 });
  expect(words(app)).not.toContain('1 3 6 7 8');
  expect(words(app.press(KEY.hint, KEY.hint))).toMatch(
    /1 3 6 7 8.*13678 has none of the digits\. So 1, 3, 6, 7 and 8 are out\./,
  );
});
