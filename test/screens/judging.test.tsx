import fs from 'node:fs';
import path from 'node:path';
import { describe, expect, test } from 'vitest';
import { openApp } from '../support/app.tsx';
import { BOARD, saveText } from '../support/boards.ts';
import { tempFolder } from '../support/folders.ts';
import { trigal } from '../support/program.ts';
import { ADVICE_ON, CASH_OUT, choose, KEY } from '../support/steps.ts';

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
    expect(judged(4)).toContain('The best move');
    expect(judged(0)).toContain('You stopped, but');
  });
});
