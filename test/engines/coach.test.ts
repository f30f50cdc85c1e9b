import fs from 'node:fs';
import fc from 'fast-check';
import { describe, expect, test, vi } from 'vitest';
import { unlessStopped } from '../../engines/interruption.ts';
import { range, sum } from '../../engines/lists.ts';
import { shuffled } from '../../engines/random.ts';
import { TILES } from '../../engines/voltorb/board.ts';
import { Adviser } from '../../engines/voltorb/coach/advice.ts';
import { setOf } from '../../engines/voltorb/coach/bits.ts';
import { fittingBoards } from '../../engines/voltorb/coach/fitting.ts';
import { GOALS, stakesOf, worthOfEnding } from '../../engines/voltorb/coach/goals.ts';
import { Memo } from '../../engines/voltorb/coach/memo.ts';
import { positionOf } from '../../engines/voltorb/coach/position.ts';
import { writePositionKey } from '../../engines/voltorb/coach/position-key.ts';
import { reviewRound } from '../../engines/voltorb/coach/review.ts';
import { study } from '../../engines/voltorb/coach/study.ts';
import { roundsToEarn, WORTHS } from '../../engines/voltorb/coach/worths.ts';
import { deal, levelOfBoard } from '../../engines/voltorb/deal.ts';
import { replayRound, startRound } from '../../engines/voltorb/play.ts';
import { parseClues, parseKnown, typeClue } from '../../engines/voltorb/position-text.ts';
import { endingOf } from '../../engines/voltorb/round.ts';
import { effortOf } from '../../scripts/long-run.ts';
import { BOARD, boardOf, flip, must, seeded } from '../support/boards.ts';
import { openingOf, plainBoards, plainValues } from '../support/plain-search.ts';

// All the tests share one small memo, so that entries for other boards, levels and goals get the chance to interfere.
const memo = new Memo(12);
const advise = (studied, goal, effort, onlyFlip, using = memo) => {
  const adviser = new Adviser(studied, goal, using);
  return onlyFlip === undefined ? adviser.best(effort) : adviser.afterFlip(onlyFlip, effort);
};
const NO_LIMIT = {};
const NOTHING_KNOWN = '.'.repeat(25);
const positionFrom = ({ level, rows, cols, known = NOTHING_KNOWN }) => ({
  level,
  streak: 0,
  foreign: false,
  clues: [...parseClues(rows), ...parseClues(cols)],
  known: parseKnown(known),
});
const EXAMPLE = { level: 1, rows: '6/1,3/2,5/0,5/1,5/2', cols: '2/3,6/1,5/1,4/1,7/0' };
const expectNear = (actual, expected) => expect(Math.abs(actual - expected)).toBeLessThan(1e-8);

const REFERENCE = fs
  .readFileSync(new URL('../fixtures/positions.jsonl', import.meta.url), 'utf8')
  .trim()
  .split('\n')
  .map((line) => JSON.parse(line));

test.each(REFERENCE)('reference position $rows $known', (reference) => {
  const studied = must(study(positionFrom(reference)));
  expect(studied.fitting.count).toBe(reference.boards);
  expectNear(
    Math.max(...studied.odds.flat().map((chance, index) => Math.abs(chance - reference.odds.flat()[index]))),
    0,
  );
  for (const goal of GOALS.filter((each) => each in reference)) {
    const advice = advise(studied, goal, NO_LIMIT);
    expectNear(advice.value, reference[goal]);
    expect(advice).toMatchObject({ proven: true, upper: advice.value });
  }
});

/** A round, dealt or of any tiles at all, with numbers flipped until at most `most` boards fit. */
const roundsWithAtMost = (most) =>
  fc
    .record({ seed: fc.nat(), level: fc.integer({ min: 1, max: 8 }), anyTiles: fc.boolean() })
    .map(({ seed, level, anyTiles }) =>
      seeded(seed, (dice) => {
        const board = anyTiles ? TILES.map(() => [0, 0, 1, 1, 1, 2, 3][dice(7)]) : deal(level, dice);
        let round = startRound({ board, level: levelOfBoard(board) });
        for (const tile of shuffled(TILES, dice).filter((each) => board[each] > 0)) {
          if (endingOf(round) || must(study(positionOf(round))).fitting.count <= most) break;
          round = must(flip(round, tile));
        }
        return round;
      }),
    )
    .filter((round) => endingOf(round) === null && must(study(positionOf(round))).fitting.count <= most);

