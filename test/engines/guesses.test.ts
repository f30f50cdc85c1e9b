import { describe, expect, test } from 'vitest';
import wrapAnsi from 'wrap-ansi';
import { withCommandsNamed } from '../../common/commands.ts';
import { CATALOGUES, speak } from '../../common/messages/index.ts';
import { count, range, sum } from '../../engines/lists.ts';
import { cluesOf, LINES, TILES, tileName } from '../../engines/voltorb/board.ts';
import { positionOf } from '../../engines/voltorb/coach/position.ts';
import { deal } from '../../engines/voltorb/deal.ts';
import { PAYS } from '../../engines/voltorb/deduction/candidates.ts';
import { nextHint } from '../../engines/voltorb/deduction/hint.ts';
import { comparedWithBestOf, countWays, groupsOf, runnerUp } from '../../engines/voltorb/deduction/ways.ts';
import { kindsOf, LEVELS } from '../../engines/voltorb/kinds.ts';
import { opensTopLevel, STREAK_FLIPS } from '../../engines/voltorb/levels.ts';
import { startRound } from '../../engines/voltorb/play.ts';
import { sightOf } from '../../engines/voltorb/sight.ts';
import { pagesOfHint } from '../../src/features/voltorb/hint.ts';
import { boardOf, flip, must, seeded } from '../support/boards.ts';
import { hintsAlong } from '../support/hinted-play.ts';

const flipped = (board, level, names) =>
  names
    .split(' ')
    .reduce(
      (round, name) => must(flip(round, TILES.map(tileName).indexOf(name))),
      startRound({ board: boardOf(board), level }),
    );
const HINTS = seeded(27, (dice) =>
  range(240).flatMap((index) => {
    const level = LEVELS[index % LEVELS.length];
    return hintsAlong(startRound({ board: deal(level, dice), level }));
  }),
);
const GUESSES = HINTS.filter(({ hint }) => hint.guesses.length > 0);
const EVERY_LINE = range(4 ** 5).map((number) => range(5).map((place) => (number >> (2 * place)) & 3));

describe('counting the ways', () => {
  test('finds the ways of a plain listing', () => {
    expect(GUESSES.length).toBeGreaterThan(500);
    for (const { round, hint } of GUESSES)
      for (const { line, tile, bad, ways: found } of hint.guesses[0].lines) {
        const clue = cluesOf(round.board)[line];
        const ways = EVERY_LINE.filter(
          (way) =>
            sum(way) === clue.sum &&
            count(way, (value) => value === 0) === clue.voltorbs &&
            way.every((value, place) => (hint.knowledge[LINES[line][place]] >> value) & 1),
        );
        expect(found.toSorted()).toEqual(ways.toSorted());
        expect(bad).toBe(count(ways, (way) => way[LINES[line].indexOf(tile)] === 0));
      }
  });

  test.each([5, 9])('draws at most %i groups, and each way fits just one of them', (most) => {
    for (const lineCount of GUESSES.flatMap(({ hint }) => hint.guesses[0].lines)) {
      const { ways, bad } = lineCount;
      const groups = groupsOf(lineCount, most);
      const fitting = ({ values }) => count(ways, (way) => values.every((value, at) => (value ?? way[at]) === way[at]));
      expect(groups.length).toBeLessThanOrEqual(most);
      expect(groups.map(({ size }) => size)).toEqual(groups.map(fitting));
      expect(sum(groups.map(({ size }) => size))).toBe(ways.length);
      expect(sum(groups.map(({ value, size }) => (value === 0 ? size : 0)))).toBe(bad);
      if (ways.length <= most) expect(groups).toHaveLength(ways.length);
    }
  });

  test('ends on the tile that may pay and counts lowest, from true knowledge', () => {
    for (const { round, hint } of GUESSES) {
      const live = TILES.filter((tile) => !round.faceUp[tile] && hint.knowledge[tile] & PAYS);
      const scoreOf = (tile) => countWays(sightOf(round), hint.knowledge, tile).score;
      expect(scoreOf(hint.tile)).toBe(Math.min(...live.map(scoreOf)));
      expect(live).toContain(hint.tile);
    }
    for (const { round, hint } of HINTS)
      expect(TILES.filter((tile) => !((hint.knowledge[tile] >> round.board[tile]) & 1))).toEqual([]);
  });

  test('names the candidates first, and then compares them with their counts', () => {
    const hint = nextHint(positionOf(flipped('31O2O-OOOO1-O2111-O2113-31111', 3, 'A5 B5 C5 D5 E5 B3 C3 D3')));
    expect(pagesOfHint(hint).map(({ saying }) => speak(CATALOGUES.en, saying))).toMatchInlineSnapshot(`
      [
        "You must guess: no line proves a useful tile safe. {Press, hint} to see the ways to fill the lines of B4 and E4.",
        "B4 is a Voltorb in 2 of its row’s 12 ways and 1 of its column’s 4. Compare it with another: a shorter bar is better.",
        "E4 is a Voltorb in 2 of its row’s 12 ways and 1 of its column’s 5. Its bar is shorter than B4’s: a better guess.",
        "Try E4: no tile that may pay has a shorter bar. It can still be a Voltorb.",
      ]
    `);
  });

  test('every page fits two lines, in both languages', () => {
    const pages = HINTS.filter(({ hint }) => hint.limit || hint.guesses.length > 0).map(({ hint }) =>
      pagesOfHint(hint, true),
    );
    expect(Math.max(...pages.map(({ length }) => length))).toBeLessThanOrEqual(8);
    const texts = Object.values(CATALOGUES).flatMap((t) =>
      pages.flat().map(({ saying }) => withCommandsNamed(speak(t, saying), t, {})),
    );
    expect(texts.filter((text) => wrapAnsi(text, 78).split('\n').length > 2 || /undefined/.test(text))).toEqual([]);
  });
});

