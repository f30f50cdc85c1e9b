import { describe, expect, test } from 'vitest';
import { unlessStopped } from '../../engines/interruption.ts';
import { range } from '../../engines/lists.ts';
import { TILES } from '../../engines/voltorb/board.ts';
import { Adviser } from '../../engines/voltorb/coach/advice.ts';
import { forecastOf } from '../../engines/voltorb/coach/endings.ts';
import { stakesOf, worthOfEnding } from '../../engines/voltorb/coach/goals.ts';
import { Memo } from '../../engines/voltorb/coach/memo.ts';
import { positionOf } from '../../engines/voltorb/coach/position.ts';
import { reasonFor } from '../../engines/voltorb/coach/reason.ts';
import { replayOf, reviewRound } from '../../engines/voltorb/coach/review.ts';
import { faultyLine, study } from '../../engines/voltorb/coach/study.ts';
import computed from '../../engines/voltorb/coach/worths.json';
import { roundsToEarn, worthOf } from '../../engines/voltorb/coach/worths.ts';
import { must } from '../support/boards.ts';
import { roundAfter, tileAt } from './games.ts';

/** The chances of O, 1, 2 and 3. */
const SAFE = [0, 0.5, 0.5, 0];
const SURE_ONE = [0, 1, 0, 0];
const RISKY = [0.2, 0.4, 0, 0.4];
const RISKIER = [0.4, 0.3, 0.3, 0];
const WORTHLESS = [0.1, 0.9, 0, 0];

/** A position and its odds: the first tiles have `firstOdds`, the last are face-up 1s, and the rest are Voltorbs. */
function positionWith(firstOdds, { flipped = 2, level = 1, streak = 0 } = {}) {
  const known = TILES.map((tile) => (tile >= 25 - flipped ? 1 : null));
  return [{ known, level, streak }, TILES.map((tile) => firstOdds[tile] ?? (known[tile] ? SURE_ONE : [1, 0, 0, 0]))];
}

describe('the reason for a move', () => {
  const reason = (best, firstOdds, goal = 'career', standing = {}) => {
    const [position, odds] = positionWith(firstOdds, standing);
    return reasonFor({ best, proven: true }, odds, position, goal);
  };

  test.each([
    ['is safe', [SAFE, RISKY], { kind: 'safe' }],
    ['is the safest that may pay', [RISKY, RISKIER, WORTHLESS], { kind: 'safest', risk: 0.2 }],
    [
      'tells more than a safer one',
      [RISKIER, WORTHLESS, RISKY],
      { kind: 'tellsMore', risk: 0.4, safer: 2, proven: true },
    ],
    ['leaves a safe one for last', [RISKY, RISKIER, SAFE], { kind: 'holdBack', last: 2, proven: true }],
    [
      'can’t pay, and counts as a flip',
      [WORTHLESS, RISKY],
      { kind: 'counts', risk: 0.1, toward: { aim: 'streak', flips: 6, level: 1 }, proven: true },
    ],
  ])('may be that the tile %s', (_, odds, expected) => {
    expect(reason(0, odds)).toEqual({ tile: 0, ...expected });
  });

  test('that can’t pay is the first coin, when only coins count', () => {
    expect(reason(0, [WORTHLESS, RISKY], 'coins')).toEqual({ kind: 'firstCoin', tile: 0 });
  });

  test('is never a tile that is already face up', () => {
    const [position, odds] = positionWith([RISKY]);
    const advice = { best: 0, proven: true };
    expect(reasonFor(advice, odds.with(24, [0, 0, 1, 0]), position, 'win').kind).toBe('safest');
  });

  test.each([
    [5, 2, 'career', { aim: 'level', flips: 3, level: 5 }],
    [2, 1, 'career', { aim: 'level', flips: 1, level: 2 }],
    [5, 5, 'career', { aim: 'streak', flips: 3, level: 5 }],
    [8, 2, 'career', { aim: 'streak', flips: 6, level: 8 }],
    [3, 2, 'streak', { aim: 'streak', flips: 6, level: 3 }],
    [3, 3, 'career', null],
    [1, 0, 'career', null],
  ])('on a certain 1, at level %i with %i flipped, for %s, is %j', (level, flipped, goal, toward) => {
    expect(reason(0, [SURE_ONE, RISKY], goal, { level, flipped })).toEqual({ kind: 'sureOne', tile: 0, toward });
  });

  test.each([
    ['career', 8, 4, 'streak'],
    ['career', 7, 4, 'coins'],
    ['coins', 8, 4, 'coins'],
    ['streak', 8, 0, 'streak'],
    ['keep', 8, 0, 'coins'],
  ])(
    'that cashes out for %s, with %i flipped and a streak of %i, is to keep the %s',
    (goal, flipped, streak, protects) => {
      expect(reason('cash-out', [RISKY], goal, { level: 5, flipped, streak })).toEqual({
        kind: 'cashOut',
        protects,
        proven: true,
      });
    },
  );
});

test.each([
  ['win', [0, 0, 0, 1]],
  ['coins', [0, 6, 6, 6]],
  ['keep', [1, 0, 1, 1]],
  ['streak', [0, 0, 1, 0]],
])('at level 3, for %s, a loss, an early and a late cash-out, and a quick win are worth %j', (goal, worths) => {
  const stakes = stakesOf(goal, { level: 3, streak: 0 });
  const endings = [
    ['lost', 3],
    ['cashedOut', 2],
    ['cashedOut', 12],
    ['won', 4],
  ];
  expect(endings.map(([ending, flipped]) => worthOfEnding(stakes, ending, flipped, 6))).toEqual(worths);
  expect(stakes.mayCashOut).toBe(goal !== 'win');
});