/** Few boards fit, and few or none of the numbers are up: where the count of flips matters most. */
const openingsWithAtMost = (most) =>
  fc
    .record({ seed: fc.nat(), level: fc.integer({ min: 1, max: 8 }), dealt: fc.boolean() })
    .map(({ seed, level, dealt }) =>
      seeded(seed, (dice) => {
        for (;;) {
          // Few numbers among many Voltorbs leave few certain 1s, and rounds that end short of 8 flips.
          const board = dealt ? deal(level, dice) : TILES.map(() => [0, 0, 0, 0, 0, 0, 1, 1, 2, 3][dice(10)]);
          const numbers = shuffled(TILES, dice)
            .filter((tile) => board[tile] > 0)
            .slice(0, dice(4));
          const round = replayRound({
            setup: { board, level },
            moves: numbers.map((tile) => ({ type: 'flip', tile })),
          }).value;
          if (round && !endingOf(round) && must(study(positionOf(round))).fitting.count <= most) return round;
        }
      }),
    );

test.each(GOALS)(
  'for %s, the search agrees with the plain one on the best move, on any other, and on how it ends',
  (goal) => {
    const rounds = fc.oneof(roundsWithAtMost(20), openingsWithAtMost(12));
    fc.assert(
      fc.property(rounds, fc.nat(5), fc.nat(24), (round, streak, anyTile) => {
        const position = positionOf(round, streak);
        const studied = must(study(position));
        expect(studied.fitting.count).toBe(plainBoards(position).length);
        const { flips, cashOut } = plainValues(position, goal);
        const adviser = new Adviser(studied, goal, memo);
        const { best, value } = adviser.best();
        const relative = (one, other) => expectNear(one / Math.max(1, other), other / Math.max(1, other));
        relative(value, Math.max(cashOut, ...flips));
        relative(value, best === 'cash-out' ? cashOut : flips[best]);
        const stakes = stakesOf(goal, position);
        const endings = adviser.endingsAfter(best);
        relative(sum(endings.map(({ chance }) => chance)), 1);
        relative(
          sum(
            endings.map(({ ending, flipped, coins, chance }) => chance * worthOfEnding(stakes, ending, flipped, coins)),
          ),
          value,
        );
        if (!round.faceUp[anyTile]) relative(adviser.afterFlip(anyTile).value, flips[anyTile]);
        const sureOne = TILES.some(
          (tile) => !round.faceUp[tile] && studied.odds[tile].every((chance, each) => chance > 0 === (each === 1)),
        );
        if (sureOne && round.flips.length < 8) expect(studied.odds[best]?.[0]).toBe(0);
      }),
      { numRuns: 30 },
    );
  },
);

test('the worths start at 0 and never fall with the level or the streak', () => {
  expect(WORTHS[0][0]).toBe(0);
  const falls = WORTHS.flatMap((row, level) =>
    row.filter((worth, streak) => worth < (row[streak - 1] ?? 0) || worth < (WORTHS[level - 1]?.[streak] ?? 0)),
  );
  expect(falls).toEqual([]);
});

test('on any board, dealt or foreign, the real value of a tile is never ruled out', () => {
  fc.assert(
    fc.property(roundsWithAtMost(3000), (round) => {
      const { odds } = must(study(positionOf(round)));
      expect(TILES.filter((tile) => odds[tile][round.board[tile]] === 0)).toEqual([]);
    }),
    { numRuns: 150 },
  );
});

test('a foreign board is weighed evenly, or a real Voltorb would be called safe', () => {
  const position = positionOf(startRound({ board: boardOf('22112-O3111-1O1O1-1O111-OO112'), level: 1 }));
  expect(position.foreign).toBe(true);
  expect(must(study(position)).odds[13][0]).toBeGreaterThan(0);
  expect(must(study({ ...position, foreign: false })).odds[13][0]).toBe(0);
});

