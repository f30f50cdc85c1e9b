import fs from 'node:fs';
import path from 'node:path';
import { describe, expect, test } from 'vitest';
import { CATALOGUES } from '../../common/messages/index.ts';
import { openApp } from '../support/app.tsx';
import { BOARD, saveText } from '../support/boards.ts';
import { tempFolder } from '../support/folders.ts';
import { ADVICE_ON, backTo, CASH_OUT, choose, enter, flip, GIVE_UP, KEY, moveTo } from '../support/steps.ts';

const saves = { 'Ana.txt': saveText('Ana,0,1,0,0,1', BOARD) };
const atBoard = () => openApp({ saves, game: 'voltorb' });

describe('on a streak of 3', () => {
  function onStreak(terminal, language) {
    const folder = tempFolder({ 'Ana.txt': saveText() });
    const open = (board, faceUp) => {
      fs.writeFileSync(path.join(folder.saves, 'Ana.txt'), saveText(folder.read().split('\n')[0], board, faceUp));
      return openApp({ folder, game: 'voltorb', terminal, language });
    };
    for (let round = 0; round < 3; round++)
      open(BOARD, [4, 9, 10, 11, 12, 13, 14, 19]).press(CASH_OUT).world.disk.perform({ type: 'close' });
    return open('OOO11-311O1-O1OO2-331O3-OO121', []);
  }

  test.each([
    [{ columns: 80, rows: 24 }, /Streak +●●●○○.*needs 6 more flips/s],
    [{ columns: 46, rows: 19 }, /Streak: flip 6 more/],
  ])('the board at %j says how many flips it needs, with the coach off and on', (terminal, words) => {
    const app = onStreak(terminal).press(flip('A2', 'E3'));
    expect(app.screen).toMatch(words);
    expect(app.press(ADVICE_ON).think().screen).toMatch(words);
  });

  test.each(['en', 'es'])('in %s the panel and the help give its rule whole, in the same words', (language) => {
    const rule = new RegExp(
      CATALOGUES[language].voltorb.streakRule.replaceAll('.', '\\.').replaceAll(' ', '( | ?\\n.*)'),
    );
    const app = onStreak({ columns: 80, rows: 24 }, language);
    const trimmed = () => app.screen.replace(/ +$/gm, '');
    expect(trimmed()).toMatch(rule);
    app.press(KEY.help, KEY.left, KEY.left);
    expect(trimmed()).toMatch(rule);
  });

  test('the coach prices clearing it early, and the review says why', () => {
    const app = onStreak().press(flip('A2', 'E3', 'A4', 'B4', 'E4'), ADVICE_ON, moveTo('D5'));
    expect(app.think().screen).toMatch(/Costs \d+ coins/);
    expect(app.press(flip('D5')).screen).toContain('ended: under 8 flips');
    expect(app.press(KEY.review).think().press(KEY.left).screen).toMatch(
      /D5 could clear the board short of the streak/,
    );
  });
});

test('with no streak, the board asks for no flips', () => {
  expect(atBoard().screen).not.toContain('more flips');
});

test('one key goes through a round’s mistakes, and back to the verdict', () => {
  const app = atBoard()
    .press(flip('E1', 'D1', 'E2', 'A1'), KEY.review)
    .think();
  const shown = () => /Verdict|Move \d/.exec(app.press(KEY.nextMistake).screen)[0];
  expect([shown(), shown(), shown(), shown()]).toEqual(['Move 2', 'Move 4', 'Verdict', 'Move 2']);
});

test('a chance is not summed over moves', () => {
  const app = atBoard().press(flip('D1', 'A1'), KEY.review, KEY.goal).think();
  expect(app.screen).toContain('2 mistakes.');
  expect(app.press(KEY.left).screen).toMatch(/A1 had a risk of \d+%, while \w\d was safe/);
});

describe('a game of Toque y Fama', () => {
  const givenUpAfter = (...guesses) =>
    openApp({ saves, game: 'toque' })
      .press(enter(...guesses), KEY.notepad, KEY.giveUp, KEY.yes, KEY.review)
      .think();

  test('opens on the verdict, and one key goes to the weak guess', () => {
    const app = givenUpAfter('01234', '01234', '');
    expect(app.screen).toMatch(/Verdict.*1 mistake/s);
    expect(app.press(KEY.nextMistake).screen).toContain('Move 2 of 2');
  });

  test('has as many mistakes in the history as in its review', () => {
    const app = givenUpAfter('01234', '01234', '');
    expect(app.press(KEY.escape, backTo('Main menu'), choose('History')).think().screen).toMatch(/2 guesses +1\n/);
  });
});

test('w proves the better move, and p plays it out on the board', () => {
  const app = atBoard().press(flip('B5'), KEY.review).think();
  expect(app.press(KEY.nextMistake).screen).toContain('B5 had a risk of 24%, while E1 was safe.');
  expect(app.press(KEY.why).screen).toContain('Column E has no Voltorbs');
  expect(app.press('p').screen).toMatch(/E1 hides a 1. It leads to \d+ safe flips. The board is cleared./);
  expect(app.screen).not.toContain('%');
});

test('a guess that an answer had ruled out is set beside one that fits, and p gives that one’s answer', () => {
  const app = openApp({ saves, game: 'toque' })
    .press(enter('01234', '01234', ''), GIVE_UP, KEY.review)
    .think();
  const [, better] = /Guess 1 had ruled out 01234, while (\d{5}) could/.exec(app.press(KEY.nextMistake).screen);
  expect(app.press('p').screen).toMatch(
    new RegExp(`${better} gets \\d Toques? and \\d Famas?, and then \\d+ secrets? fit`),
  );
});
