import { expect, test } from 'vitest';
import { openApp } from '../support/app.tsx';
import { BOARD, saveText, WINNING_TILES } from '../support/boards.ts';
import { choose, flip, KEY } from '../support/steps.ts';

const withCoins = (coins, options) =>
  openApp({ saves: { 'Ana.txt': saveText(`Ana,${coins},1,0,0,1`, BOARD) }, player: 'Ana.txt', ...options });

test('a prize is tried by pointing at it, and kept only if it is bought', () => {
  const app = withCoins(1300).press(choose('Prizes'));
  expect(app.screen).toContain('\\|/ \\|/');
  expect(app.press(KEY.down, KEY.down).screen).toContain('Ana ★ Sower');
  expect(app.press(KEY.escape).screen).not.toContain('Sower');
  expect(app.press(choose('Prizes'), choose('Sower'), KEY.yes).screen).toContain('300 coins to spend');
  expect(app.press(choose('Midnight blue')).screen).toContain('need 200 coins more');
  app.press(choose('Ears of wheat'), KEY.yes).leave();
  expect(app.folder.read()).toMatch(/^Ana,1300,/);
  expect(openApp({ folder: app.folder, game: 'voltorb' }).screen).toMatch(/Ana ★ Sower.*\\\|\/ /s);
});

test.each([
  [100, /Next prize.*Ears of wheat ■+·+.*76 coins to go/s, '76 to a prize'],
  [190, /Get it with z/, 'Prize ready'],
])('with %i coins, the end of a round shows the way to the next prize', (coins, usual, small) => {
  const app = withCoins(coins, { game: 'voltorb' }).press(flip(...WINNING_TILES));
  expect(app.screen).toMatch(usual);
  expect(app.resize({ columns: 46, rows: 19 }).screen).toContain(small);
  expect(app.press('z').screen).toContain('to spend');
  expect(app.press(KEY.escape).state.screen.result.ending).toBe('won');
});

test('a flourish is shown at every win, also one that takes the player a level up', () => {
  const app = withCoins(2000, { animations: true }).press(choose('Prizes'), choose('Bunting'), KEY.yes, 't');
  expect(app.state.animation.kind).toBe('victory');
  app.press(KEY.escape, choose('Giravoltorb'), flip(...WINNING_TILES));
  expect(app.state.animation.next).toEqual(['reveal', 'cleared', 'newLevel']);
});
