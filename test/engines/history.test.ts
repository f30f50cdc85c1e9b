import { describe, expect, test } from 'vitest';
import { challengeOf } from '../../engines/games.ts';
import { analyseGuesses, analyseRound } from '../../engines/history/analysis.ts';
import { remember, unanalysed, withAnalysis, withBlunderUsed } from '../../engines/history/history.ts';
import { accuraciesIn, luckIn, together } from '../../engines/history/progress.ts';
import { range } from '../../engines/lists.ts';
import { startMatch } from '../../engines/rpsls/play.ts';
import { entriesOf } from '../../engines/toque/digits.ts';
import { playGame } from '../../engines/toque/play.ts';
import { Memo } from '../../engines/voltorb/coach/memo.ts';
import { replayOf } from '../../engines/voltorb/coach/review.ts';
import { flip, must, toggleMark } from '../support/boards.ts';
import { duelAfter, roundAfter, soloAfter, tileAt, WINNING_FLIPS } from './games.ts';

const DAY = '2026-12-25';
const round = (moves, streak = 0, setup = {}) => ({ game: 'voltorb', played: roundAfter(moves, setup), streak });
const solo = (moves) => ({ game: 'toque', played: soloAfter(moves) });
const historyOf = (...games) =>
  games.reduce(
    (history, game) => remember(history, { ...game, countsToward: { kind: 'career' } }, game.streak ?? 0, DAY),
    [],
  );

/** Each game comes with what the coach found in it, or with `null` if the coach has not seen it. */
const analysed = (...pairs) =>
  pairs.reduce(
    (history, [, found], index) =>
      found ? withAnalysis(history, index + 1, { mistakes: 0, deserved: null, blunders: [], ...found }) : history,
    historyOf(...pairs.map(([game]) => game)),
  );

const memo = new Memo(12);
const analysisOf = ({ played, streak }, goal = 'win') =>
  analyseRound(replayOf({ round: played, streak }), { goal, memo, nextEffort: () => ({}) });
const stepsOf = ({ blunders }) => blunders.map(({ step }) => step);

describe('the history', () => {
  test('keeps a game with its day, what it counted toward and the streak with which it was played', () => {
    expect(historyOf(round('A1', 3))).toEqual([
      { ...round('A1', 3), number: 1, day: DAY, countsToward: { kind: 'career' }, analysis: null },
    ]);
  });

  test('keeps the latest 200 games, and goes on numbering them', () => {
    const numbers = historyOf(...Array(202).fill(solo('01234'))).map(({ number }) => number);
    expect(numbers).toEqual(range(200).map((index) => index + 3));
  });

  test('leaves out marks and notes', () => {
    const marked = must(flip(must(toggleMark(roundAfter(), tileAt('B1'), 2)), tileAt('A1')));
    const noted = [
      { type: 'note', digit: 3 },
      { type: 'guess', digits: '01234' },
    ].reduce((game, move) => must(playGame(game, move)), soloAfter());
    const history = historyOf({ game: 'voltorb', played: marked, streak: 0 }, { game: 'toque', played: noted });
    expect(history.map(({ played }) => played)).toEqual([roundAfter('A1'), soloAfter('01234')]);
  });

  test('keeps the count of a game that is longer than its log, and does not analyse it', () => {
    const history = historyOf(solo(`${'56789 '.repeat(500)}01234`));
    expect(history[0].played.hunts[0].attempts).toBe(501);
    expect(unanalysed(history)).toEqual([]);
  });

  test('gives the coach the games that have a decision and no analysis yet', () => {
    const history = analysed(
      [round('A1'), null],
      [round('A1'), {}],
      [round('cash'), null],
      [round('', 0, { up: 'A1' }), null],
      [solo('56789 give-up'), null],
      [solo('give-up'), null],
      [{ game: 'rpsls', played: startMatch({ opponent: 'random', target: 3 }) }, null],
    );
    expect(unanalysed(history).map(({ number }) => number)).toEqual([1, 3, 5]);
  });

  test('counts every guess of a game that is too long to keep them all', () => {
    const [{ played }] = historyOf(solo(`${'13579 '.repeat(521)}01234`));
    expect([played.hunts[0].attempts, played.hunts[0].guesses.length]).toEqual([522, 500]);
  });

  test('shares a duel as the secret that the player was after', () => {
    expect(challengeOf({ game: 'toque', played: duelAfter() })).toEqual({ game: 'toque', secret: '56789' });
  });
});