test('two boards with the same hints and face-up tiles get the same advice', () => {
  const positions = plainBoards(openingOf(boardOf(BOARD), 1))
    .filter(({ board }) => board[24] === 3)
    .map(({ board }) => positionOf(must(flip(startRound({ board, level: 1 }), 24))));
  expect(positions.length).toBeGreaterThan(10);
  expect(
    new Set(positions.map((position) => JSON.stringify([position, advise(must(study(position)), 'win', NO_LIMIT)])))
      .size,
  ).toBe(1);
});

test.each(GOALS)('for %s, a search cut short gives true bounds, and leaves the memo true', (goal) => {
  const candidates = seeded(3, (dice) => range(40).map(() => must(study(openingOf(deal(6, dice), 6)))));
  const studied = candidates.find(({ fitting }) => fitting.count > 500 && fitting.count < 900);
  const exact = advise(studied, goal, NO_LIMIT, undefined, new Memo(18));
  const shared = new Memo(18);
  const cutShort = [0, 1, 3, 8].map((checks) => advise(studied, goal, effortOf(checks), undefined, shared));
  if (goal !== 'keep') expect(cutShort[0].proven).toBe(false);
  for (const { best, value, upper } of cutShort) {
    expect(value).toBeGreaterThan(0);
    expect(value).toBeLessThanOrEqual(advise(studied, goal, NO_LIMIT, best, shared).value + 1e-9);
    expect(upper).toBeGreaterThanOrEqual(exact.value - 1e-9);
  }
  expectNear(advise(studied, goal, NO_LIMIT, undefined, shared).value, exact.value);
});

test.each([
  [{ rows: '6/1,3/2,5/0,5/1,2/0' }, { kind: 'impossibleLine', line: 4 }],
  [{ cols: '2/3,6/1,5/1,4/1,6/0' }, { kind: 'sumsDiffer', rows: 24, columns: 23 }],
  [{ cols: '2/3,6/1,5/1,4/1,7/1' }, { kind: 'voltorbsDiffer', rows: 6, columns: 7 }],
  [{ level: 3 }, { kind: 'otherLevels', levels: [1] }],
  [{ known: '.....-2....-.....-.....-.....' }, { kind: 'tilesBreakLine', line: 1 }],
  [{ known: '.22..-.....-.....-.2...-....3' }, { kind: 'cleared' }],
  [{ known: 'O....-.....-.....-.....-.....' }, { kind: 'exploded' }],
  [{ rows: '6/0,5/0,5/0,5/0,5/0', cols: '6/0,5/0,5/0,5/0,5/0' }, { kind: 'neverDealt' }],
  [{ rows: '0/5,5/0,5/0,5/0,5/0', cols: '0/5,5/0,5/0,5/0,5/0' }, { kind: 'noBoard' }],
])('%j is explained', (change, problem) => {
  expect(study(positionFrom({ ...EXAMPLE, ...change })).error).toMatchObject(problem);
});

test.each([
  ['061', 6, 1],
  ['61', 6, 1],
  ['1/4', 1, 4],
  ['140', 14, 0],
  ['0 5', 0, 5],
  ['5,1', 5, 1],
  [',6/1', 6, 1],
])('the keys %j are the hint %i/%i', (keys, total, voltorbs) => {
  expect([...keys].reduce(typeClue, '')).toEqual({ sum: total, voltorbs });
});

