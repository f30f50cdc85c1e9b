import { TILES, VOLTORB } from '../board.ts';
import { STREAK_FLIPS, streakMatters } from '../levels.ts';
import { flipsIn } from '../sight.ts';
import { type Advice, coinsInHand } from './advice.ts';
import { mayPay, type Odds } from './fitting.ts';
import { GOAL_RULES, type Goal, stakesOf, worthOfEnding } from './goals.ts';
import type { Position } from './position.ts';

/** What the next flips count toward, and how many more it takes. */
export interface Milestone {
  readonly aim: 'level' | 'streak';
  readonly flips: number;
  readonly level: number;
}

/** Why a move is best. The kinds with `proven` rest on the search; the others can be read off the odds. */
export type Reason =
  | { readonly kind: 'cashOut'; readonly protects: 'coins' | 'streak'; readonly proven: boolean }
  | { readonly kind: 'safe' | 'firstCoin'; readonly tile: number }
  | { readonly kind: 'sureOne'; readonly tile: number; readonly toward: Milestone | null }
  | {
      readonly kind: 'counts';
      readonly tile: number;
      readonly risk: number;
      readonly toward: Milestone;
      readonly proven: boolean;
    }
  | { readonly kind: 'holdBack'; readonly tile: number; readonly last: number; readonly proven: boolean }
  | { readonly kind: 'safest'; readonly tile: number; readonly risk: number }
  | {
      readonly kind: 'tellsMore';
      readonly tile: number;
      readonly risk: number;
      readonly safer: number;
      readonly proven: boolean;
    };

const SAME_RISK = 1e-9;

function milestoneOf({ level }: Position, flipped: number, goal: Goal): Milestone {
  const keepsLevel = level > 1 && level < STREAK_FLIPS && flipped < level && goal !== 'streak';
  return keepsLevel
    ? { aim: 'level', flips: level - flipped, level }
    : { aim: 'streak', flips: STREAK_FLIPS - flipped, level };
}

/** What makes the advised move the best. */
export function reasonFor(
  { best, proven }: Pick<Advice, 'best' | 'proven'>,
  odds: Odds,
  position: Position,
  goal: Goal,
): Reason {
  const flipped = flipsIn(position);
  if (best === 'cash-out') {
    const stakes = stakesOf(goal, position);
    const beyondCoins = worthOfEnding(stakes, 'cashedOut', flipped, 0) - worthOfEnding(stakes, 'lost', flipped, 0);
    // The reason given is the streak, unless the coins in hand are worth more.
    const forStreak = GOAL_RULES[goal].unit === 'chance' ? beyondCoins > 0 : beyondCoins > coinsInHand(position);
    return { kind: 'cashOut', protects: forStreak ? 'streak' : 'coins', proven };
  }
  const useful = (tile: number): boolean => position.known[tile] === null && mayPay(odds, tile);
  const risk = odds[best][VOLTORB];
  const toward = milestoneOf(position, flipped, goal);
  if (risk === 0)
    return useful(best)
      ? { kind: 'safe', tile: best }
      : {
          kind: 'sureOne',
          tile: best,
          toward: toward.aim === 'level' || streakMatters(position.level) || goal === 'streak' ? toward : null,
        };
  const risks = TILES.map((tile) => (useful(tile) ? odds[tile][VOLTORB] : 1));
  const least = Math.min(...risks);
  if (least === 0) return { kind: 'holdBack', tile: best, last: risks.indexOf(0), proven };
  if (!useful(best))
    return goal === 'coins' ? { kind: 'firstCoin', tile: best } : { kind: 'counts', tile: best, risk, toward, proven };
  return risk - least < SAME_RISK
    ? { kind: 'safest', tile: best, risk }
    : { kind: 'tellsMore', tile: best, risk, safer: risks.indexOf(least), proven };
}
