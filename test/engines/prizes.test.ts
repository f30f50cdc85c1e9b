import { expect, test } from 'vitest';
import {
  choosePrize,
  coinsShort,
  coinsToSpend,
  NO_PRIZES,
  nextPrize,
  ofKind,
  PRIZE_NAMES,
  PRIZES,
} from '../../engines/players/prizes.ts';
import { must } from '../support/boards.ts';

const shopper = (coins, prizes = NO_PRIZES) => ({ prizes, voltorb: { totals: { coins } } });
const after = (coins, ...chosen) =>
  chosen.reduce((prizes, prize) => must(choosePrize(shopper(coins, prizes), prize)), NO_PRIZES);

test('the prices rise from a first evening to a long career', () => {
  const prices = PRIZE_NAMES.map((prize) => PRIZES[prize].price);
  expect([prices[0], prices.at(-1), prices]).toEqual([200, 50_000, prices.toSorted((a, b) => a - b)]);
});

test('a prize is paid for once, with coins that are then not there to spend', () => {
  expect(choosePrize(shopper(199), 'ears')).toEqual({ ok: false, error: 1 });
  expect(after(200, 'ears')).toEqual({ owned: ['ears'], inUse: ['ears'], spent: 200 });
  expect(after(200, 'ears', 'ears')).toEqual({ owned: ['ears'], inUse: [], spent: 200 });
  expect(after(200, 'ears', 'ears', 'ears')).toEqual(after(200, 'ears'));
  expect(choosePrize(shopper(600, after(600, 'ears')), 'midnight').error).toBe(100);
});

test('one prize of each kind is in use', () => {
  const { inUse } = after(9000, 'ears', 'midnight', 'waves');
  expect([inUse, ofKind(inUse, 'back'), ofKind(inUse, 'title')]).toEqual([['midnight', 'waves'], 'waves', undefined]);
});

test('the next prize follows the dearest that is owned, and then any that was passed over', () => {
  expect(
    [after(0), after(9000, 'ears', 'sower'), after(1e6, 'legend'), after(1e6, ...PRIZE_NAMES)].map(nextPrize),
  ).toEqual(['ears', 'bunting', 'ears', undefined]);
});

test('a total edited below what was spent leaves nothing to spend, and no prize is lost', () => {
  const poorer = shopper(50, after(200, 'ears'));
  expect([coinsToSpend(poorer), coinsShort(poorer, 'midnight'), choosePrize(poorer, 'ears').ok]).toEqual([
    0,
    650,
    true,
  ]);
});
