import { expect, test } from 'vitest';
import { bank, NEW_CAREER, RECENT_ROUNDS, resultOf } from '../../engines/voltorb/career.ts';
import { nextLevel } from '../../engines/voltorb/levels.ts';
import { playRound, startRound } from '../../engines/voltorb/play.ts';
import { coinsOf, endingOf } from '../../engines/voltorb/round.ts';
import { BOARD, boardOf, flip, must, toggleMark } from '../support/boards.ts';

const fresh = startRound({ board: boardOf(BOARD), level: 1 });
const afterFlips = (...tiles) => tiles.reduce((round, tile) => must(flip(round, tile)), fresh);

test.each([
  // level, ending, flipped, streak before → level, reason, streak after
  [4, 'lost', 2, 0, 2, 'fewFlips', 0],
  [5, 'lost', 0, 0, 1, 'fewFlips', 0],
  [3, 'lost', 6, 0, 3, 'kept', 0],
  [1, 'lost', 0, 0, 1, 'kept', 0],
  [7, 'won', 9, 0, 7, 'needsStreak', 1],
  [8, 'lost', 9, 5, 7, 'leftTop', 0],
  [8, 'lost', 3, 5, 3, 'fewFlips', 0],
  [8, 'won', 7, 0, 8, 'wonAtTop', 0],
  [8, 'cashedOut', 8, 5, 8, 'streak', 5],
  [8, 'cashedOut', 8, 0, 7, 'leftTop', 1],
  [6, 'cashedOut', 8, 2, 6, 'kept', 3],
  [6, 'cashedOut', 7, 4, 6, 'kept', 0],
  [5, 'cashedOut', 8, 4, 8, 'streak', 5],
  [5, 'won', 12, 4, 8, 'streak', 5],
  [5, 'won', 12, 3, 6, 'promoted', 4],
  [4, 'won', 12, 5, 5, 'promoted', 5],
  [5, 'won', 6, 4, 6, 'promoted', 0],
  [6, 'lost', 12, 4, 6, 'kept', 0],
  [3, 'cashedOut', 0, 0, 1, 'fewFlips', 0],
])('level %i, %s with %i flipped and a streak of %i → %i', (level, ending, flipped, before, next, reason, streak) => {
  expect(nextLevel({ level, ending, flipped }, before)).toEqual({ level: next, reason, streak });
});

test('coins start at 0, are set by the first number and multiplied by the rest', () => {
  expect([fresh, afterFlips(3), afterFlips(3, 24), afterFlips(3, 24, 1)].map(coinsOf)).toEqual([0, 1, 3, 6]);
});

test('with one 2 still hidden the round goes on', () => {
  expect(endingOf(afterFlips(1, 2, 24))).toBeNull();
  expect(endingOf(afterFlips(1, 2, 24, 16))).toBe('won');
  expect(endingOf(afterFlips(1, 0))).toBe('lost');
});

test('marks are independent, each change is an action, and a flip clears them for nothing', () => {
  const marked = [0, 2, 3, 3].reduce((round, mark) => must(toggleMark(round, 1, mark)), fresh);
  expect(marked).toMatchObject({ actions: 4, marks: { 1: [true, false, true, false] } });
  const flipped = must(flip(marked, 1));
  expect(flipped).toMatchObject({ actions: 5, marks: { 1: [false, false, false, false] } });
  expect([flip(flipped, 1).error.kind, toggleMark(flipped, 1, 2).error.kind]).toEqual([
    'alreadyFaceUp',
    'alreadyFaceUp',
  ]);
});

test('marking a line counts the marks that change, and skips face-up tiles', () => {
  const before = must(toggleMark(must(toggleMark(afterFlips(1), 0, 0)), 2, 3));
  const after = must(playRound(before, { type: 'markLine', line: 0 }));
  expect(after.actions - before.actions).toBe(1 + 3 + 2 + 2);
  expect(after.marks.slice(0, 6).map((marks) => marks.map(Number).join(''))).toEqual([
    '1100',
    '0000',
    '1100',
    '1100',
    '1100',
    '0000',
  ]);
  expect(playRound(after, { type: 'markLine', line: 0 }).error.kind).toBe('nothingToMark');
});

test('totals stay exact and statistics stay bounded', () => {
  let career = { ...NEW_CAREER, totals: { ...NEW_CAREER.totals, coins: Number.MAX_SAFE_INTEGER - 30 } };
  for (let round = 0; round < 100; round++) career = bank(career, resultOf(afterFlips(1, 2, 16, 24), 'won', 0));
  expect(career.totals).toEqual({ coins: Number.MAX_SAFE_INTEGER, played: 100, won: 100, record: 24, highestLevel: 2 });
  expect(career.stats.recentCoins).toHaveLength(RECENT_ROUNDS);
});