describe('the level’s limits', () => {
  test('find a 3 where 2s alone would pay more than the level does', () => {
    const round = flipped('211O1-O2112-31OO1-1O111-112O1', 1, 'E1 E2 E3 E4 E5');
    const { tile, limit } = nextHint(positionOf(round));
    expect([tileName(tile), limit]).toMatchObject(['A3', { areThrees: true, pays: 64, bound: 48 }]);
    expect(nextHint({ ...positionOf(round), foreign: true }).limit).toBeNull();
  });

  test('state a product that breaks the level’s real bound', () => {
    const limits = HINTS.flatMap(({ hint }) => hint.limit ?? []);
    expect(new Set(limits.map(({ areThrees }) => areThrees)).size).toBe(2);
    for (const { level, extra, factors, pays, bound, areThrees } of limits) {
      expect(sum(factors.slice(1).map((value) => value - 1))).toBe(extra);
      const payouts = kindsOf(level).map(({ payout }) => payout);
      expect(factors.reduce((a, b) => a * b)).toBe(pays);
      expect(payouts).toContain(bound);
      expect(
        payouts.every((payout) => (areThrees ? payout <= bound && bound < pays : payout >= bound && bound > pays)),
      ).toBe(true);
    }
  });
});

test('a hint never clears a board short of 8 flips while another tile is proven safe', () => {
  const round = flipped('21111-O1OO1-O1O11-11111-1O111', 1, 'B1');
  const hints = hintsAlong(round);
  expect(hints.length).toBeGreaterThanOrEqual(STREAK_FLIPS - 1);
  expect(tileName(hints.at(-1).hint.tile)).toBe('A1');
});

test.each([
  [5, 8, 4, true],
  [7, 9, 5, true],
  [5, 7, 4, false],
  [5, 8, 3, false],
  [4, 8, 4, false],
  [8, 8, 5, false],
])(
  'at level %i with %i flips and a streak of %i, cashing out opens the top level: %s',
  (level, flips, streak, opens) => {
    expect(opensTopLevel(level, flips, streak)).toBe(opens);
  },
);

test('a tile is set beside the best other one seen, and a hint’s beside the best that doesn’t tie with it', () => {
  const [a, b, c, d] = [20, 20, 35, 50].map((score, tile) => ({ tile, score }));
  expect(comparedWithBestOf(b, [d, undefined, b, c])).toEqual({ own: b, rival: c });
  expect([runnerUp([a, b, c, d]), runnerUp([a, b]), runnerUp([a])]).toEqual([c, b, undefined]);
});
