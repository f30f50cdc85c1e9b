import { describe, expect, test } from 'vitest';
import { range } from '../../engines/lists.ts';
import { lineLabel, tileName, valueOfSymbol } from '../../engines/voltorb/board.ts';
import { positionOf } from '../../engines/voltorb/coach/position.ts';
import { ANY, candidatesOf, candidatesOfMarks, formatCandidates } from '../../engines/voltorb/deduction/candidates.ts';
import { marksKnowing } from '../../engines/voltorb/deduction/hint.ts';
import { afterRule } from '../../engines/voltorb/deduction/rules.ts';
import { ruledOut } from '../../engines/voltorb/deduction/steps.ts';
import { stridesOf } from '../../engines/voltorb/deduction/strides.ts';
import { explainTile } from '../../engines/voltorb/deduction/why.ts';
import { isOfGrade } from '../../engines/voltorb/no-guess.ts';
import { boardOf, must, toggleMark } from '../support/boards.ts';
import { hintsAlong } from '../support/hinted-play.ts';
import { roundAfter, tileAt } from './games.ts';

const candidatesIn = (symbols) => (symbols === '?' ? ANY : candidatesOf(...[...symbols].map(valueOfSymbol)));
const nameOf = ({ rule, line }) => `${rule} ${lineLabel(line)}`;

test.each([
  ['no-voltorbs', 7, 0, '? ? ? ? 2', '123 123 123 123 2'],
  ['no-voltorbs', 7, 1, 'O ? ? ? 2', 'O ? ? ? 2'],
  ['voltorbs-found', 7, 1, 'O ? ? ? 2', 'O 123 123 123 2'],
  ['dead-line', 5, 2, '? ? ? ? 3', 'O1 O1 O1 O1 3'],
  ['only-voltorbs', 5, 2, '? O1 12 123 1', 'O O 12 123 1'],
  ['no-threes', 5, 1, '? ? ? ? 1', 'O12 O12 O12 O12 1'],
  ['last-number', 4, 3, '? ? ? ? 1', 'O3 O3 O3 O3 1'],
  ['no-ones', 5, 3, '? ? ? ? ?', 'O23 O23 O23 O23 O23'],
  ['no-ones', 6, 3, '? ? ? ? ?', 'O3 O3 O3 O3 O3'],
  ['must-pay', 5, 1, '? O1 O1 O1 O1', '23 O1 O1 O1 O1'],
  ['must-pay', 7, 1, '? O12 O1 O1 O1', '3 2 O1 O1 O1'],
  ['listing', 5, 1, '? O1 O1 1 1', '2 O1 O1 1 1'],
])('the rule %s, with the hint %i/%i, makes of %s: %s', (rule, sum, voltorbs, before, after) => {
  expect(afterRule(rule, { sum, voltorbs }, before.split(' ').map(candidatesIn))).toEqual(
    after.split(' ').map(candidatesIn),
  );
});

test('a step names each value that it rules out, and only where it was still possible', () => {
  const before = 'O123 O12 O1 1 1'.split(' ').map(candidatesIn);
  const leaves = [0, 1].map((tile) => ({ tile, candidates: candidatesIn('O1') }));
  expect(ruledOut({ line: 0, before, leaves })).toEqual([
    { value: 2, tiles: [0, 1] },
    { value: 3, tiles: [0] },
  ]);
});

describe('a hint', () => {
  /** The hints that a player gets who asks before each flip and follows them. */
  const told = (round) =>
    hintsAlong(round)
      .map(({ hint: { guesses, tile, strides } }) =>
        [
          ...strides.map(({ steps }) => steps.map(nameOf).join(' + ')),
          (guesses.length > 0 ? 'guess ' : '') + tileName(tile),
        ].join(' > '),
      )
      .join(', ');

  test('leads to the easiest safe tile, and leaves certain 1s alone once 8 numbers are up', () => {
    expect(told(roundAfter())).toMatchInlineSnapshot(
      `"no-voltorbs E > E1, E4, E5, E2, no-voltorbs 3 > E3, A3, B3, C3, no-threes C > must-pay 1 > B1, must-pay 1 > C1, must-pay 4 > B4"`,
    );
  });

  test('says that a guess is due with no steps before it', () => {
    expect(told(roundAfter('', { board: '31O2O-OOOO1-O2111-O2113-31111' }))).toMatchInlineSnapshot(
      `"no-voltorbs 5 > A5, B5, C5, D5, E5, no-threes 3 > last-number A > voltorbs-found 3 > B3, C3, D3, guess E4, no-threes 4 > last-number A > voltorbs-found 4 > B4, voltorbs-found A > A1, C4, D4, last-number D > voltorbs-found D > D1"`,
    );
  });

  test('sums up the start of a chain that is too long to tell, and loses no step', () => {
    const chain = range(9).map((line) => ({ rule: 'listing', line }));
    const strides = stridesOf(chain);
    expect(strides.map(({ kind }) => kind)).toEqual(['summary', ...range(5).map(() => 'step')]);
    expect(strides.flatMap(({ steps }) => steps)).toEqual(chain);
  });

  test.each([
    ['', 'O1'],
    ['O', 'O'],
    ['12', '1'],
    ['3', 'O1'],
  ])('that leaves O or 1 on a tile marked %j marks it %j', (marked, left) => {
    const { marks } = [...marked].reduce(
      (round, symbol) => must(toggleMark(round, 0, valueOfSymbol(symbol))),
      roundAfter(),
    );
    expect(candidatesOfMarks(marksKnowing([{ tile: 0, candidates: candidatesIn('O1') }], marks)[0])).toBe(
      candidatesIn(left),
    );
  });
});

test('a tile is explained by its shortest chain of steps, or else by the whole board', () => {
  const explained = (name, flips = '') => {
    const { finding, source, candidates, chain } = explainTile(positionOf(roundAfter(flips)), tileAt(name));
    return `${name} is ${finding} (${formatCandidates(candidates)}) by ${[source, ...chain.map(nameOf)].join(', ')}`;
  };
  expect([
    ...['A3', 'A2', 'B1'].map((name) => explained(name)),
    ...['B1', 'A5', 'B5', 'D1'].map((name) => explained(name, 'E5')),
    ...['B4', 'A5', 'C5'].map((name) => explained(name, 'E5 B1 C1 D1 A2')),
  ]).toMatchInlineSnapshot(`
    [
      "A3 is safe (1) by steps, no-voltorbs 3",
      "A2 is worthless (O1) by steps, dead-line 2",
      "B1 is null (O123) by steps",
      "B1 is safe (23) by steps, dead-line A, dead-line D, dead-line E, no-threes C, must-pay 1",
      "A5 is worthless (O1) by steps, dead-line 5",
      "B5 is worthless (O1) by steps, dead-line 5",
      "D1 is worthless (O1) by steps, dead-line D",
      "B4 is safe (2) by steps, no-voltorbs 3, only-voltorbs A, voltorbs-found 4",
      "A5 is voltorb (O) by steps, no-voltorbs 3, only-voltorbs A",
      "C5 is worthless (O1) by steps, dead-line 5",
    ]
  `);
});

test('a board needs no guess when steps alone clear it, whatever their grade', () => {
  const boards = ['21111-11111-11111-11111-1111O', '2O111-O2111-11111-11111-11111'];
  expect(boards.map((board) => isOfGrade(boardOf(board), null))).toEqual([true, false]);
});
