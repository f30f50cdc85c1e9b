/** Why a choice in an exercise was wrong, or right. Each language words these cases. */

import type { Praise } from '../../engines/course/board-task.ts';
import type { Fault } from '../../engines/voltorb/coach/mistakes.ts';
import type { Counted } from '../../engines/voltorb/deduction/ways.ts';

export type Chosen = Extract<Praise, { kind: 'chosen' }>;

type WorseCase =
  | { readonly kind: 'stoppedEarly' | 'missedCashOut' }
  | { readonly kind: 'cannotPay' | 'safeMissed'; readonly tile: number }
  | { readonly kind: 'scoresHigher'; readonly tile: number; readonly counted: Counted };

type ChosenCase =
  | { readonly kind: 'lowest'; readonly counted: Counted }
  | { readonly kind: 'asGood'; readonly best: number }
  | { readonly kind: 'safe' };

export function worseCase({ kind, move }: Fault, counted?: Counted): WorseCase {
  if (move === 'cash-out') return { kind: 'stoppedEarly' };
  if (kind === 'missedCashOut') return { kind: 'missedCashOut' };
  if (kind === 'deadLine') return { kind: 'cannotPay', tile: move };
  return counted ? { kind: 'scoresHigher', tile: move, counted } : { kind: 'safeMissed', tile: move };
}

export function chosenCase({ counted, best }: Chosen): ChosenCase {
  if (counted) return { kind: 'lowest', counted };
  return best === undefined ? { kind: 'safe' } : { kind: 'asGood', best };
}
