/** Splits a move's cost in the long run into this round's coins, the next level and the streak. */

import { sum } from '../../lists.ts';
import { nextLevel } from '../levels.ts';
import type { EndingChance } from './endings.ts';
import { type Standing, worthOf } from './worths.ts';

export const STAKES = ['round', 'level', 'streak'] as const;
export type Stake = (typeof STAKES)[number];

/** In coins: this round's, and those that the next level and the streak bring later. A gain is negative. */
export type CostParts = Readonly<Record<Stake, number>>;

export interface Share {
  readonly stake: Stake;
  readonly coins: number;
}

/** Below this many coins, a cost is given in tenths. */
export const WHOLE_COINS_FROM = 10;
/**
 * The parts may miss the cost by this share. A search that was cut short may play on differently from how it valued the
 * move.
 */
const MOST_UNEXPLAINED = 0.05;

const byStake = (figure: (stake: Stake) => number): CostParts => ({
  round: figure('round'),
  level: figure('level'),
  streak: figure('streak'),
});

/** The level's part is worked out as if there were no streak, so that a jump to level 8 counts in the streak's part. */
function worthOfEndings(endings: readonly EndingChance[], { level, streak }: Standing): CostParts {
  const worths = endings.map((each) => {
    const round = { ...each, level };
    const ofLevel = worthOf({ level: nextLevel(round, 0).level, streak: 0 });
    return {
      chance: each.chance,
      round: each.coins,
      level: ofLevel,
      streak: worthOf(nextLevel(round, streak)) - ofLevel,
    };
  });
  return byStake((stake) => sum(worths.map((each) => each.chance * each[stake])));
}

/** Compares how the round ends after the best move and after another; `null` if that does not account for `cost`. */
export function partsOfCost(
  cost: number,
  standing: Standing,
  afterBest: readonly EndingChance[] | null,
  afterMove: readonly EndingChance[] | null,
): CostParts | null {
  if (!afterBest || !afterMove) return null;
  const [best, move] = [worthOfEndings(afterBest, standing), worthOfEndings(afterMove, standing)];
  const parts = byStake((stake) => best[stake] - move[stake]);
  return Math.abs(sum(Object.values(parts)) - cost) <= MOST_UNEXPLAINED * cost ? parts : null;
}

export function addParts(all: readonly (CostParts | null)[]): CostParts | null {
  return all.every((parts) => parts !== null) ? byStake((stake) => sum(all.map((parts) => parts[stake]))) : null;
}

/** The parts to name, the largest first, rounded so that they add up to the cost as it is shown. */
export function sharesOf(cost: number, parts: CostParts): Share[] {
  const perCoin = cost < WHOLE_COINS_FROM ? 10 : 1;
  const rounded = (coins: number): number => Math.round(coins * perCoin) / perCoin;
  const [largest, ...others] = STAKES.toSorted((one, other) => parts[other] - parts[one]);
  const rest = others.map((stake) => ({ stake, coins: rounded(parts[stake]) })).filter(({ coins }) => coins !== 0);
  return [{ stake: largest, coins: rounded(rounded(cost) - sum(rest.map(({ coins }) => coins))) }, ...rest];
}
