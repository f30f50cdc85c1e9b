import { describe, expect, test } from 'vitest';
import { barOf, NO_SPREAD, recordOf, runUpTo } from '../../engines/daily/diary.ts';
import { BY_CODE } from '../../engines/game.ts';
import { count, range } from '../../engines/lists.ts';
import { withDailyResult } from '../../engines/players/ledgers.ts';
import { withParsOfHistory } from '../../engines/players/pars.ts';
import { MOST_PARS } from '../../engines/players/prizes.ts';
import { newProfile } from '../../engines/players/profile.ts';
import { countGame, NEW_TOQUE_CAREER } from '../../engines/toque/career.ts';
import { parOf } from '../../engines/toque/master.ts';
import { playGame, startGame, withStrictness } from '../../engines/toque/play.ts';
import { toqueRules } from '../../engines/toque/rules.ts';
import { allSecrets, unpack } from '../../engines/toque/secrets.ts';
import { must, TODAY } from '../support/boards.ts';
import { careerAfter, soloAfter } from './games.ts';

const guess = (game, digits) => playGame(game, { type: 'guess', digits });

describe('a strict game', () => {
  const strict = must(guess(withStrictness(startGame({ mode: 'solo', secret: '91765' }), true), '12345'));

  test('refuses just the guesses that an answer rules out, and names the answer', () => {
    expect(guess(strict, '67890').error).toMatchObject({
      kind: 'ruledOut',
      clash: { index: 0, wouldBe: { toques: 0, famas: 0 } },
    });
    expect(count([...allSecrets()], (secret) => guess(strict, unpack(secret)).ok)).toBe(3600);
    expect(guess({ ...strict, strict: undefined }, '67890').ok).toBe(true);
  });

  test('is stored as one, and stays one after its first guess', () => {
    const { setup, moves } = toqueRules.record(strict);
    expect(toqueRules.replay(setup, moves, 'career')).toEqual(strict);
    expect(toqueRules.replay(setup, [...moves, '67890'], 'career')).toBeNull();
    expect(withStrictness(strict, false).strict).toBe(true);
    expect(withStrictness(startGame({ mode: 'easy', starter: 0 }), true).strict).toBeUndefined();
  });
});

test('the totals keep the guesses of each win beside the master’s', () => {
  const games = ['56789 01234', '13579 give-up', '01234'].map((moves) => soloAfter(moves));
  expect(games.reduce(countGame, NEW_TOQUE_CAREER).totals[5].par).toEqual({ games: 2, own: 3, masters: 2 });
  expect([parOf('01234'), parOf('91765') > 3]).toEqual([1, true]);
});

test('each daily game has its days, its wins and its best run of wins on time', () => {
  const diary = { voltorb: { '2026-11': `${'.'.repeat(28)}WW`, '2026-12': 'WwWLl' }, toque: { '2026-12': '.L' } };
  expect(recordOf(diary, 'voltorb')).toEqual({ played: 7, won: 5, bestRun: 3 });
  expect(recordOf(diary, 'toque')).toEqual({ played: 1, won: 0, bestRun: 0 });
  expect(['2026-11-29', '2026-12-04', '2026-12-05'].map((day) => runUpTo(diary, day))).toEqual([1, 6, 0]);
});

test('a daily win goes into its game’s spread, and a loss doesn’t', () => {
  const after = (moves) =>
    withDailyResult(
      newProfile('Ana'),
      { game: 'toque', played: soloAfter(moves), countsToward: BY_CODE },
      { day: TODAY, onTime: true },
    ).spreads;
  expect(after('56789 01234')).toEqual({ voltorb: NO_SPREAD, toque: NO_SPREAD.with(1, 1) });
  expect(after('56789 give-up').toque).toEqual(NO_SPREAD);
  expect([{ guesses: 40 }, { hints: 2, risks: 1 }].map(barOf)).toEqual([9, 3]);
});

test('secrets on par are counted as far as a prize asks, and those of an old history only once', () => {
  const onPar = (games) =>
    careerAfter(
      'toque',
      range(games).map(() => soloAfter('01234')),
    );
  expect(onPar(MOST_PARS + 1).prizes.pars).toBe(MOST_PARS);
  const profile = onPar(2);
  const withPars = (pars) => withParsOfHistory({ ...profile, prizes: { ...profile.prizes, pars } }).prizes.pars;
  expect([withPars(null), withPars(1)]).toEqual([2, 1]);
});
