/** What the coach says of a board. */

import { GOAL_RULES, type Goal } from '../../engines/voltorb/coach/goals.ts';
import type { Findings, Outlook } from '../../engines/voltorb/coach/outlook.ts';
import type { Position } from '../../engines/voltorb/coach/position.ts';
import { reasonFor } from '../../engines/voltorb/coach/reason.ts';
import type { Messages, Saying } from '../messages/index.ts';

export interface Coaching {
  /** `null` for the odds alone. */
  readonly goal: Goal | null;
  readonly position: Position;
  /** Absent until the coach has answered for this very position. */
  readonly outlook: Outlook | undefined;
}

const CHANCE_SHOWN = {
  career: 'clears',
  coins: 'clears',
  win: 'clears',
  keep: 'keepsLevel',
  streak: 'addsToStreak',
} as const;

/** The advice with its reason or, for the odds alone, how many boards fit. */
export function coachRemark({ goal, outlook, position }: Coaching): Saying | undefined {
  if (!outlook?.ok) return undefined;
  const { advice, odds, boards } = outlook.value;
  if (!goal) return [position.foreign ? 'foreignBoard' : 'boardsFit', boards];
  return advice ? ['reason', reasonFor(advice, odds, position, goal)] : undefined;
}

/** How the round goes if the advice is followed. `about` goes before a figure that is not proven. */
export function forecastText(t: Messages, goal: Goal, { advice, forecast }: Findings, about: string): string | null {
  if (!forecast || advice?.best === 'cash-out') return null;
  const sign = advice?.proven ? '' : about;
  return t.coach.forecast(
    goal,
    sign + t.percent(forecast[CHANCE_SHOWN[goal]]),
    sign + t.worth('coins', forecast.coins),
  );
}

/** What flipping a tile loses beside the best move. `null` if it loses nothing. */
export function costOfFlip(t: Messages, goal: Goal, found: Findings, tile: number, about: string): string | null {
  const { advice } = found;
  const after = found.afterFlips.at(tile);
  if (!advice || !after || advice.value - after.value < 1e-9) return null;
  const sign = advice.proven && after.proven ? '' : about;
  if (GOAL_RULES[goal].unit === 'chance') return t.coach.chanceFallsTo(sign + t.percent(after.value, Math.floor));
  const cost = t.coach.costsCoins(sign, advice.value - after.value);
  return goal === 'career' ? `${cost} ${t.coach.costCountsLater}` : cost;
}
