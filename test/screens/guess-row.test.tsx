import fc from 'fast-check';
import { expect, test } from 'vitest';
import { openApp } from '../support/app.tsx';
import { saveText } from '../support/boards.ts';
import { backTo, choose, enter, KEY } from '../support/steps.ts';

const saves = { 'Ana.txt': saveText() };
const solo = (options) => openApp({ saves, game: 'toque', ...options });
const guessesOf = (app) => app.state.screen.game.hunts[0].guesses;
/** Notes that the 7 is third, and goes back to the guess. */
const PLACE_A_SEVEN = [KEY.notepad, KEY.down.repeat(3), '77', KEY.notepad];

test('a guess can be filled out of order', () => {
  const app = solo().press(KEY.right.repeat(4), '5', KEY.left.repeat(5), '12', KEY.right, '4');
  expect(app.press(KEY.enter).screen).toContain('Type 5 digits, not 4.');
  expect(guessesOf(app.press(KEY.left, KEY.left, enter('3')))).toEqual(['12345']);
});

test('a refused guess stays to be mended', () => {
  const app = solo().press(enter('12344'));
  expect(app.screen).toMatch(/❯1 +1 +2 +3 +4 +\[ 4 \]\s.*error! The 4 is repeated/s);
  expect(guessesOf(app.press(KEY.backspace, enter('5')))).toEqual(['12345']);
  expect(guessesOf(app.press(enter('678'), enter('90')))).toEqual(['12345', '67890']);
});

test('a digit that the notepad has placed is offered in its slot, and passing it keeps it', () => {
  const app = solo().press(PLACE_A_SEVEN);
  expect(app.screen).toMatch(/❯1 \[ +\] +7\s/);
  expect(guessesOf(app.press('12', KEY.right, enter('45')))).toEqual(['12745']);
});

test('five digits and Enter guess those five, whatever was offered, refused or pointed at', () => {
  const refused = ['1', '123', '1234', '11234', '123456', 'hola', '12a45', ' '].map((text) => enter(text));
  const keys = fc.constantFrom(...refused, KEY.left, KEY.right, KEY.backspace, KEY.delete, KEY.ctrlU);
  fc.assert(
    fc.property(fc.array(keys, { maxLength: 5 }), (before) => {
      const app = solo().press(PLACE_A_SEVEN, before, enter('98604'));
      expect(guessesOf(app).at(-1)).toBe('98604');
    }),
    { seed: 1, numRuns: 40 },
  );
});

test('a strict refusal is no error, names the answer, and keeps the guess', () => {
  const app = openApp({ saves, player: 'Ana.txt' });
  app.press(choose('Toque y Fama'), choose('Strict'), choose('Solo'), enter('12345', '12354'));
  expect(app.screen).toMatch(/❯2 +1 +2 +3 +5 +4\s.*12354 can’t be the secret: guess 1/s);
  expect(app.screen).not.toContain('error!');
});

test('what the notepad knows shows on the guesses and on the keypad', () => {
  const app = solo({ depth: 'none' }).press(enter('12745'), KEY.notepad, '1224', KEY.down, KEY.down, '2');
  expect(app.press(KEY.down, '77').screen).toContain('[ 1✗] [ 2○] [ 7●] [ 4✗] [ 5 ]');
  expect(app.screen).toContain('[ 0 ] [ 1✗] [ 2✓] [ 3 ] [ 4✗] [ 5 ] [ 6 ] [ 7●]');
});

test('the rules give way at the first guess, and don’t come back once a secret has been found', () => {
  const app = solo();
  expect(app.screen).toContain('The rules');
  expect(app.press(enter('12345')).screen).not.toContain('The rules');
  app.press(enter(app.state.screen.game.hunts[0].secret), backTo('Main menu'), choose('Toque y Fama'), choose('Solo'));
  expect(app.screen).not.toContain('The rules');
});

test('a repeated digit is marked at once, and a refusal goes when the row is mended', () => {
  const app = openApp({ saves: { 'Ana.txt': saveText() }, game: 'toque', depth: 'none' }).press('1213');
  expect(app.screen).toMatch(/1!.* 2 .*1!/);
  expect(app.press('4', KEY.enter).screen).toContain('error!');
  expect(app.press(KEY.left).screen).not.toContain('error!');
});

test('after a refusal the cursor is on the repeated digit, so one key mends it', () => {
  expect(guessesOf(solo().press(enter('78891'), enter('2')))).toEqual(['78291']);
});

test('the offer to repeat a guess goes once the row is changed', () => {
  const app = solo().press(enter('12345', '12345'));
  expect(app.screen).toContain('to repeat it');
  expect(app.press(KEY.ctrlU).screen).not.toContain('to repeat it');
});
