/** Menus, long lists and figures, as they are read out. */

import type { CommandName, Messages } from '../../common/messages/index.ts';
import type { Language } from '../../common/settings.ts';
import type { Entry } from '../../common/wording/entries.ts';
import type { Figures } from '../../common/wording/figures.ts';
import type { Session } from './session.ts';
import { type Choice, type Command, command, joined, type Reply, type Voice } from './voice.ts';
import { indexIn, numberIn, quoted } from './words.ts';

/** A long list is read out so many entries at a time, which is also how far PgDn goes. */
export const PAGE_LENGTH = 10;

export function asSentence(text: string): string {
  return /[.!?]$/.test(text) ? text : `${text}.`;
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

function entryText({ label, value, waiting, aside, detail }: Entry): string {
  const parts = [value === undefined ? label : `${label}: ${value}`, waiting ?? aside, detail];
  return joined(...parts.map((part) => part && asSentence(part)));
}

/** A menu of the reducer's, by numbers. `entries` is read again after a choice that only changes a value. */
export function menuVoice(session: Session, title: string, entries: () => readonly Entry[]): Voice {
  const { screen } = session.state;
  const choices = entries().map(
    ({ label, value }, index): Choice => ({
      label,
      choose: () => {
        session.select(index);
        return value === undefined
          ? session.done()
          : [entryText(entries()[index]), ...session.news(), session.t.spoken.heardBefore];
      },
    }),
  );
  const announce = (): Reply => {
    if (session.isDue(`${screen.kind} in ${session.state.settings.language}`))
      return [asSentence(title), ...numbered(entries().map(entryText))];
    const values = entries().map(({ label, value }) => value && `${label}: ${value}.`);
    return [joined(asSentence(title), ...(screen.kind === 'settings' ? [] : values), session.t.spoken.heardBefore)];
  };
  return { announce, choices };
}

/** `english` and `español`, on a menu whose entry at `index` changes the language. The help lists the other one. */
export function languageCommands(session: Session, index: number): Command[] {
  const { language } = session.state.settings;
  const to = (name: CommandName, wanted: Language): Command => ({
    ...command(name, () => (language === wanted ? [asSentence(session.t.languageName)] : session.select(index).done())),
    isListed: language !== wanted,
  });
  return [to('toEnglish', 'en'), to('toSpanish', 'es')];
}

/** `level 5` or `digits 4`: steps a menu's value on until it is the one named. */
export function settingCommand(
  session: Session,
  name: CommandName,
  values: readonly number[],
  present: () => number,
  reply: () => Reply,
  key = 'right',
): Command {
  const run = (rest: string): Reply | null => {
    const wanted = numberIn(rest);
    if (wanted === null || !values.includes(wanted)) return null;
    while (present() !== wanted) session.press(key);
    return reply();
  };
  return { name, key, run };
}

/** A command that takes the number of an entry, such as `drill 4`. `run` gets its index. */
export function numberedCommand(
  t: Messages,
  name: CommandName,
  length: number,
  run: (index: number) => Reply,
  key?: string,
): Command {
  return {
    name,
    key,
    run: (rest) => {
      if (numberIn(rest) === null) return null;
      const index = indexIn(rest, length);
      return index === null ? [{ complaint: t.spoken.notAChoice(quoted(rest), length) }] : run(index);
    },
  };
}

export function pageStart(index: number): number {
  return index - (index % PAGE_LENGTH);
}

/** `more` and `previous`, for a list that the reducer scrolls. `at` is the entry that it is scrolled to. */
export function pagingCommands(session: Session, at: number, length: number, readPage: () => Reply): Command[] {
  const turn = (name: 'nextPage' | 'previousPage', key: string): Command => session.pressing(name, key, readPage);
  return [
    ...(pageStart(at) + PAGE_LENGTH < length ? [turn('nextPage', 'pageDown')] : []),
    ...(at >= PAGE_LENGTH ? [turn('previousPage', 'pageUp')] : []),
  ];
}
