import { VOLTORB } from '../board.ts';
import type { Sight } from '../sight.ts';
import type { Advice } from './advice.ts';
import { mayPay, type Odds } from './fitting.ts';

export type Reason =
  | { readonly code: 'cashOut'; readonly proven: boolean }
  | { readonly code: 'safe' | 'firstCoin'; readonly tile: number }
  | { readonly code: 'safest'; readonly tile: number; readonly risk: number }
  | { readonly code: 'tellsMore'; readonly tile: number; readonly risk: number; readonly safer: number };

const SAME_RISK = 1e-9;

/** What makes the advised move the best, as far as the odds show it. */
export function reasonFor({ best, proven }: Advice, odds: Odds, known: Sight['known']): Reason {
  if (best === 'cash-out') return { code: 'cashOut', proven };
  const useful = (tile: number): boolean => known[tile] === null && mayPay(odds, tile);
  const risk = odds[best][VOLTORB];
  if (!useful(best)) return { code: 'firstCoin', tile: best };
  if (risk === 0) return { code: 'safe', tile: best };
  const risks = odds.map((chances, tile) => (useful(tile) ? chances[VOLTORB] : 1));
  const least = Math.min(...risks);
  return risk - least < SAME_RISK
    ? { code: 'safest', tile: best, risk }
    : { code: 'tellsMore', tile: best, risk, safer: risks.indexOf(least) };
}
