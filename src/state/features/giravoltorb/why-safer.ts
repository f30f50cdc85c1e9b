/** "Why?" where the coach prefers another tile. */

import type { Message } from '../../../../common/messages/index.ts';
import { VOLTORB } from '../../../../engines/voltorb/board.ts';
import type { BestMove } from '../../../../engines/voltorb/coach/advice.ts';
import { mayPay, type Odds } from '../../../../engines/voltorb/coach/fitting.ts';
import type { Position } from '../../../../engines/voltorb/coach/position.ts';
import { SAME_RISK } from '../../../../engines/voltorb/coach/reason.ts';
import { compareRisks, sheltersOf } from '../../../../engines/voltorb/coach/safer.ts';
import { type Binding, bind, paging } from '../../controls.ts';
import type { State } from '../../state.ts';
import { nextPage, page, pagesLeft, pagesOnWhy } from './explanations.ts';

export function isSafer(odds: Odds, best: BestMove, tile: number): best is number {
  return best !== 'cash-out' && odds[tile][VOLTORB] - odds[best][VOLTORB] > SAME_RISK;
}

/** Why `safer` is, and what `tile` may hide. That comes first if it can't pay, which is reason enough to leave it. */
export function pagesOnSafer(position: Position, odds: Odds, safer: number, tile: number): Message[] {
  const reasons =
    odds[safer][VOLTORB] === 0
      ? pagesOnWhy(position, safer)
      : sheltersOf(position, odds, safer).map((shelter) => page({ line: shelter.line }, 'sheltered', shelter));
  const onSafer = [page({ tile: safer }, 'safer', compareRisks(position, odds, safer, tile)), ...reasons];
  const onTile = pagesOnWhy(position, tile);
  return mayPay(odds, tile) ? [...onSafer, ...onTile] : [...onTile, ...onSafer];
}

/** `null` unless the coach is advising a tile that is safer than this one. */
export function whySaferBinding(state: State, tile: number, position: () => Position): Binding | null {
  const { outlook } = state.answer;
  if (!outlook?.ok || !outlook.value.advice) return null;
  const { odds } = outlook.value;
  const { best } = outlook.value.advice;
  if (!isSafer(odds, best, tile)) return null;
  const subject = `why ${best} before ${tile}`;
  return paging(
    bind(['w'], 'w', pagesLeft(state, subject) ? 'more' : 'why', () =>
      nextPage(state, subject, () => pagesOnSafer(position(), odds, best, tile)),
    ),
    Boolean(pagesLeft(state, subject)),
  );
}
