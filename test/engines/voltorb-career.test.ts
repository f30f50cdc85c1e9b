import { describe, expect, test } from 'vitest';
import { formatBoard, lineLabel, payoutOf } from '../../engines/voltorb/board.ts';
import { beatsRecord, enterRound, NEW_CAREER } from '../../engines/voltorb/career.ts';
import { deal, isForeign } from '../../engines/voltorb/deal.ts';
import { LEVELS } from '../../engines/voltorb/kinds.ts';
import { flipsForStreak, streakMatters } from '../../engines/voltorb/levels.ts';
import { playRound, startRound } from '../../engines/voltorb/play.ts';
import { isMarkedOnlyVoltorb } from '../../engines/voltorb/round.ts';
import { nextTip, TIPS } from '../../engines/voltorb/tips.ts';
import { BOARD, boardOf, must, seeded, toggleMark } from '../support/boards.ts';
import { roundAfter, WINNING_FLIPS } from './games.ts';

test('a career adds up its rounds: in all, by level, and with help', () => {
  const rounds = [
    roundAfter(WINNING_FLIPS, { level: 2 }),
    roundAfter('help E5 B1 cash', { level: 2 }),
    roundAfter('help E5 A1'),
    roundAfter('E5 cash'),
  ];
  expect(rounds.reduce(enterRound, NEW_CAREER)).toEqual({
    totals: { coins: 33, played: 4, won: 1, record: 24, highestLevel: 3 },
    level: 1,
    streak: 0,
    round: null,
    stats: {
      byLevel: [{ played: 2, won: 0 }, { played: 2, won: 1 }, ...Array(6).fill({ played: 0, won: 0 })],
      assisted: 2,
      assistedCoins: { coins: 6, rounds: 2 },
      recentCoins: [24, 6, 0, 3],
    },
  });
});

test('a player hears of the streak from level 4', () => {
  expect(LEVELS.filter(streakMatters)).toEqual([4, 5, 6, 7, 8]);
});

test('a round from a save starts with an action for each face-up tile and each mark', () => {
  const { board, faceUp, marks } = must(toggleMark(roundAfter('E5 B1'), 0, 0));
  expect(startRound({ board, faceUp, marks, level: 1 })).toMatchObject({ actions: 3, flips: [], assisted: false });
});

test('taking help is noted, and is no action', () => {
  expect(must(playRound(roundAfter(), { type: 'assist' }))).toEqual({ ...roundAfter(), assisted: true });
});

test('a tile is guarded only when its one mark is the Voltorb', () => {
  const isGuarded = (marks) =>
    isMarkedOnlyVoltorb(
      marks.reduce((round, mark) => must(toggleMark(round, 0, mark)), roundAfter()),
      0,
    );
  expect([[], [0], [1], [0, 1]].map(isGuarded)).toEqual([false, true, false, false]);
});

test('a round pays 50,000 coins at most', () => {
  expect([9, 10].map((threes) => payoutOf(Array(threes).fill(3)))).toEqual([19_683, 50_000]);
});

test('rows are numbered and columns lettered', () => {
  expect([0, 4, 5, 9].map(lineLabel)).toEqual(['1', '5', 'A', 'E']);
});

test('a seed deals the same board in every release', () => {
  expect(formatBoard(seeded(7, (dice) => deal(4, dice)))).toMatchInlineSnapshot(`"312O1-OO12O-O131O-11OOO-O2221"`);
});

test.each([
  ['a Voltorb more', 'O221O-11OO1-11111-O2111-OO113'],
  ['two 2s more', 'O2211-21OO1-11111-O2211-OO113'],
  ['a 3 more', 'O2211-31OO1-11111-O2111-OO113'],
  ['too many free 2s', 'O1111-11OO1-22211-O1111-OO113'],
])('a level-1 board with %s is foreign', (_, board) => {
  expect([BOARD, board].map((text) => isForeign(boardOf(text), 1))).toEqual([false, true]);
});

describe('the tips', () => {
  const tipsFor = (round, seen = []) => {
    const tip = nextTip(round, seen);
    return tip
      ? [`${tip.name} ${tip.line < 0 ? tip.line : lineLabel(tip.line)}`, ...tipsFor(round, [...seen, tip.name])]
      : [];
  };
  const SAFE_LINES = 'A3 B3 C3 D3 E1 E2 E3 E4 E5';
  const NO_SAFE_LINE = { board: 'O2111-1O211-11O21-211O1-1211O' };

  test.each([
    ['a new board', roundAfter(), ['hints -1', 'safeLine 3', 'finishedLine 2']],
    ['a board with one safe line flipped', roundAfter('A3 B3 C3 D3 E3'), ['hints -1', 'safeLine E', 'finishedLine 2']],
    ['a board with its safe lines flipped', roundAfter(SAFE_LINES), ['hints -1', 'finishedLine 2', 'marks -1']],
    ['a new board with no safe line', roundAfter('', NO_SAFE_LINE), ['hints -1', 'finishedLine E']],
    [
      'a board with 4 coins at stake',
      roundAfter('B1 C2', NO_SAFE_LINE),
      ['hints -1', 'finishedLine 1', 'marks -1', 'cashOut -1'],
    ],
    [
      'a board whose first row is safe',
      roundAfter('B2 C3', { board: '11111-O2111-1O211-21O11-121OO' }),
      ['hints -1', 'safeLine 1', 'finishedLine 2'],
    ],
  ])('for %s come in order, once each', (_, round, tips) => {
    expect(tipsFor(round)).toEqual(tips);
    expect(nextTip(round, TIPS)).toBeNull();
  });
});

test('a streak needs eight flips', () => {
  expect([0, 7, 8, 12].map(flipsForStreak)).toEqual([8, 1, 0, 0]);
});

test('a record is beaten only by more coins, and a player’s first coins beat nothing', () => {
  const beats = (record, banked) => beatsRecord({ record }, { banked });
  expect([beats(24, 25), beats(24, 24), beats(0, 24)]).toEqual([true, false, false]);
});
