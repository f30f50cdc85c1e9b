/** What a person could have seen to be wrong with a move: by a deduction, by counting the ways, or by the streak. */

import { clamp } from '../../lists.ts';
import { VOLTORB } from '../board.ts';
import { PAYS } from '../deduction/candidates.ts';
import { couldWinEarly, type Hint } from '../deduction/hint.ts';
import { STREAK_FLIPS } from '../levels.ts';
import { flipsIn } from '../sight.ts';
import type { BestMove } from './advice.ts';
import { mayPay, type Odds } from './fitting.ts';
import { type Position, shouldCashOut } from './position.ts';

export const MISTAKE_KINDS = [
  'deadLine',
  'safeMissed',
  'freeFlips',
  'wonEarly',
  'riskier',
  'badCashOut',
  'missedCashOut',
] as const;
export type MistakeKind = (typeof MISTAKE_KINDS)[number];

export interface Fault {
  readonly kind: MistakeKind;
  readonly move: BestMove;
  /** The hint's move. */
  readonly better: BestMove;
  /** Of each of the two, in whole percent. */
  readonly risks: readonly [own: number, better: number];
}

export function moveOfHint(position: Position, { tile, guesses }: Hint): BestMove {
  return guesses.length > 0 && shouldCashOut(position) ? 'cash-out' : tile;
}

/** Whether the move is the hint's tile, or a guess that counts as low. */
export function isAsHinted({ tile, guesses }: Hint, move: BestMove): boolean {
  return move === tile || guesses.some((each) => each.tile === move && each.score === guesses[0].score);
}

/** `null` if nothing that a person can count speaks against the move. The fault may still cost nothing. */
export function faultOf(position: Position, odds: Odds, hint: Hint, move: BestMove): Fault | null {
  const better = moveOfHint(position, hint);
  const { tile, guesses, knowledge } = hint;
  // A risk never reads as none, nor as certain unless it is.
  const percentOf = (each: BestMove): number => {
    const risk = each === 'cash-out' ? 0 : odds[each][VOLTORB];
    return risk === 0 || risk === 1 ? 100 * risk : clamp(Math.round(100 * risk), 1, 99);
  };
  const ownRisk = percentOf(move);
  const betterRisk = percentOf(better);
  const fault = (kind: MistakeKind): Fault => ({ kind, move, better, risks: [ownRisk, betterRisk] });
  if (move === 'cash-out') return better === move ? null : fault('badCashOut');
  if (ownRisk === 0) {
    const couldWait = guesses.length === 0 && !couldWinEarly(position, knowledge, tile);
    return couldWait && couldWinEarly(position, knowledge, move) ? fault('wonEarly') : null;
  }
  if (guesses.length === 0) {
    const isFreeFlip = flipsIn(position) < STREAK_FLIPS && !(knowledge[tile] & PAYS);
    return fault(isFreeFlip ? 'freeFlips' : 'safeMissed');
  }
  if (better === 'cash-out') return fault('missedCashOut');
  if (!(knowledge[move] & PAYS)) return mayPay(odds, tile) ? fault('deadLine') : null;
  return !isAsHinted(hint, move) && ownRisk > betterRisk ? fault('riskier') : null;
}
