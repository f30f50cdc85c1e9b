import { count } from '../../lists.ts';
import { TILES, VOLTORB } from '../board.ts';
import { STREAK_FLIPS } from '../levels.ts';
import type { Sight } from '../sight.ts';
import type { BestMove } from './advice.ts';
import { mayPay, type Odds } from './fitting.ts';

export const MISTAKE_KINDS = ['deadLine', 'safeMissed', 'freeFlips', 'needlessRisk', 'badCashOut'] as const;
export type MistakeKind = (typeof MISTAKE_KINDS)[number];

export interface Mistake {
  readonly kind: MistakeKind;
  /** A tile about which a deduction would have prevented the mistake, if there is one. */
  readonly tile: number | null;
}

/** Classifies a move that gave some value away. */
export function mistakeOf({ known }: Sight, odds: Odds, move: BestMove, best: BestMove): Mistake {
  const safeTiles = TILES.filter((tile) => known[tile] === null && odds[tile][VOLTORB] === 0 && tile !== move);
  const among = (tiles: readonly number[]): number | undefined => tiles.find((tile) => tile === best) ?? tiles.at(0);
  const safe = among(safeTiles.filter((tile) => mayPay(odds, tile)));
  const flipsCount = count(known, (value) => value !== null) < STREAK_FLIPS;
  const free = flipsCount ? among(safeTiles.filter((tile) => !mayPay(odds, tile))) : undefined;
  if (move === 'cash-out') return { kind: 'badCashOut', tile: safe ?? free ?? null };
  // A safe flip can cost something only by winning the round before it has enough flips for the streak.
  if (odds[move][VOLTORB] === 0) return { kind: 'freeFlips', tile: free ?? null };
  if (!mayPay(odds, move)) return { kind: 'deadLine', tile: move };
  if (safe !== undefined) return { kind: 'safeMissed', tile: safe };
  return free === undefined ? { kind: 'needlessRisk', tile: null } : { kind: 'freeFlips', tile: free };
}
