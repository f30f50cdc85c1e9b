import { range } from '../../lists.ts';
import { type FinishedRound, type NextLevel, nextLevel, STREAK_FLIPS } from '../levels.ts';
import type { Ending } from '../round.ts';
import { type Standing, type Worths, worthOf } from './worths.ts';

export const GOALS = ['career', 'win', 'coins', 'keep', 'streak'] as const;
export type Goal = (typeof GOALS)[number];
/** Another game's board has no level or streak to play for. */
export const FOREIGN_GOALS: readonly Goal[] = ['win', 'coins'];

interface GoalRules {
  /** A goal measured in coins adds the round's own coins to `worth`. */
  readonly unit: 'chance' | 'coins';
  readonly mayCashOut: boolean;
  /** What an ending is worth, apart from its coins. It must never fall with more flips, or with a better ending. */
  readonly worth: (round: FinishedRound, next: NextLevel, worths?: Worths) => number;
}

export const GOAL_RULES: Readonly<Record<Goal, GoalRules>> = {
  career: { unit: 'coins', mayCashOut: true, worth: (_, next, worths) => worthOf(next, worths) },
  win: { unit: 'chance', mayCashOut: false, worth: ({ ending }) => Number(ending === 'won') },
  coins: { unit: 'coins', mayCashOut: true, worth: () => 0 },
  keep: { unit: 'chance', mayCashOut: true, worth: ({ level }, next) => Number(next.level >= level) },
  streak: { unit: 'chance', mayCashOut: true, worth: (_, next) => Number(next.streak > 0) },
};

/** A goal for one round, as the search sees it: each ending's worth by the numbers flipped, from none to 8 or more. */
export interface Stakes extends Readonly<Record<Ending, readonly number[]>> {
  readonly perCoin: number;
  readonly mayCashOut: boolean;
}

export function stakesOf(goal: Goal, { level, streak }: Standing, worths?: Worths): Stakes {
  const { unit, mayCashOut, worth } = GOAL_RULES[goal];
  const byFlips = (ending: Ending): number[] =>
    range(STREAK_FLIPS + 1).map((flipped) => {
      const round = { level, ending, flipped };
      return worth(round, nextLevel(round, streak), worths);
    });
  return {
    perCoin: Number(unit === 'coins'),
    mayCashOut,
    lost: byFlips('lost'),
    cashedOut: byFlips('cashedOut'),
    won: byFlips('won'),
  };
}

export function worthOfEnding(stakes: Stakes, ending: Ending, flipped: number, coins: number): number {
  return stakes[ending][Math.min(flipped, STREAK_FLIPS)] + (ending === 'lost' ? 0 : stakes.perCoin * coins);
}

/** The number of flips beyond which more flips change none of these worths. */
export function flipsThatCount(...byFlips: readonly (readonly number[])[]): number {
  return Math.max(...byFlips.map((worths) => worths.indexOf(worths[STREAK_FLIPS])));
}