describe('the analysis of a round', () => {
  test('finds nothing in best play', () => {
    expect(analysisOf(round('E5 E1 E4 B1 C1 B4'))).toEqual({ mistakes: 0, deserved: null, blunders: [] });
  });

  test('counts a blunder', () => {
    expect(analysisOf(round('A1'))).toEqual({
      mistakes: 1,
      deserved: null,
      blunders: [{ step: 0, learnt: false }],
    });
  });

  test('keeps the three costliest blunders, the worst first', () => {
    expect(stepsOf(analysisOf(round('D1 A2 D2')))).toEqual([1, 2, 0]);
    const five = analysisOf(round('D4 D1 B2 A2 A1'));
    expect([five.mistakes, stepsOf(five)]).toEqual([5, [4, 3, 2]]);
  });

  test('counts as deserved the coins that best play expects, less those given away', () => {
    // This board's hints promise 26.54 coins. Cashing out with 3 gives away 21 of a certain 24.
    expect(analysisOf(round('E5 E1 E4 B1 C1 B4'), 'career').deserved).toBeCloseTo(26.54, 2);
    expect(analysisOf(round('E5 cash'), 'career').deserved).toBeCloseTo(26.54 - 21, 2);
  });

  test('counts nothing as deserved in a round that came with no move left to make', () => {
    expect(analysisOf(round('', 0, { up: WINNING_FLIPS }), 'career').deserved).toBeNull();
  });

  test('judges a cash-out by the streak with which the round was played', () => {
    const setup = { board: 'OO22O-131O1-222O1-1OO1O-2OO21', level: 5, up: 'C1 D1 A2 B2 C2 A3 A4 A5' };
    const mistakesWith = (streak) => stepsOf(analysisOf(round('cash', streak, setup), 'career'));
    expect([mistakesWith(0), mistakesWith(4)]).toEqual([[0], []]);
  });
});

describe('the analysis of guesses', () => {
  const analysisAfter = (guesses) => analyseGuesses(entriesOf('91765', guesses.split(' ')));

  test('offers again a guess that told much less than the master’s, and not one that told nearly as much', () => {
    expect(analysisAfter('12345 67890 91765')).toEqual({
      mistakes: 1,
      deserved: null,
      blunders: [{ step: 1, learnt: false }],
    });
  });

  test('keeps the last three mistakes', () => {
    expect(stepsOf(analysisAfter('12345 12346 67890 12354 12347'))).toEqual([4, 3, 2]);
  });
});

describe('progress', () => {
  test.each([
    [2, round('B1 A1')],
    [2, round('E1 E2 A3 B1 A1')],
    [3, round('help B1 C1 cash')],
    [2, solo('56789 12345 01234')],
  ])('counts %i decisions, which first guesses and Voltorb-free lines are not', (decisions, game) => {
    const history = analysed([game, { mistakes: 1 }]);
    expect(accuraciesIn(history, history[0].game)).toEqual([{ decisions, mistakes: 1 }]);
  });

  test('adds up the decisions of the games that are analysed', () => {
    const flips = round('B1 C1 A1');
    const history = analysed([flips, { mistakes: 2 }], [flips, null], [flips, { mistakes: null }], [flips, {}]);
    expect(together(accuraciesIn(history, 'voltorb'))).toEqual({ decisions: 6, mistakes: 2 });
  });

  test('does an earlier release’s analysis again, and keeps which mistakes have been puzzles', () => {
    const blunder = (step, learnt) => ({ step, learnt });
    const history = analysed([round('B1 C1 A1'), { mistakes: null, blunders: [blunder(2, true)] }]);
    expect(unanalysed(history)).toHaveLength(1);
    const redone = withAnalysis(history, 1, {
      mistakes: 2,
      deserved: null,
      blunders: [blunder(2, false), blunder(1, false)],
    });
    expect([unanalysed(redone), redone[0].analysis.blunders]).toEqual([[], [blunder(2, true), blunder(1, false)]]);
  });

  test('a blunder that becomes a puzzle is marked in its own game, and nothing else changes', () => {
    const found = (mistakes, learnt) => ({ mistakes, blunders: [{ step: 2, learnt }] });
    const earlier = [round('B1 C1 A1'), found(1, false)];
    const history = analysed(earlier, [round('C1 B1 A1'), found(2, false)]);
    const expected = analysed(earlier, [round('C1 B1 A1'), found(2, true)]);
    expect(withBlunderUsed(history, { number: 2, step: 2 })).toEqual(expected);
  });

  test('sets the coins won beside those deserved, over the rounds played for coins', () => {
    const history = analysed(
      [round(WINNING_FLIPS), { deserved: 10.3 }],
      [round('E5 cash'), { deserved: 5 }],
      [round('E5 A1'), { deserved: 4.3 }],
      [round(WINNING_FLIPS), { deserved: null }],
      [round(WINNING_FLIPS), null],
    );
    expect(luckIn(history)).toEqual({ rounds: 3, won: 24 + 3, deserved: 20 });
  });

  test('never says that fewer than no coins were deserved', () => {
    expect(luckIn(analysed([round('A1'), { deserved: -7 }])).deserved).toBe(0);
  });
});
