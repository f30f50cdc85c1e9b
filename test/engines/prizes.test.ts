import { describe, expect, test } from 'vitest';
import { withResult } from '../../engines/daily/diary.ts';
import { withParsOfHistory } from '../../engines/players/pars.ts';
import {
  choosePrize,
  coinsToSpend,
  isForSale,
  NO_PRIZES,
  nextToBuy,
  nextToWin,
  ofKind,
  PRIZE_NAMES,
  PRIZES,
  prizesToClaim,
  shortOf,
} from '../../engines/players/prizes.ts';
import { newProfile } from '../../engines/players/profile.ts';
import { must } from '../support/boards.ts';
import { careerAfter, soloAfter } from './games.ts';

const shopper = (coins, prizes = NO_PRIZES) => ({ ...newProfile('Ana'), prizes, voltorb: { totals: { coins } } });
const after = (coins, ...chosen) =>
  chosen.reduce((prizes, prize) => must(choosePrize(shopper(coins, prizes), prize)), NO_PRIZES);

test('the prices rise from a first evening to a long career', () => {
  const prices = PRIZE_NAMES.filter(isForSale).map((prize) => PRIZES[prize].price);
  expect([prices[0], prices.at(-1), prices]).toEqual([200, 50_000, prices.toSorted((a, b) => a - b)]);
});

test('a prize is paid for once, with coins that are then not there to spend', () => {
  expect(choosePrize(shopper(199), 'ears')).toEqual({ ok: false, error: 1 });
  expect(after(200, 'ears')).toEqual({ owned: ['ears'], inUse: ['ears'], spent: 200, pars: 0 });
  expect(after(200, 'ears', 'ears')).toEqual({ owned: ['ears'], inUse: [], spent: 200, pars: 0 });
  expect(after(200, 'ears', 'ears', 'ears')).toEqual(after(200, 'ears'));
  expect(choosePrize(shopper(600, after(600, 'ears')), 'midnight').error).toBe(100);
});

test('one prize of each kind is in use', () => {
  const { inUse } = after(9000, 'ears', 'midnight', 'waves');
  expect([inUse, ofKind(inUse, 'back'), ofKind(inUse, 'title')]).toEqual([['midnight', 'waves'], 'waves', undefined]);
});

test('the next prize follows the dearest that is owned, and then any that was passed over', () => {
  expect(
    [after(0), after(9000, 'ears', 'sower'), after(1e6, 'legend'), after(1e6, ...PRIZE_NAMES.filter(isForSale))].map(
      nextToBuy,
    ),
  ).toEqual(['ears', 'bunting', 'ears', undefined]);
});

test('a total edited below what was spent leaves nothing to spend, and no prize is lost', () => {
  const poorer = shopper(50, after(200, 'ears'));
  expect([coinsToSpend(poorer), shortOf(poorer, 'midnight'), choosePrize(poorer, 'ears').ok]).toEqual([0, 650, true]);
});

describe('prizes that are earned', () => {
  const ana = newProfile('Ana');

  test('no coins can buy one', () => {
    expect(choosePrize(shopper(1_000_000), 'tracks')).toEqual({ ok: false, error: 1 });
  });

  test('rivals that were beaten, and a run of days that has since been broken, still count', () => {
    const days = ['2026-01-01', '2026-01-02', '2026-01-03', '2026-03-01'];
    const daily = days.reduce((diary, day) => withResult(diary, 'toque', { day, onTime: true }, false), ana.daily);
    const veteran = { ...ana, daily, rpsls: { ...ana.rpsls, beaten: 7 } };
    expect(prizesToClaim(veteran)).toEqual(['tracks', 'ember', 'mindReader', 'stars', 'lagoon']);
  });

  test('a secret counts if it is found on par or under, with no help', () => {
    // The master finds 01234 at once.
    const games = [
      soloAfter('01234'),
      soloAfter('56789 01234'),
      { ...soloAfter('01234'), assisted: true },
      soloAfter('give-up'),
    ];
    const player = careerAfter('toque', games);
    expect(player.prizes.pars).toBe(1);
    expect(withParsOfHistory({ ...player, prizes: { ...NO_PRIZES, pars: null } }).prizes.pars).toBe(1);
  });

  test('the next thing to win is the nearest, of any currency', () => {
    expect(nextToWin(shopper(150))).toBe('ears');
    const climber = { ...shopper(100), prizes: { ...NO_PRIZES, owned: ['tracks'] }, rpsls: { beaten: 3 } };
    expect(nextToWin(climber)).toBe('ember');
  });
});
