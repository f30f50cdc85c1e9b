import fs from 'node:fs';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { range, sum } from '../../engines/lists.ts';
import { shuffled } from '../../engines/random.ts';
import { TILES } from '../../engines/voltorb/board.ts';
import { advise, coinsInHand } from '../../engines/voltorb/coach/advice.ts';
import { setOf } from '../../engines/voltorb/coach/bits.ts';
import { GOALS } from '../../engines/voltorb/coach/goals.ts';
import { Memo } from '../../engines/voltorb/coach/memo.ts';
import { positionOf } from '../../engines/voltorb/coach/position.ts';
import { writePuzzleKey } from '../../engines/voltorb/coach/puzzle-key.ts';
import { reviewRound } from '../../engines/voltorb/coach/review.ts';
import { study } from '../../engines/voltorb/coach/study.ts';
import { deal, levelOfBoard } from '../../engines/voltorb/deal.ts';
import { startRound } from '../../engines/voltorb/play.ts';
import { parseHints, parseKnown, typeHint } from '../../engines/voltorb/position-text.ts';
import { endingOf } from '../../engines/voltorb/round.ts';
import { BOARD, boardOf, flip, must, seeded } from '../support/boards.ts';
import { openingOf, plainBoards, plainValues } from '../support/plain-search.ts';

