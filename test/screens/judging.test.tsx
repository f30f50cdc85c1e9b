import fs from 'node:fs';
import path from 'node:path';
import { describe, expect, test } from 'vitest';
import { openApp } from '../support/app.tsx';
import { BOARD, saveText } from '../support/boards.ts';
import { tempFolder } from '../support/folders.ts';
import { trigal } from '../support/program.ts';
import { ADVICE_ON, CASH_OUT, choose, flip, KEY } from '../support/steps.ts';

const newFolder = () => tempFolder({ 'Ana.txt': saveText() });

/** Puts a round in Ana's save, with her totals as they are. */
function dealTo(folder, board, faceUp = []) {
  fs.writeFileSync(path.join(folder.saves, 'Ana.txt'), saveText(folder.read().split('\n')[0], board, faceUp));
  return folder;
}

/** Opens her round, plays, lets the coach go over it, and quits. */
function play(folder, ...steps) {
  openApp({ folder, game: 'voltorb' }).press(steps).think().world.disk.perform({ type: 'close' });
  return folder;
}

const atHistory = (folder) => openApp({ folder, player: 'Ana.txt' }).press(choose('History')).think();

describe('with eight flips made at level 5, where cashing out is right only if it completes the streak', () => {
  function afterStreakOf(rounds) {
    const folder = newFolder();
    for (let round = 0; round < rounds; round++) play(dealTo(folder, BOARD, [4, 9, 10, 11, 12, 13, 14, 19]), CASH_OUT);
    return dealTo(folder, 'OO22O-131O1-222O1-1OO1O-2OO21', [2, 3, 5, 6, 7, 10, 15, 20]);
  }

  test.each([
    [4, '★ Cash out'],
    [0, '★ Flip'],
  ])('after a streak of %i the coach says %s', (streak, advice) => {
    const app = openApp({ folder: afterStreakOf(streak), game: 'voltorb' });
    expect(app.press(ADVICE_ON).think().screen).toContain(advice);
  });

  test.each([
    ['on the full screen', (folder) => play(folder, CASH_OUT)],
    ['in plain lines', (folder) => trigal(folder, 'voltorb --player Ana', 'cash\n')],
  ])('a cash-out %s is judged in the history by the streak that it was made with', (_, cashOut) => {
    const judged = (streak) => {
      const folder = afterStreakOf(streak);
      cashOut(folder);
      return atHistory(folder).press(KEY.enter, KEY.right).think().screen;
    };
    expect(judged(4)).toContain('No move was clearly better');
    expect(judged(0)).toContain('You stopped, but');
  });

  test('a flip that threw the streak away is retried with that streak, and cashing out passes', () => {
    const app = openApp({ folder: afterStreakOf(4), game: 'voltorb' });
    expect(app.press(flip('D2'), KEY.review, KEY.retry).think().screen).toMatch(/Streak +●●●●○/);
    expect(app.press(KEY.cashOut).screen).toContain('Right!');
  });
});

describe('retries', () => {
  /** Each round has one mistake, which gives away about so much of what the position is worth. */
  const ROUNDS = {
    '2% on B1': flip('E4', 'B1', 'C3', 'E1', 'E2', 'E3', 'B3', 'A3', 'E5', 'D3', 'C1', 'B4'),
    '17% on D1': flip('E5', 'E1', 'E4', 'E2', 'E3', 'A3', 'B3', 'C3', 'D1', 'B1', 'C1', 'B4'),
    '70% on A1': flip('A1'),
  };

  /** The mistaken tiles in the order in which they come up. A hint allows going on to the next. */
  function tilesRetried(app) {
    const tiles = [];
    while (app.screen.includes('Find a better move')) {
      tiles.push(/Here you flipped (\w\d)/.exec(app.screen)[1]);
      app.press(KEY.hint, KEY.next);
    }
    return tiles;
  }

  test('making a small mistake again does not pass, though a move as good as the best does', () => {
    const app = atHistory(play(dealTo(newFolder(), BOARD), ROUNDS['2% on B1'])).press(KEY.retry);
    expect(app.screen).toContain('Here you flipped B1');
    expect(app.press(flip('B1')).screen).toContain('Taken back: B1');
    expect(app.press(flip('C3')).screen).toContain('Right.');
  });

  test('among games, the costliest mistake comes first', () => {
    const folder = newFolder();
    for (const round of ['17% on D1', '70% on A1', '2% on B1']) play(dealTo(folder, BOARD), ROUNDS[round]);
    expect(tilesRetried(atHistory(folder).press(KEY.retry))).toEqual(['A1', 'D1', 'B1']);
  });

  test('of a round with many mistakes, the three costliest are retried, the worst first', () => {
    // These give away 4%, 11%, 12% and 20%.
    const app = openApp({ folder: dealTo(newFolder(), BOARD), game: 'voltorb' }).press(flip('B1', 'C1', 'B4', 'E5'));
    expect(tilesRetried(app.press(KEY.review, KEY.retry).think())).toEqual(['E5', 'B4', 'C1']);
  });
});
