import { describe, expect, test } from 'vitest';
import { sum } from '../../engines/lists.ts';
import { TILES } from '../../engines/voltorb/board.ts';
import { Adviser } from '../../engines/voltorb/coach/advice.ts';
import { addParts, partsOfCost, sharesOf } from '../../engines/voltorb/coach/cost.ts';
import { Memo } from '../../engines/voltorb/coach/memo.ts';
import { positionOf } from '../../engines/voltorb/coach/position.ts';
import { replayOf, reviewRound } from '../../engines/voltorb/coach/review.ts';
import { compareRisks, sheltersOf } from '../../engines/voltorb/coach/safer.ts';
import { study } from '../../engines/voltorb/coach/study.ts';
import { worthOf } from '../../engines/voltorb/coach/worths.ts';
import { flipsForStreak } from '../../engines/voltorb/levels.ts';
import { must } from '../support/boards.ts';
import { roundAfter, tileAt, tilesAt } from './games.ts';

const memo = new Memo(14);
const reviewOf = (round, streak, goal = 'career') =>
  reviewRound(replayOf({ round, streak }), { goal, memo, nextEffort: () => ({}) });
const surely = (ending, flipped, coins) => [{ ending, flipped, coins, chance: 1 }];
const worth = (level, streak) => worthOf({ level, streak });

describe('the parts of a cost', () => {
  test('of a Voltorb in place of a win are the coins, the levels between them, and the streak', () => {
    const cost = 100 + worth(5, 3) - worth(2, 0);
    expect(partsOfCost(cost, { level: 4, streak: 2 }, surely('won', 8, 100), surely('lost', 2, 0))).toEqual({
      round: 100,
      level: worth(5, 0) - worth(2, 0),
      streak: worth(5, 3) - worth(5, 0),
    });
  });

  test('put the leap to level 8 down to the streak', () => {
    const cost = worth(8, 5) - worth(5, 0);
    const [eight, seven] = [8, 7].map((flipped) => surely('cashedOut', flipped, 9));
    expect(partsOfCost(cost, { level: 5, streak: 4 }, eight, seven)).toEqual({ round: 0, level: 0, streak: cost });
  });

  test('are not given if they are unknown, or don’t add up to it', () => {
    const [more, less] = [30, 10].map((coins) => surely('won', 8, coins));
    const partsOf = (cost, after) => partsOfCost(cost, { level: 1, streak: 0 }, more, after);
    expect([partsOf(20, less)?.round, partsOf(25, less), partsOf(20, null)]).toEqual([20, null, null]);
    expect(addParts([partsOf(20, less), null])).toBeNull();
  });

  test.each([
    ['A1', 1, 0],
    ['E5 cash', 1, 2],
    ['D4 D1 B2 A2 A1', 1, 4],
    ['B1 C1 B4 E5', 1, 3],
  ])('add up exactly for each mistake of %s', (moves, level, streak) => {
    const { moves: reviewed, verdict } = reviewOf(roundAfter(moves, { level }), streak);
    expect(verdict.mistakes).toBeGreaterThan(0);
    for (const { givenAway, parts } of [...reviewed.filter(({ mistake }) => mistake), verdict])
      expect(sum(Object.values(parts))).toBeCloseTo(givenAway, 6);
  });

  test('of clearing a board in six flips on a streak of 3 are mostly the streak', () => {
    const round = roundAfter('A2 E3 A4 B4 E4 D5', { board: 'OOO11-311O1-O1OO2-331O3-OO121', level: 4 });
    const { moves } = reviewOf(round, 3);
    expect(sharesOf(moves[5].givenAway, moves[5].parts)[0].stake).toBe('streak');
  });

  test.each([
    [141.2, { round: 20.4, level: 120.4, streak: 0.4 }, 'level 121, round 20'],
    [50, { round: -16, level: 0, streak: 66 }, 'streak 66, round -16'],
    [2.52, { round: 2.26, level: 0.26, streak: 0 }, 'round 2.2, level 0.3'],
  ])('of %d are rounded so that they still add up', (cost, parts, named) => {
    const shares = sharesOf(cost, parts).map(({ stake, coins }) => `${stake} ${coins}`);
    expect(shares.join(', ')).toBe(named);
  });
});

