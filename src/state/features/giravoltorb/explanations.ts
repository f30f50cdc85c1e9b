/** Hints and reasons, as pages that one key goes through. */

import type { Message, Saying, Spot } from '../../../../common/messages/index.ts';
import type { Position } from '../../../../engines/voltorb/coach/position.ts';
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
export function nextPage(state: State, subject: string, write: () => readonly Message[]): State {
  const { explanation } = state;
  const [pages, at] = explanation && pagesLeft(state, subject) ? [explanation.pages, explanation.at + 1] : [write(), 0];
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

/** `asked` gives the state once the player has asked, which may count as help. A face-up tile tells them nothing. */
export function whyBinding(state: State, tile: number, position: () => Position, asked = (): State => state): Binding {
  const subject = `why ${tile}`;
  const hasMore = Boolean(pagesLeft(state, subject));
  const turn = (): State =>
    nextPage(position().known[tile] === null ? asked() : state, subject, () => pagesOnWhy(position(), tile));
  return paging(spare(bind(['w'], 'w', hasMore ? 'more' : 'why', turn)), hasMore);
}
