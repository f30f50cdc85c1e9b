/** Explanations, split into pages that one key steps through. */

import type { Message, Saying, Spot } from '../../../../common/messages/index.ts';
import { VOLTORB } from '../../../../engines/voltorb/board.ts';
import type { BestMove } from '../../../../engines/voltorb/coach/advice.ts';
import { mayPay, type Odds } from '../../../../engines/voltorb/coach/fitting.ts';
import type { Position } from '../../../../engines/voltorb/coach/position.ts';
import { SAME_RISK } from '../../../../engines/voltorb/coach/reason.ts';
import { compareRisks, sheltersOf } from '../../../../engines/voltorb/coach/safer.ts';
import { explainTile } from '../../../../engines/voltorb/deduction/why.ts';
import { type Binding, bind, paging, spare } from '../../controls.ts';
import type { State } from '../../state.ts';

export function page(spot: Spot, ...saying: Saying): Message {
  return { tone: 'info', saying, spot };
}

/** How many pages on this subject are still to come; `null` if it is not being explained. */
export function pagesLeft({ explanation }: State, subject: string): number | null {
  return explanation?.subject === subject ? explanation.pages.length - 1 - explanation.at : null;
}

/** The next page on the subject or, after the last, the first again. */
export function nextPage(state: State, subject: string, makePages: () => readonly Message[]): State {
  const { explanation } = state;
  const [pages, at] =
    explanation && pagesLeft(state, subject) ? [explanation.pages, explanation.at + 1] : [makePages(), 0];
  return { ...state, explanation: { subject, pages, at }, message: pages[at] };
}

export function pagesOnWhy(position: Position, tile: number): Message[] {
  if (position.known[tile] !== null) return [page({}, 'moveRefused', { kind: 'alreadyFaceUp', tile })];
  const explanation = explainTile(position, tile);
  const { chain, finding } = explanation;
  if (finding && chain.length === 1) return [page({ line: chain[0].line }, 'deduction', chain[0])];
  return [
    page({ tile }, 'finding', explanation),
    ...chain.map((step, index) => page({ line: step.line }, 'chainStep', index, chain.length, step)),
  ];
}

/** `asked` records that the player had help. Asking about a face-up tile reveals nothing, so it is not recorded. */
export function whyBinding(state: State, tile: number, position: () => Position, asked = (): State => state): Binding {
  const subject = `why ${tile}`;
  const hasMore = Boolean(pagesLeft(state, subject));
  const turn = (): State =>
    nextPage(position().known[tile] === null ? asked() : state, subject, () => pagesOnWhy(position(), tile));
  return paging(spare(bind(['w'], 'w', hasMore ? 'more' : 'why', turn)), hasMore);
}

export function isSafer(odds: Odds, best: BestMove, tile: number): best is number {
  return best !== 'cash-out' && odds[tile][VOLTORB] - odds[best][VOLTORB] > SAME_RISK;
}

/** Explains why `safer` is safer, and what `tile` may hide. If `tile` can't pay, that is said first. */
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
  const hasMore = Boolean(pagesLeft(state, subject));
  const turn = (): State => nextPage(state, subject, () => pagesOnSafer(position(), odds, best, tile));
  return paging(bind(['w'], 'w', hasMore ? 'more' : 'why', turn), hasMore);
}
