import { describe, expect, test } from 'vitest';
import { CATALOGUES } from '../../common/messages/index.ts';
import { count, range, sum } from '../../engines/lists.ts';
import { pick } from '../../engines/random.ts';
import { entriesOf, fits, randomSecret } from '../../engines/toque/digits.ts';
import { crack } from '../../engines/toque/master.ts';
import { reviewGuesses } from '../../engines/toque/review.ts';
import { TILES } from '../../engines/voltorb/board.ts';
import { mayPay } from '../../engines/voltorb/coach/fitting.ts';
import { Memo } from '../../engines/voltorb/coach/memo.ts';
import { faultOf, isAsHinted, MISTAKE_KINDS } from '../../engines/voltorb/coach/mistakes.ts';
import { positionOf } from '../../engines/voltorb/coach/position.ts';
import { movesOf, playedOut, positionBefore, replayOf, reviewRound } from '../../engines/voltorb/coach/review.ts';
import { study } from '../../engines/voltorb/coach/study.ts';
import { deal } from '../../engines/voltorb/deal.ts';
import { nextHint } from '../../engines/voltorb/deduction/hint.ts';
import { countWays } from '../../engines/voltorb/deduction/ways.ts';
import { nextLevel } from '../../engines/voltorb/levels.ts';
import { playRound, startRound } from '../../engines/voltorb/play.ts';
import { endingOf } from '../../engines/voltorb/round.ts';
import { surplusLeft } from '../../engines/voltorb/sight.ts';
import { must, seeded } from '../support/boards.ts';
import { roundAfter, tileAt } from './games.ts';

const memo = new Memo(16);
/** Counted in the search's checks, so that every machine gets the same reviews. */
const reviewOf = (round, streak, goal = 'career') =>
  reviewRound(replayOf({ round, streak }), { goal, memo, nextEffort: () => ({ widest: 1, shouldStop: () => true }) });

/** Follows the hints, but for one move in `slips`, which is any tile or cashing out. */
function played(level, slips, dice) {
  let round = startRound({ board: deal(level, dice), level });
  while (!endingOf(round)) {
    const hidden = TILES.filter((tile) => !round.faceUp[tile]);
    const move = dice(slips) === 0 && slips > 1 ? pick([...hidden, 'cash'], dice) : nextHint(positionOf(round)).tile;
    round = must(playRound(round, move === 'cash' ? { type: 'cashOut' } : { type: 'flip', tile: move }));
  }
  return round;
}

/** What each kind's sentence claims, checked against the exact odds and the count. */
const CLAIMS = {
  deadLine: ({ move, better }, { odds }) => !mayPay(odds, move) && mayPay(odds, better),
  safeMissed: ({ better, risks }, { odds }) => odds[better][0] === 0 && risks[0] > 0,
  freeFlips: ({ better }, { odds, flips }) => odds[better][1] > 1 - 1e-9 && flips < 8,
  wonEarly: ({ move, better }, { odds, flips, extra }) =>
    flips < 7 && odds[better][0] === 0 && odds[move][extra + 1] > 0,
  riskier: ({ move, better, risks }, { odds, scoreOf }) =>
    odds[move][0] > odds[better][0] && risks[0] > risks[1] && scoreOf(move) > scoreOf(better),
  badCashOut: ({ better, risks }, { odds }) => (odds[better][0] === 0) === (risks[1] === 0),
  missedCashOut: (_, { flips, level, streak }) =>
    level < 8 && nextLevel({ level, ending: 'cashedOut', flipped: flips }, streak).level === 8,
};

