/** What the features write their tables of commands with. */

import type { Entry } from '../../common/menus.ts';
import type { CommandId } from '../../common/messages/index.ts';
import { isOneOf, range } from '../../engines/lists.ts';
import type { Command, Controls, Menu, Next, Reply, State } from './state.ts';
import { textsOf } from './steps.ts';
import { complain, PAGE_LENGTH, pageStart } from './voice.ts';
import { indexIn, indexOfName, numberIn, quoted } from './words.ts';

type Options = Omit<Command, 'id' | 'run'>;

export function on(id: CommandId, run: Command['run'], options?: Options): Command {
  return { id, run, ...options };
}

/** A command that only tells a listener what the screen shows. */
export function reading(state: State, id: CommandId, tell: () => Reply): Command {
  return { id, run: () => state, tell };
}

export const SPARE: Options = { bar: 'spare' };
export const BY_WHEEL: Options = { byWheel: true };
export const SHOWN: Options = { bar: undefined };
export const HIDDEN: Options = { bar: 'hidden' };

/** The key bar lists a spare key only if the others leave room. Among them, the later in the table gets room first. */
export function spareIf(isSpare: boolean): Options {
  return isSpare ? SPARE : {};
}

/** The key bar lists the key only if it `matters`. It works either way. */
export function shownIf(matters: boolean, options?: Options): Options {
  return matters ? { ...options } : { ...options, bar: 'hidden' };
}

export const DIRECTIONS: Readonly<Record<string, readonly [down: number, right: number]>> = {
  left: [0, -1],
  down: [1, 0],
  up: [-1, 0],
  right: [0, 1],
  h: [0, -1],
  j: [1, 0],
  k: [-1, 0],
  l: [0, 1],
};

/** How far a key goes in a list: back for up and left, a page for the page keys, and one forward for any other. */
export function stepOf(key: string, page = PAGE_LENGTH): number {
  const [down, right] = DIRECTIONS[key] ?? [0, 1];
  return { pageUp: -page, pageDown: page, home: -Infinity, end: Infinity }[key] ?? down + right;
}

/** An entry of a fixed menu, with what it does and the word that can be typed for it. */
export interface Option extends Entry {
  readonly run: (state: State) => Next;
  readonly command?: CommandId;
}

/** An entry that holds one of several values. Choosing it goes to the next, and `change` goes either way. */
export interface Choice extends Option {
  readonly value: string;
  readonly change: (state: State, steps: number) => Next;
}

export function choiceOf(entry: Entry & Pick<Choice, 'value'>, change: Choice['change']): Choice {
  const changed: Choice['change'] = (state, steps) => change({ ...state, message: null }, steps);
  return { ...entry, change: changed, run: (state) => changed(state, 1) };
}

/** The arrows change the highlighted entry if it has a value, and else the first that has one. */
export function changeCommand(state: State, options: readonly (Option | Choice)[]): Command | undefined {
  const choice = [options[state.highlighted], ...options].find((option): option is Choice => 'change' in option);
  return choice && on('change', (key) => choice.change(state, stepOf(key)), { label: choice.label.toLowerCase() });
}

export function menuOf(options: readonly Option[], label?: string): Menu {
  return {
    length: options.length,
    entry: (index) => options[index],
    select: (state, index) => options[index].run(state),
    keys: options.some(({ key }) => key) ? options.map(({ key }) => key) : undefined,
    label,
  };
}

export function select(state: State, menu: Menu, index: number): Next {
  return index < menu.length ? menu.select({ ...state, highlighted: index, message: null }, index) : state;
}

/** The entry that the words name, by its number or by words of its label. */
export function entryIn(words: string, line: string, { length, entry }: Pick<Menu, 'length' | 'entry'>): number | null {
  if (numberIn(words) !== null) return indexIn(words, length);
  const labels = range(length).map((index) => entry(index).label);
  return indexOfName(words, line, labels);
}

/** A command on a menu's entry: the highlighted one by key, and a named one when typed, as in `drill 4`. */
export function onEntry(state: State, menu: Menu, id: CommandId, run: Menu['select'], options?: Options): Command {
  const at = (index: number): Next => select(state, { ...menu, select: run }, index);
  const typed = (rest: string, line: string): Next => {
    const index = entryIn(rest, line, menu);
    return index === null ? complain(state, textsOf(state).spoken.notAChoice(quoted(rest), menu.length)) : at(index);
  };
  return on(id, () => at(state.highlighted), { typed, ...options });
}

/** `level 5` or `digits 4`. */
export function setting<Value extends number>(
  id: CommandId,
  values: readonly Value[],
  set: (value: Value) => Next,
  tell: Command['tell'],
): Command {
  const typed = (rest: string): Next | null => {
    const value = numberIn(rest);
    return isOneOf(values, value) ? set(value) : null;
  };
  return { id, typed, tell };
}

/** `more` and `previous`, for a list that is read out by pages from the entry `at`. */
export function pagingCommands(
  at: number,
  length: number,
  goTo: (index: number) => Next,
  tell: Command['tell'],
): Controls['commands'] {
  return [
    pageStart(at) + PAGE_LENGTH < length && on('nextPage', () => goTo(pageStart(at) + PAGE_LENGTH), { tell }),
    at >= PAGE_LENGTH && on('previousPage', () => goTo(at - PAGE_LENGTH), { tell }),
  ];
}
