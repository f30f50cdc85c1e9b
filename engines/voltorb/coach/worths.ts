import { STREAK_ROUNDS } from '../levels.ts';
import computed from './worths.json';

/** Where a player stands between two rounds. */
export interface Standing {
  readonly level: number;
  readonly streak: number;
}

/** By level and streak: how many more coins a long run of best play earns from there than from level 1 with no streak. */
export type Worths = readonly (readonly number[])[];

/** A streak of 4 and one of 5 are alike: the next good round makes either a 5. */
export const LONGEST_STREAK_THAT_DIFFERS = STREAK_ROUNDS - 1;

/**
 * Computed by scripts/worths.ts. They never fall as the level or the streak rises, which the search's shortcuts rely
 * on.
 */
export const WORTHS: Worths = computed.worths;

function at<T>(table: readonly (readonly T[])[], { level, streak }: Standing): T {
  return table[level - 1][Math.min(streak, LONGEST_STREAK_THAT_DIFFERS)];
}

export function worthOf(standing: Standing, worths = WORTHS): number {
  return at(worths, standing);
}

/** How many rounds of best play it takes, on average, to bank this many more coins. */
export function roundsToEarn(coins: number, standing: Standing): number {
  const { amounts, coinsPerRound } = computed;
  const rounds = at(computed.rounds, standing);
  const above = amounts.findIndex((amount) => amount >= coins);
  if (above === 0) return rounds[0];
  if (above < 0) return rounds[amounts.length - 1] + (coins - amounts[amounts.length - 1]) / coinsPerRound;
  const share = (coins - amounts[above - 1]) / (amounts[above] - amounts[above - 1]);
  return rounds[above - 1] + share * (rounds[above] - rounds[above - 1]);
}