test('a streak needs eight flips', () => {
  expect([0, 7, 8, 12].map(flipsForStreak)).toEqual([8, 1, 0, 0]);
});

describe('a safer tile', () => {
  const { position, odds } = must(study(positionOf(roundAfter('E1'))));
  const compare = (safer, riskier) => compareRisks(position, odds, tileAt(safer), tileAt(riskier));

  test('is compared by the Voltorbs among the face-down tiles of its row and column', () => {
    expect(compare('B1', 'A5')).toMatchObject({
      safer: {
        crowds: [
          { voltorbs: 1, hidden: 4 },
          { voltorbs: 1, hidden: 5 },
        ],
      },
      countShowsIt: true,
    });
    expect(compare('B1', 'C1').countShowsIt).toBe(false);
  });

  test('is sheltered by a likelier place for its line’s Voltorb, and a likely Voltorb is not', () => {
    expect(sheltersOf(position, odds, tileAt('B1')).at(-1)).toMatchObject({
      kind: 'voltorbsElsewhere',
      line: 0,
      suspects: [{ tile: tileAt('A1') }],
    });
    expect(sheltersOf(position, odds, tileAt('A5'))).toEqual([]);
  });

  test('is explained by the line whose Voltorbs are surest on average, however many it has', () => {
    // Row 2 has two Voltorbs, and column B has one.
    const [tile, inColumn, ...inRow] = tilesAt('B2 B4 A2 D2');
    const lineAt = (rowRisk, columnRisk) => {
      const risks = TILES.map((each) => (inRow.includes(each) ? rowRisk : each === inColumn ? columnRisk : 0));
      const chances = risks.map((risk) => [risk, 1 - risk, 0, 0]);
      return sheltersOf(positionOf(roundAfter()), chances, tile)[0].line;
    };
    expect([lineAt(0.6, 0.9), lineAt(0.9, 0.6)]).toEqual([6, 1]);
  });

  test('is said to be the likely 2 or 3 of a line only if no face-down tile there is likelier', () => {
    const [tile, inRow, inColumn] = tilesAt('B1 C1 B4');
    const paying = (chance) => [0, 1 - chance, chance, 0];
    const chances = TILES.map(() => paying(0))
      .with(tile, paying(0.6))
      .with(inRow, paying(1))
      .with(inColumn, paying(0.7));
    const sheltersAfter = (flips) => sheltersOf(positionOf(roundAfter(flips)), chances, tile);
    expect(['', 'C1'].map(sheltersAfter)).toEqual([[], [{ kind: 'likelyPays', tile, line: 0, chance: 0.6 }]]);
  });
});

describe('an adviser', () => {
  const adviserOn = (round, goal) => new Adviser(must(study(positionOf(round))), goal, new Memo(16));

  test('tells how cashing out ends a round', () => {
    expect(adviserOn(roundAfter('E5 E1'), 'coins').endingsAfter('cash-out')).toEqual(surely('cashedOut', 2, 3));
  });

  test('follows a flip to every ending unless it is told to stop', () => {
    const round = roundAfter('', { board: '23O21-1O2OO-131O2-2OO2O-O13O2', level: 8 });
    expect(adviserOn(round, 'win').endingsAfter(tileAt('A3'), () => true)).toBeNull();
    const endings = adviserOn(round, 'win').endingsAfter(tileAt('A3'));
    expect(sum(endings.map(({ chance }) => chance))).toBeCloseTo(1, 9);
  });

  test('proves nothing of an open flip when it is kept to its narrowest pass', () => {
    const isProven = (widest) => adviserOn(roundAfter(), 'win').afterFlip(tileAt('B1'), { widest }).proven;
    expect([1, undefined].map(isProven)).toEqual([false, true]);
  });

  test('that is stopped at once still tightens its first bounds', () => {
    const adviser = adviserOn(roundAfter('', { board: '23O21-1O2OO-131O2-2OO2O-O13O2', level: 8 }), 'win');
    const { search } = adviser;
    const tile = tileAt('A1');
    const first = search.firstBounds(1 << tile)[tile] / search.root.weight;
    const { proven, upper } = adviser.afterFlip(tile, { shouldStop: () => true });
    expect(proven).toBe(false);
    expect(upper).toBeLessThan(first);
  });
});
