/** Putting things into sentences for a listener. */

import type { Entry } from '../../common/menus.ts';
import { type Messages, type Saying, speakInLines } from '../../common/messages/index.ts';
import { type Figures, labelled } from '../../common/wording/figures.ts';
import { range } from '../../engines/lists.ts';
import type { Controls, Menu, Next, Reply, State, Step } from './state.ts';
import { textsOf, toStep } from './steps.ts';

/** A long list is read out so many entries at a time, which is also how far PgDn goes. */
export const PAGE_LENGTH = 10;

export function pageStart(index: number): number {
  return index - (index % PAGE_LENGTH);
}

export function spoken(state: State, saying: Saying | null | undefined): string {
  return saying ? speakInLines(textsOf(state), saying) : '';
}

/** The message, in words. */
export function news(state: State): string {
  return spoken(state, state.message?.saying);
}

export function told(next: Next, ...reply: Reply): Step {
  return { ...toStep(next), reply };
}

/** Refuses a typed line. */
export function complain(state: State, text: string): Step {
  return { state, outcome: 'refused', reply: [text] };
}

export function once(subject: string, first: Reply, later: Reply = []): Reply[number] {
  return { subject, first, later };
}

/** Sentences as one line. */
export function joined(...sentences: readonly (string | false | null | undefined)[]): string {
  return sentences.filter(Boolean).join(' ');
}

export function asSentence(text: string): string {
  return /[.!?…]$/.test(text) ? text : `${text}.`;
}

export function numbered(texts: readonly string[], first = 0): string[] {
  return texts.map((text, index) => `${first + index + 1}. ${text}`);
}

/** `Coins: 12. Record: 8.` */
export function figuresText(t: Messages, figures: Figures): string {
  return joined(
    ...figures.map(
      ([label, value]) => value !== null && `${label}: ${typeof value === 'number' ? t.number(value) : value}.`,
    ),
  );
}

export function entryText({ label, value, standing, waiting, aside, detail }: Entry): string {
  const remarks = standing?.text ? [standing.text, waiting] : [waiting ?? aside];
  const parts = [value === undefined ? label : `${label}: ${value}`, ...remarks, detail];
  return joined(...parts.map((part) => part && asSentence(part)));
}

/** A menu's entries or, of a long one, the ten that the highlighted entry is among. */
export function readEntries(state: State, { length, entry, read, isLong }: Menu): Reply {
  const first = isLong ? pageStart(state.highlighted) : 0;
  const shown = range(isLong ? Math.min(PAGE_LENGTH, length - first) : length).map((row) => first + row);
  return [
    ...numbered(
      shown.map((index) => read?.(index) ?? entryText(entry(index))),
      first,
    ),
    first + shown.length < length && textsOf(state).spoken.typeMore,
  ];
}

/** A fixed menu is read out once. After that, only its title is. */
export function readMenu(state: State, { title, question, menu }: Controls): Reply {
  const heading = joined(title && asSentence(title), question);
  if (!menu?.length) return [heading];
  const whole = [heading, ...readEntries(state, menu)];
  return menu.isLong
    ? whole
    : [once(`${heading} ${state.file}`, whole, [joined(heading, textsOf(state).spoken.heardBefore)])];
}

/** Nothing for a spread with no wins. */
export function spreadText(t: Messages, spread: readonly number[]): string | false {
  const bars = labelled(spread).filter(([, games]) => games > 0);
  return bars.length > 0 && t.spoken.spread(t.daily.spread, bars);
}
