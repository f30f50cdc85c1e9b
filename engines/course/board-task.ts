import { fail, ok, type Result } from '../result.ts';
import { type Value, VOLTORB } from '../voltorb/board.ts';
import type { BestMove } from '../voltorb/coach/advice.ts';
import { mayPay, type Odds } from '../voltorb/coach/fitting.ts';
import {
  type Candidates,
  candidatesOf,
  candidatesOfMarks,
  EXPLODES,
  isWithin,
} from '../voltorb/deduction/candidates.ts';
import { type Deduction, deduceAll } from '../voltorb/deduction/steps.ts';
import { playRound, type RoundMove, type RoundRefusal } from '../voltorb/play.ts';
import { endingOf, type Round } from '../voltorb/round.ts';
import { sightOf } from '../voltorb/sight.ts';

export type Task =
  /** Flip the tiles that a step proves safe: all of them, or any one. */
  | { readonly kind: 'flip'; readonly step: Deduction; readonly tiles: readonly number[]; readonly all: boolean }
  /** Mark the tiles with what they can hide, which is within `allowed`. */
  | { readonly kind: 'mark'; readonly step: Deduction; readonly tiles: readonly number[]; readonly allowed: Candidates }
  /** Make one decision. `passing` are the moves that are nearly as good as the best. */
  | { readonly kind: 'choose'; readonly odds: Odds; readonly best: BestMove; readonly passing: readonly BestMove[] };

export interface BoardExercise {
  readonly round: Round;
  readonly streak: number;
  readonly task: Task;
}

/** What is wrong with a flip, beside the best move. */
export type Fault = 'shouldCashOut' | 'cannotPay' | 'safeOneLeft' | 'riskier' | 'leadsNowhere';

export interface Decision extends BoardExercise {
  readonly task: Extract<Task, { kind: 'choose' }>;
}

/** A wrong move. It is explained, and not played. */
export type Slip =
  | { readonly kind: 'notProven'; readonly tile: number; readonly line: number }
  | { readonly kind: 'ruledOut'; readonly tile: number; readonly mark: Value }
  | { readonly kind: 'worse'; readonly move: BestMove; readonly fault: Fault }
  | { readonly kind: 'noCashOut' };

export interface Attempt {
  readonly round: Round;
  readonly solved: boolean;
}

function slipIn(round: Round, task: Exclude<Task, { kind: 'choose' }>, move: RoundMove): Slip | null {
  if (move.type === 'cashOut') return { kind: 'noCashOut' };
  if (move.type === 'flip')
    return deduceAll(sightOf(round)).knowledge[move.tile] & EXPLODES
      ? { kind: 'notProven', tile: move.tile, line: task.step.line }
      : null;
  if (move.type !== 'mark' || task.kind !== 'mark' || !task.tiles.includes(move.tile)) return null;
  const isRuledOut = !round.marks[move.tile][move.mark] && !isWithin(candidatesOf(move.mark), task.allowed);
  return isRuledOut ? { kind: 'ruledOut', tile: move.tile, mark: move.mark } : null;
}

function isSolved(round: Round, task: Exclude<Task, { kind: 'choose' }>, move: RoundMove): boolean {
  if (endingOf(round)) return true;
  // Any other tile that is proven safe shows the same skill.
  if (task.kind === 'flip') return task.all ? task.tiles.every((tile) => round.faceUp[tile]) : move.type === 'flip';
  const { knowledge } = deduceAll(sightOf(round));
  return task.tiles.every((tile) => {
    const marked = candidatesOfMarks(round.marks[tile]);
    return round.faceUp[tile] || (isWithin(knowledge[tile], marked) && isWithin(marked, task.allowed));
  });
}

function faultOf({ odds, best }: Extract<Task, { kind: 'choose' }>, move: BestMove): Fault {
  if (best === 'cash-out' || move === 'cash-out') return 'shouldCashOut';
  if (!mayPay(odds, move) && mayPay(odds, best)) return 'cannotPay';
  if (odds[best][VOLTORB] >= odds[move][VOLTORB]) return 'leadsNowhere';
  return odds[best][VOLTORB] === 0 ? 'safeOneLeft' : 'riskier';
}

export function attempt({ round, task }: BoardExercise, move: RoundMove): Result<Attempt, Slip | RoundRefusal> {
  const played = playRound(round, move);
  if (!played.ok) return played;
  if (task.kind !== 'choose') {
    const slip = slipIn(round, task, move);
    return slip ? fail(slip) : ok({ round: played.value, solved: isSolved(played.value, task, move) });
  }
  if (move.type !== 'flip' && move.type !== 'cashOut') return ok({ round: played.value, solved: false });
  // The decision is judged, not its luck, so the tile stays face down.
  const chosen = move.type === 'flip' ? move.tile : 'cash-out';
  return task.passing.includes(chosen)
    ? ok({ round, solved: true })
    : fail({ kind: 'worse', move: chosen, fault: faultOf(task, chosen) });
}