describe('a review', () => {
  const reviewOf = (flips, ending, goal = 'win', board = BOARD) => {
    const round = flips.reduce((each, tile) => must(flip(each, tile)), startRound({ board: boardOf(board), level: 1 }));
    return reviewRound({ end: positionOf(round), flips, ending }, { goal, memo, nextEffort: () => NO_LIMIT });
  };

  test('tells what a needless risk gave away', () => {
    const opening = must(study(openingOf(boardOf(BOARD), 1)));
    const { moves, verdict } = reviewOf([0], 'lost');
    expect(moves[0].value).toBeCloseTo(0.939624, 6);
    expectNear(moves[0].givenAway, moves[0].value - advise(opening, 'win', NO_LIMIT, 0).value);
    expect(verdict).toMatchObject({ mistakes: 1, cost: expect.closeTo(moves[0].givenAway), lastRisk: moves[0].risk });
  });

  test('gives as the luck the chance of surviving all of those flips', () => {
    const boards = plainBoards(openingOf(boardOf(BOARD), 1));
    const weightOf = (matches) => sum(boards.filter(({ board }) => matches(board)).map(({ weight }) => weight));
    const first = weightOf((board) => board[1] > 0) / weightOf(() => true);
    const second = weightOf((board) => board[1] === 2 && board[2] > 0) / weightOf((board) => board[1] === 2);
    const { survival, lastRisk } = reviewOf([1, 2], 'lost').verdict;
    expect(second).toBeLessThan(1);
    expectNear(survival, first * second);
    expectNear(lastRisk, 1 - second);
  });

  test('finds nothing given away in best play', () => {
    expect(reviewOf([24, 4, 19, 1, 2, 16], 'won').verdict).toMatchObject({
      cost: 0,
      mistakes: 0,
    });
  });

  test('names an early cash-out as a mistake', () => {
    const { moves, verdict } = reviewOf([9, 14, 19], 'cashedOut', 'career', '11111-11O31-1O2O1-11O12-OO311');
    expect(verdict).toMatchObject({ mistakes: 1 });
    expect(moves[3]).toMatchObject({ move: 'cash-out', best: expect.any(Number) });
    // Two coins, at level 1 with no streak, which is worth nothing.
    expectNear(moves[3].givenAway, moves[3].value - 2);
    expect(moves[3].givenAway).toBeGreaterThan(100);
  });
});

test('a listing and a search of very many boards stop when told', () => {
  const crowded = positionFrom({ level: 8, rows: '5/2,5/2,6/2,6/2,6/2', cols: '5/2,5/2,7/2,6/2,5/2' });
  expect(unlessStopped(() => fittingBoards(crowded, () => true))).toBeNull();
  expect(unlessStopped(() => study(crowded, () => true))).toBeNull();
  const shouldStop = vi.fn(() => true);
  const { value, upper } = advise(must(study(crowded)), 'career', { shouldStop });
  expect([shouldStop.mock.calls.length, value > 0, upper > value]).toEqual([1, true, true]);
});

test('the rounds to a target grow with it, and shrink with the level', () => {
  const rounds = [1, 30, 2100, 10_000, 50_000].map((coins) => roundsToEarn(coins, { level: 1, streak: 0 }));
  expect(rounds).toEqual(rounds.toSorted((a, b) => a - b));
  expect(rounds[0]).toBeLessThan(1.5);
  expect(Math.abs(rounds[4] / (50_000 / 165) - 1)).toBeLessThan(0.1);
  expect(roundsToEarn(2100, { level: 8, streak: 5 })).toBeLessThan(rounds[2]);
});

test('a puzzle has one key wherever it lies on the board', () => {
  const keyOf = ([two, voltorb, otherVoltorb, three]) => {
    const key = {};
    writePositionKey(key, setOf([two, voltorb, otherVoltorb, three]), setOf([three]), setOf([two, three]));
    return key;
  };
  const clues = (12 << 18) | (13 << 24);
  expect(keyOf([6, 8, 16, 18])).toEqual({ rows: clues, columns: clues, open: (0b11000 << 15) | (0b11000 << 20) });
  expect(keyOf([24, 20, 4, 0])).toEqual(keyOf([6, 8, 16, 18]));
});

test.each([
  '6/1 14/0 0/5 1/4 5/2',
  '61,140,05,14,52',
  '061 140 005 014 052',
  '6-1,14-0,0-5,1-4,5-2',
  '６／１，１４／０，０／５，１／４，５／２',
])('the hints %j read the same as an argument and key by key', (text) => {
  const expected = [
    [6, 1],
    [14, 0],
    [0, 5],
    [1, 4],
    [5, 2],
  ].map(([total, voltorbs]) => ({ sum: total, voltorbs }));
  expect(parseClues(text)).toEqual(expected);
  const typed = [];
  let soFar = '';
  for (const key of text.normalize('NFKC')) {
    const next = typeClue(soFar, key);
    soFar = typeof next === 'string' ? next : '';
    if (typeof next !== 'string') typed.push(next);
  }
  expect(typed).toEqual(expected);
});
