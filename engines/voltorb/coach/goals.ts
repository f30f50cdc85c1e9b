export const GOALS = ['win', 'coins'] as const;
export type Goal = (typeof GOALS)[number];

export interface GoalRules {
  /** What clearing a board of this payout is worth. */
  readonly prize: (payout: number) => number;
  /** Cashing out is a move, worth the coins in hand. */
  readonly mayCashOut: boolean;
  readonly unit: 'chance' | 'coins';
}

export const GOAL_RULES: Readonly<Record<Goal, GoalRules>> = {
  win: { prize: () => 1, mayCashOut: false, unit: 'chance' },
  coins: { prize: (payout) => payout, mayCashOut: true, unit: 'coins' },
};
