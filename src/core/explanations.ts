/** Explanations, split into pages that one command steps through. */

import { labelOf } from '../../common/commands.ts';
import type { Message, Saying, Spot } from '../../common/messages/index.ts';
import { on } from './commands.ts';
import type { Command, Reply, State } from './state.ts';
import { textsOf } from './steps.ts';
import { joined, news } from './voice.ts';

export function page(spot: Spot, ...saying: Saying): Message {
  return { tone: 'info', saying, spot };
}

/** How many pages on this subject are still to come. */
function pagesLeft({ explanation }: State, subject = explanation?.subject): number {
  return explanation && explanation.subject === subject ? explanation.pages.length - 1 - explanation.at : 0;
}

/** The next page on the subject or, after the last, the first again. */
export function nextPage(state: State, subject: string, makePages: () => readonly Message[]): State {
  const { explanation } = state;
  const showing = (pages: readonly Message[], at: number): State => ({
    ...state,
    explanation: { subject, pages, at },
    message: pages[at],
  });
  if (explanation && pagesLeft(state, subject) > 0) return showing(explanation.pages, explanation.at + 1);
  return showing(makePages(), 0);
}

function pageText(state: State): Reply {
  return [joined(news(state), pagesLeft(state) > 0 && textsOf(state).spoken.typeMore)];
}

/** While pages remain, the command's label says so, and even the narrowest key bar lists it. */
export function explaining(state: State, subject: string): Partial<Command> {
  const hasMore = pagesLeft(state, subject) > 0;
  return { tell: pageText, ...(hasMore && { bar: 'foremost', label: labelOf(textsOf(state), 'more') }) };
}

/** A listener's word for the next page. */
export function moreCommand(state: State): Command | false {
  const subject = state.explanation?.subject ?? '';
  return pagesLeft(state) > 0 && on('more', () => nextPage(state, subject, () => []), { tell: pageText });
}