describe('a review of a round', () => {
  test('says only what is true of the position, in one sentence with two whole figures at most', () => {
    const kinds = new Set();
    seeded(1, (dice) => {
      for (const index of range(2000)) {
        const level = 1 + (index % 7);
        const streak = index % 2 === 0 ? 4 : 0;
        const round = played(level, 4, dice);
        const replay = replayOf({ round, streak });
        const step = dice(movesOf(replay).length);
        const position = positionBefore(replay, step);
        const move = movesOf(replay)[step];
        const { odds } = must(study(position));
        const hint = nextHint(position);
        const fault = isAsHinted(hint, move) ? null : faultOf(position, odds, hint, move);
        if (!fault) continue;
        kinds.add(fault.kind);
        const extra = sum(range(5).map((row) => surplusLeft(position, row)));
        const scoreOf = (tile) => countWays(position, hint.knowledge, tile).score;
        expect(
          CLAIMS[fault.kind](fault, { odds, flips: step, level, streak, extra, scoreOf }),
          `${index} ${fault.kind}`,
        ).toBe(true);
        if (move !== 'cash-out') expect(Math.abs(fault.risks[0] - 100 * odds[move][0])).toBeLessThan(1);
        for (const t of Object.values(CATALOGUES)) {
          const sentence = t.say.mistake(fault);
          expect(sentence).toMatch(/^[^.]+\.$/);
          expect(sentence.split('%').length).toBeLessThanOrEqual(3);
        }
      }
    });
    expect([...kinds].sort()).toEqual(expect.arrayContaining(MISTAKE_KINDS.filter((kind) => kind !== 'wonEarly')));
  });

  test('never calls a hint’s move a mistake, though the coach may prefer another', () => {
    const moves = seeded(2, (dice) =>
      range(40).flatMap((index) => reviewOf(played(1 + (index % 3), 1, dice), 0).moves),
    );
    expect(moves.filter(({ mistake }) => mistake)).toEqual([]);
    expect(moves.some(({ move, best }) => move !== best)).toBe(true);
  });

  test('calls a fault a mistake only if the hint’s move was worth a coin more', () => {
    const mistakes = seeded(3, (dice) =>
      range(40).flatMap(() => reviewOf(played(1, 3, dice), 0).moves.flatMap(({ mistake }) => mistake ?? [])),
    );
    expect(mistakes.length).toBeGreaterThan(10);
    expect(Math.min(...mistakes.map(({ cost }) => cost))).toBeGreaterThanOrEqual(1);
  });

  test('faults clearing the board short of the streak', () => {
    const round = roundAfter('A2 E3 A4 B4 E4 D5', { board: 'OOO11-311O1-O1OO2-331O3-OO121', level: 4 });
    expect(reviewOf(round, 3).moves[5].mistake.kind).toBe('wonEarly');
  });

  test('plays the better move out on the real board, a guess at a time', () => {
    const round = roundAfter('A1');
    const stretches = playedOut(round, positionBefore(replayOf({ round, streak: 0 }), 0), tileAt('E5'));
    expect(stretches).toMatchObject([{ tile: tileAt('E5'), value: 3, isWon: true }]);
    expect(count(stretches[0].known, (value) => value !== null)).toBe(stretches[0].safe + 1);
  });
});

describe('a review of a secret', () => {
  // After 012 gets three Toques, the secret is 120 or 201.
  test.each([
    ['201', null],
    ['134', { better: '120' }],
    ['345', { better: '120' }],
  ])('finds in %s the mistake %j', (guess, mistake) => {
    expect(reviewGuesses(entriesOf('120', ['012', guess])).guesses[1]).toMatchObject({ mistake });
  });

  test('never faults the master’s guess, and faults another only beside one that could be the secret', () => {
    const mistakes = seeded(4, (dice) =>
      range(1000).flatMap(() => {
        const secret = randomSecret(dice, 3);
        const log = entriesOf(
          secret,
          range(1 + dice(3)).map(() => randomSecret(dice, 3)),
        );
        const [masters, other] = [must(crack(log, 3)).guess, randomSecret(dice, 3)].map((guess) =>
          reviewGuesses([...log, ...entriesOf(secret, [guess])]).guesses.at(-1),
        );
        expect([masters.mistake, masters.isOutdone]).toEqual([null, false]);
        return other.mistake ? [{ log, ...other }] : [];
      }),
    );
    expect(mistakes.length).toBeGreaterThan(100);
    for (const { log, entry, mistake } of mistakes) {
      expect(log.every((each) => fits(mistake.better, each))).toBe(true);
      expect(fits(entry.guess, log[mistake.clash.index])).toBe(false);
    }
  });
});

test('counting is said to mislead only where it chose the tile, and one that may pay was ten points safer', () => {
  const rounds = seeded(35, (dice) => range(60).map((index) => played(1 + (index % 4), 1, dice)));
  const told = rounds.flatMap((round) => {
    const replay = replayOf({ round, streak: 0 });
    const { moves, verdict } = reviewOf(round, 0);
    expect(verdict.mistakes).toBe(0);
    expect(verdict.misled !== null).toBe(moves.some(({ misled }) => misled));
    return moves.flatMap((move, step) => (move.misled ? { ...move, position: positionBefore(replay, step) } : []));
  });
  expect(told.length).toBeGreaterThan(0);
  for (const { move, best, odds, misled, position } of told) {
    const { tile, risk, safer, saferRisk } = misled;
    expect([tile, risk, saferRisk]).toEqual([move, odds[move][0], odds[safer][0]]);
    expect([isAsHinted(nextHint(position), move), best === move, mayPay(odds, safer)]).toEqual([true, false, true]);
    expect(risk - saferRisk).toBeGreaterThanOrEqual(0.1);
  }
});
