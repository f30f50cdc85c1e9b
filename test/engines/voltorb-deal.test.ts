import { describe, expect, test } from 'vitest';
import { count, range } from '../../engines/lists.ts';
import { cluesOf, formatBoard, neighbour, payoutOf, TILES } from '../../engines/voltorb/board.ts';
import { deal, freeTilesOf, isForeign, isTooEasy, levelOfBoard, place } from '../../engines/voltorb/deal.ts';
import { kindsOf, LEVELS } from '../../engines/voltorb/kinds.ts';
import { BOARD, boardOf, seeded } from '../support/boards.ts';

const choose = (n, k) => range(k).reduce((ways, i) => (ways * (n - i)) / (i + 1), 1);

/** The too-easy rule again, on a grid and in the words of the rules. */
function passes(board, kind) {
  const at = (r, c) => board[r * 5 + c];
  const five = range(5);
  const free = (r, c) => at(r, c) > 1 && (five.every((i) => at(r, i) > 0) || five.every((i) => at(i, c) > 0));
  const byRow = five.map((r) => count(five, (c) => free(r, c)));
  const byColumn = five.map((c) => count(five, (r) => free(r, c)));
  const mix = [0, 2, 3].map((value) => count(board, (each) => each === value)).join();
  return (
    mix === [kind.voltorbs, kind.twos, kind.threes].join() &&
    byRow.reduce((a, b) => a + b) <= kind.maxFreeTotal &&
    Math.max(...byRow, ...byColumn) <= kind.maxFreePerLine
  );
}

describe.each(LEVELS)('level %i', (level) => {
  const kinds = kindsOf(level);
  const dealt = (boards) => seeded(level, (dice) => range(boards).map(() => deal(level, dice)));

  test('every board passes the limits of one of its kinds, and is known by its payout', () => {
    const boards = dealt(300);
    expect(kinds).toHaveLength(10);
    expect(boards.filter((board) => !kinds.some((kind) => passes(board, kind)))).toEqual([]);
    expect(boards.filter((board) => isForeign(board, level) || levelOfBoard(board) !== level)).toEqual([]);
  });

  test('the five payouts are equally likely', () => {
    const payouts = dealt(2000).map(payoutOf);
    const seen = [...new Set(kinds.map((kind) => kind.payout))].map((payout) =>
      count(payouts, (each) => each === payout),
    );
    expect(seen).toHaveLength(5);
    // Chi-squared with four degrees of freedom, at 0.1%.
    expect(seen.reduce((total, times) => total + (times - 400) ** 2 / 400, 0)).toBeLessThan(18.47);
  });

  test('each kind accepts placements at the rate that its count of valid boards gives', () => {
    const tries = 2500;
    for (const [index, kind] of kinds.entries()) {
      const placements =
        choose(25, kind.voltorbs) *
        choose(25 - kind.voltorbs, kind.twos) *
        choose(25 - kind.voltorbs - kind.twos, kind.threes);
      const rate = kind.validBoards / placements;
      const accepted = seeded(level * 10 + index, (dice) =>
        count(range(tries), () => !isTooEasy(freeTilesOf(place(kind, dice)), kind)),
      );
      expect(Math.abs(accepted - rate * tries)).toBeLessThanOrEqual(4 * Math.sqrt(tries * rate * (1 - rate)) + 1);
    }
  });
});

test('a free tile counts toward its column too, though the column has Voltorbs', () => {
  expect(freeTilesOf(boardOf('21111-21111-21111-OOOOO-O1111'))).toEqual({ total: 3, perLine: 3 });
});

test('a board has ten hints, rows first', () => {
  expect(
    cluesOf(boardOf(BOARD))
      .map(({ sum, voltorbs }) => `${sum}/${voltorbs}`)
      .join(),
  ).toBe('6/1,3/2,5/0,5/1,5/2,2/3,6/1,5/1,4/1,7/0');
  expect(formatBoard(boardOf(BOARD))).toBe(BOARD);
});

test.each([
  ['21111-11111-11111-11111-11111', 1],
  ['33333-33333-11111-11111-11111', 8],
  ['22223-31111-11111-OOOOO-11111', 3],
])('the foreign board %s is played at level %i', (text, level) => {
  expect(levelOfBoard(boardOf(text))).toBe(level);
  expect(isForeign(boardOf(text), level)).toBe(true);
});

test('moving off each edge wraps to a real tile', () => {
  expect([neighbour(0, -1, 0), neighbour(0, 0, -1), neighbour(24, 1, 0), neighbour(24, 0, 1)]).toEqual([20, 4, 4, 20]);
  for (const [down, right] of [
    [1, 0],
    [-1, 0],
    [0, 1],
    [0, -1],
  ]) {
    expect(TILES.map((tile) => neighbour(tile, down, right)).sort((a, b) => a - b)).toEqual(TILES);
  }
});

test('the same seed deals the same board, and the next seed another', () => {
  const dealt = (seed) => formatBoard(seeded(seed, (dice) => deal(4, dice)));
  expect(dealt(7)).toBe(dealt(7));
  expect(new Set(range(50).map(dealt)).size).toBe(50);
});