// One small memo for all, so that entries of other boards, levels and goals are always in the way.
const memo = new Memo(12);
const patient = { memo, shouldStop: () => false };
const NOTHING_KNOWN = '.'.repeat(25);
const positionFrom = ({ level, rows, cols, known = NOTHING_KNOWN }) => ({
  level,
  foreign: false,
  hints: [...parseHints(rows), ...parseHints(cols)],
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
    const advice = advise(studied, goal, patient);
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

test.each(GOALS)('for %s, the search agrees with the plain one on the best move and on any other', (goal) => {
  fc.assert(
    fc.property(roundsWithAtMost(70), fc.nat(24), (round, anyTile) => {
      const position = positionOf(round);
      const boards = plainBoards(position);
      const studied = must(study(position));
      expect(studied.fitting.count).toBe(boards.length);
      const values = plainValues(boards, goal);
      const cash = goal === 'coins' ? coinsInHand(position) : 0;
      const { best, value } = advise(studied, goal, patient);
      const relative = (one, other) => expectNear(one / Math.max(1, other), other / Math.max(1, other));
      relative(value, Math.max(cash, ...values.filter((_, tile) => !round.faceUp[tile])));
      relative(value, best === 'cash-out' ? cash : values[best]);
      if (!round.faceUp[anyTile]) relative(advise(studied, goal, patient, anyTile).value, values[anyTile]);
    }),
    { numRuns: 120 },
  );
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
    new Set(positions.map((position) => JSON.stringify([position, advise(must(study(position)), 'win', patient)])))
      .size,
  ).toBe(1);
});

test.each(GOALS)('for %s, a search cut short gives true bounds, and leaves the memo true', (goal) => {
  const candidates = seeded(3, (dice) => range(40).map(() => must(study(openingOf(deal(6, dice), 6)))));
  const studied = candidates.find(({ fitting }) => fitting.count > 500 && fitting.count < 900);
  const exact = advise(studied, goal, { memo: new Memo(18), shouldStop: () => false });
  const shared = new Memo(18);
  const cutShort = [0, 1, 3, 8].map((checks) => {
    let left = checks;
    return advise(studied, goal, { memo: shared, shouldStop: () => left-- <= 0 });
  });
  expect(cutShort[0].proven).toBe(false);
  for (const { best, value, upper } of cutShort) {
    expect(value).toBeGreaterThan(0);
    expect(value).toBeLessThanOrEqual(
      advise(studied, goal, { memo: shared, shouldStop: () => false }, best).value + 1e-9,
    );
    expect(upper).toBeGreaterThanOrEqual(exact.value - 1e-9);
  }
  expectNear(advise(studied, goal, { memo: shared, shouldStop: () => false }).value, exact.value);
});

test.each([
  [{ rows: '6/1,3/2,5/0,5/1,2/0' }, { code: 'impossibleLine', line: 4 }],
  [{ cols: '2/3,6/1,5/1,4/1,6/0' }, { code: 'sumsDiffer', rows: 24, columns: 23 }],
  [{ cols: '2/3,6/1,5/1,4/1,7/1' }, { code: 'voltorbsDiffer', rows: 6, columns: 7 }],
  [{ level: 3 }, { code: 'otherLevels', levels: [1] }],
  [{ known: '.....-2....-.....-.....-.....' }, { code: 'tilesBreakLine', line: 1 }],
  [{ known: '.22..-.....-.....-.2...-....3' }, { code: 'cleared' }],
  [{ known: 'O....-.....-.....-.....-.....' }, { code: 'exploded' }],
  [{ rows: '6/0,5/0,5/0,5/0,5/0', cols: '6/0,5/0,5/0,5/0,5/0' }, { code: 'neverDealt' }],
  [{ rows: '0/5,5/0,5/0,5/0,5/0', cols: '0/5,5/0,5/0,5/0,5/0' }, { code: 'noBoard' }],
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
  expect([...keys].reduce(typeHint, '')).toEqual({ sum: total, voltorbs });
});

describe('a review', () => {
  const reviewOf = (flips, ending) => {
    const round = flips.reduce((each, tile) => must(flip(each, tile)), startRound({ board: boardOf(BOARD), level: 1 }));
    return reviewRound({ end: positionOf(round), flips, ending }, () => patient);
  };

  test('tells what a needless risk gave away', () => {
    const values = plainValues(plainBoards(openingOf(boardOf(BOARD), 1)), 'win');
    const { flips, verdict } = reviewOf([0], 'lost');
    expectNear(flips[0].givenAway, Math.max(...values) - values[0]);
    expect(verdict).toMatchObject({ playedWell: false, proven: true, lastRisk: flips[0].risk });
    expect(verdict.startChance).toBeCloseTo(0.939624, 6);
  });

  test('gives as the luck the chance of surviving all of those flips', () => {
    const boards = plainBoards(openingOf(boardOf(BOARD), 1));
    const weightOf = (matches) => sum(boards.filter(({ board }) => matches(board)).map(({ weight }) => weight));
    const first = weightOf((board) => board[1] > 0) / weightOf(() => true);
    const second = weightOf((board) => board[1] === 2 && board[2] > 0) / weightOf((board) => board[1] === 2);
    const { survival, lastRisk } = reviewOf([1, 2], 'cashedOut').verdict;
    expect(second).toBeLessThan(1);
    expectNear(survival, first * second);
    expectNear(lastRisk, 1 - second);
  });

  test('finds nothing given away in best play, and knows when cashing out was early', () => {
    const { flips, verdict } = reviewOf([24, 4, 19, 1, 2, 16], 'won');
    expect([sum(flips.map(({ givenAway }) => givenAway)), verdict.playedWell]).toEqual([0, true]);
    expect(reviewOf([24], 'cashedOut').verdict.cashOut).toMatchObject({
      coins: 3,
      advice: { best: expect.any(Number) },
    });
  });
});

test('a puzzle has one key wherever it lies on the board', () => {
  const keyOf = ([two, voltorb, otherVoltorb, three]) => {
    const key = {};
    writePuzzleKey(key, setOf([two, voltorb, otherVoltorb, three]), setOf([three]), setOf([two, three]));
    return key;
  };
  const hints = (12 << 18) | (13 << 24);
  expect(keyOf([6, 8, 16, 18])).toEqual({ rows: hints, columns: hints, open: (0b11000 << 15) | (0b11000 << 20) });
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
  expect(parseHints(text)).toEqual(expected);
  const typed = [];
  let soFar = '';
  for (const key of text.normalize('NFKC')) {
    const next = typeHint(soFar, key);
    soFar = typeof next === 'string' ? next : '';
    if (typeof next !== 'string') typed.push(next);
  }
  expect(typed).toEqual(expected);
});
