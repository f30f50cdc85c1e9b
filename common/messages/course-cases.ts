/** Why a choice in an exercise was wrong, or right. Each language words these cases. */

import type { Praise } from '../../engines/course/board-task.ts';
import type { Fault } from '../../engines/voltorb/coach/mistakes.ts';

export type Chosen = Extract<Praise, { kind: 'chosen' }>;

type WorseCase =
  | { readonly kind: 'stoppedEarly' | 'missedCashOut' }
  | { readonly kind: 'isVoltorb' | 'cannotPay' | 'countsHigher' | 'safeMissed'; readonly tile: number };

export function worseCase({ kind, move, risks: [risk] }: Fault): WorseCase {
  if (move === 'cash-out') return { kind: 'stoppedEarly' };
  if (kind === 'missedCashOut') return { kind: 'missedCashOut' };
  if (risk === 100) return { kind: 'isVoltorb', tile: move };
  if (kind === 'deadLine') return { kind: 'cannotPay', tile: move };
  return { kind: kind === 'riskier' ? 'countsHigher' : 'safeMissed', tile: move };
}

export function chosenCase({ tile, best }: Chosen): 'safe' | 'lowest' | 'asGood' {
  if (best === undefined) return 'safe';
  return best === tile ? 'lowest' : 'asGood';
}