test('for a career, an ending is worth its coins and the level and streak that it leads to', () => {
  const stakes = stakesOf('career', { level: 3, streak: 1 });
  expect(worthOfEnding(stakes, 'won', 9, 6)).toBe(6 + computed.worths[3][2]);
  expect(worthOf({ level: 8, streak: 5 })).toBe(computed.worths[7][4]);
});

test('the rounds to a target are read between the amounts that were computed, and go on at the long-run rate', () => {
  const { amounts, coinsPerRound } = computed;
  const rounds = computed.rounds[1][0];
  const targets = [amounts[0], (3 * amounts[3] + amounts[4]) / 4, amounts.at(-1) + 10 * coinsPerRound];
  expect(targets.map((coins) => roundsToEarn(coins, { level: 2, streak: 0 }))).toEqual(
    [rounds[0], (3 * rounds[3] + rounds[4]) / 4, rounds.at(-1) + 10].map((figure) => expect.closeTo(figure, 9)),
  );
});

test('a forecast weighs each ending by its chance', () => {
  const endings = [
    { ending: 'won', flipped: 8, coins: 96, chance: 1 / 2 },
    { ending: 'cashedOut', flipped: 8, coins: 16, chance: 1 / 4 },
    { ending: 'lost', flipped: 3, coins: 0, chance: 1 / 16 },
    { ending: 'lost', flipped: 2, coins: 0, chance: 3 / 16 },
  ];
  expect(forecastOf(endings, { level: 3, streak: 0 })).toEqual({
    clears: 1 / 2,
    keepsLevel: 13 / 16,
    addsToStreak: 3 / 4,
    coins: 52,
  });
});

describe('a slip in copying the hints', () => {
  const position = positionOf(roundAfter());
  const problemWith = (line, sum, voltorbs) =>
    study({ ...position, clues: position.clues.with(line, { sum, voltorbs }) }).error;

  test('points to a hint that no line can have', () => {
    expect(faultyLine(problemWith(0, 2, 0))).toBe(0);
  });

  test.each([
    [1, 9, 2],
    [4, 9, 2],
    [5, 6, 3],
    [9, 7, 2],
  ])('in line %i, read as %i/%i, is among the suspects', (line, sum, voltorbs) => {
    const problem = problemWith(line, sum, voltorbs);
    expect(problem.suspects).toContain(line);
    expect(problem.suspects.length).toBeLessThan(10);
    expect(faultyLine(problem)).toBe(problem.suspects[0]);
  });

  test('points nowhere when the fault is the level’s', () => {
    expect(faultyLine(study({ ...position, level: 3 }).error)).toBeNull();
  });
});

describe('the coach', () => {
  const memo = new Memo(12);
  const adviserAfter = (flips, goal, setup) =>
    new Adviser(must(study(positionOf(roundAfter(flips, setup)))), goal, memo);

  test('values a cash-out at the coins in hand, for certain', () => {
    const adviser = adviserAfter('E5 B1', 'coins');
    expect(adviser.afterMove('cash-out')).toEqual({ value: 6, proven: true });
    expect(adviser.endingsAfter('cash-out')).toEqual([{ ending: 'cashedOut', flipped: 2, coins: 6, chance: 1 }]);
  });

  test('advises cashing out when that completes a streak', () => {
    const round = roundAfter('C1 D1 A2 B2 C2 A3 A4 A5', { board: 'OO22O-131O1-222O1-1OO1O-2OO21', level: 5 });
    expect(new Adviser(must(study(positionOf(round, 4))), 'career', memo).best().best).toBe('cash-out');
  });

  test('foresees no loss on a board that can be cleared for certain', () => {
    const endings = adviserAfter('E5', 'win').endingsAfter(tileAt('E1'));
    expect(new Set(endings.map(({ ending }) => ending))).toEqual(new Set(['won']));
  });

  test('lists no ending that can’t happen', () => {
    const adviser = adviserAfter('', 'career');
    expect(adviser.endingsAfter(adviser.best().best).filter(({ chance }) => chance < 1e-9)).toEqual([]);
  });

  test('takes a certain 1 first only while fewer than 8 numbers are up', () => {
    const isSureOne = (flips) => {
      const { odds } = must(study(positionOf(roundAfter(flips))));
      return odds[adviserAfter(flips, 'win').best().best][1] === 1;
    };
    expect(['E5 E4 E2 E1 A3 B3 C3', 'E5 E4 E2 E1 A3 B3 C3 D3'].map(isSureOne)).toEqual([true, false]);
  });

  test('reviews a round backwards, telling how many moves are done, and stops when it is cancelled', () => {
    const replay = replayOf({ round: roundAfter('E2 A3 B3 cash'), streak: 0 });
    const done = new Set();
    const reviewer = { goal: 'win', memo, nextEffort: (moves) => done.add(moves) && {} };
    expect(reviewRound(replay, reviewer).moves.map(({ move, mistake }) => [move, mistake?.kind])).toEqual([
      [tileAt('E2'), undefined],
      [tileAt('A3'), undefined],
      [tileAt('B3'), undefined],
      ['cash-out', 'badCashOut'],
    ]);
    expect([...done]).toEqual(range(4));
    expect(unlessStopped(() => reviewRound(replay, { ...reviewer, isCancelled: () => true }))).toBeNull();
  });

  test('does not take an error for being stopped', () => {
    expect(() => unlessStopped(() => JSON.parse('{'))).toThrow(SyntaxError);
  });
});
