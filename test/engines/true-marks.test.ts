import { expect, test } from 'vitest';
import { takeBackMarks, withMarkChange } from '../../engines/voltorb/chores.ts';
import { candidatesOfMarks, formatCandidates } from '../../engines/voltorb/deduction/candidates.ts';
import { playRound } from '../../engines/voltorb/play.ts';
import { needOf, sightOf } from '../../engines/voltorb/sight.ts';
import { flip, must, toggleMark } from '../support/boards.ts';
import { roundAfter, tileAt } from './games.ts';

const markedAll = (round) => must(playRound(round, { type: 'markAll' }));
const marksOn = (round, names) =>
  names.split(' ').map((name) => formatCandidates(candidatesOfMarks(round.marks[tileAt(name)])));

test('marking all is help and no action, and leaves a face-up tile bare', () => {
  const round = markedAll(roundAfter('B1'));
  expect(round).toMatchObject({ actions: 1, assisted: true, keepsMarks: true });
  expect(marksOn(round, 'B1 A1 C1 A3 E5')).toEqual(['', 'O1', 'O12', '1', '123']);
});

test('the marks follow each flip, until one is made by hand', () => {
  const round = markedAll(roundAfter('B1'));
  expect(marksOn(must(flip(round, tileAt('C1'))), 'E5')).toEqual(['23']);
  const byHand = must(toggleMark(round, tileAt('A1'), 1));
  expect([byHand.actions, byHand.keepsMarks]).toEqual([2, undefined]);
  expect(marksOn(must(flip(byHand, tileAt('C1'))), 'E5')).toEqual(['123']);
});

test('one undo takes back all that Trigal wrote, at no cost, and brings back the player’s own marks', () => {
  const own = must(toggleMark(roundAfter('B1'), tileAt('A1'), 3));
  const marked = markedAll(own);
  const flipped = must(flip(marked, tileAt('C1')));
  const changes = withMarkChange(withMarkChange([], own, marked), marked, flipped);
  const { round, changes: left } = takeBackMarks(flipped, changes);
  expect([round.marks, round.actions, round.keepsMarks, left]).toEqual([own.marks, 3, undefined, []]);
  expect(takeBackMarks(flipped, []).round.marks).toEqual(roundAfter().marks);
});

test('a line needs its sum and its numbers, less those that are face up', () => {
  const sight = sightOf(roundAfter('B1 D1'));
  expect([0, 6].map((line) => needOf(sight, line))).toEqual([
    { line: 0, sum: 3, numbers: 2 },
    { line: 6, sum: 4, numbers: 3 },
  ]);
});
