import { expect, test } from 'vitest';
import { playAll } from '../../engines/record.ts';
import { tileName } from '../../engines/voltorb/board.ts';
import {
  couldBreakStreak,
  flipUpToLast,
  takeBackMarks,
  tilesOfSafeLines,
  withMarkChange,
} from '../../engines/voltorb/chores.ts';
import { playRound, startRound } from '../../engines/voltorb/play.ts';
import { sightOf } from '../../engines/voltorb/sight.ts';
import { BOARD, boardOf, must } from '../support/boards.ts';
import { tileAt } from './games.ts';

const flip = (name) => ({ type: 'flip', tile: tileAt(name) });
const mark = (name, value) => ({ type: 'mark', tile: tileAt(name), mark: value });
const MARK_ROW_1 = { type: 'markLine', line: 0 };

function roundOn(board, flips = '') {
  const moves = (flips.match(/\w\d/g) ?? []).map(flip);
  return must(playAll(startRound({ board: boardOf(board), level: 1 }), moves, playRound));
}

test.each([
  ['every safe line', '', undefined, 'E1 E2 A3 B3 C3 D3 E3 E4 E5'],
  ['what is left of them', 'E2 B3', undefined, 'E1 A3 C3 D3 E3 E4 E5'],
  ['one row', '', 2, 'A3 B3 C3 D3 E3'],
  ['one column', 'E3', 9, 'E1 E2 E4 E5'],
  ['a line with a Voltorb', '', 0, ''],
])('the tiles to flip for %s', (_, flips, line, tiles) => {
  const sight = sightOf(roundOn(BOARD, flips));
  expect(tilesOfSafeLines(sight, line).map(tileName).join(' ')).toBe(tiles);
});

test('flipping stops at the tile that wins, or else at the last', () => {
  const { round, last } = flipUpToLast(roundOn('12311-O1111-1O111-11O11-111OO'), [0, 1, 2, 3, 4]);
  expect([round.flips, round.actions, last]).toEqual([[0, 1], 2, 2]);
  expect(flipUpToLast(roundOn(BOARD), [10, 11]).last).toBe(11);
});

test.each([
  ['a win on the third flip', '12311-O1111-1O111-11O11-111OO', '', 1, true],
  ['the same with no streak', '12311-O1111-1O111-11O11-111OO', '', 0, false],
  ['a win on the seventh flip', '12311-O1111-1O111-11O11-111OO', 'B2 C2 D2 E2', 1, true],
  ['a win on the eighth flip', '12311-O1111-1O111-11O11-111OO', 'B2 C2 D2 E2 A3', 1, false],
  ['a round that has its eight flips', '21111-O1111-1O111-11O11-111OO', 'B2 C2 D2 E2 A3 C3 D3 E3', 1, false],
  ['a 2 that is out of their reach', '12311-O2111-1O111-11O11-111OO', '', 1, false],
  // These two boards have the same hints, and only the first is won by its first seven safe tiles.
  ['a win that is there', '11121-12111-OO111-11OO1-1111O', '', 1, true],
  ['a win that only could be there', '12111-11121-OO111-11OO1-1111O', '', 1, true],
])('whether the safe lines could break a streak: %s', (_, board, flips, streak, breaks) => {
  const sight = sightOf(roundOn(board, flips));
  expect(couldBreakStreak(sight, tilesOfSafeLines(sight), streak)).toBe(breaks);
});

function after(...moves) {
  let round = roundOn(BOARD);
  let changes = [];
  for (const move of moves) {
    const next = must(playRound(round, move));
    [round, changes] = [next, withMarkChange(changes, round, next)];
  }
  return { round, changes };
}
const undo = ({ round, changes }) => takeBackMarks(round, changes);

test('a line’s marks go back at once, each that changes is an action, and then the change before', () => {
  const first = undo(after(mark('B1', 2), MARK_ROW_1));
  expect(first.round).toEqual({ ...after(mark('B1', 2)).round, actions: 1 + 11 + 11 });
  expect(undo(first).round).toEqual({ ...after().round, actions: 24 });
  expect(undo(undo(first))).toBeNull();
});

test('a flip is never taken back, and its tile gets no marks', () => {
  const { round, tiles } = undo(after(mark('B1', 2), MARK_ROW_1, flip('B1')));
  expect(round).toEqual({ ...after(flip('B1')).round, actions: 13 + 8 });
  expect(tiles.map(tileName)).toEqual(['A1', 'C1', 'D1', 'E1']);
});

test('a change that a flip has cleared is passed over', () => {
  expect(undo(after(mark('A1', 0), mark('B1', 2), flip('B1'))).tiles).toEqual([0]);
  expect(undo(after(mark('B1', 2), flip('B1')))).toBeNull();
});

test('nothing is taken back after the round', () => {
  expect(undo(after(mark('B1', 2), flip('A1')))).toBeNull();
});
