/** A screen's whole table: its own commands, with those of its menu, its prompt, a question and the help. */

import { barCapsIn, helpCapsIn, helpOf, KEYS, keysIn, labelOf, withCommandsNamed } from '../../common/commands.ts';
import { pagesThatFit, type ShownPage } from '../../common/help-pages.ts';
import { type KeyMap, mappedCap } from '../../common/key-map.ts';
import type { KeyHelp } from '../../common/keys.ts';
import { textOf } from '../../common/line-editing.ts';
import type { HelpPage } from '../../common/messages/formats.ts';
import type { CommandId } from '../../common/messages/index.ts';
import { bodyOf, fitsIn, listRowsOn, stageFor } from '../../common/stage.ts';
import { clamp, mapValues, wrap } from '../../engines/lists.ts';
import { memoised } from '../../engines/memoised.ts';
import { BY_WHEEL, HIDDEN, on, pagingCommands, SPARE, select, shownIf, stepOf } from './commands.ts';
import { controlsOf } from './screens.ts';
import type { Command, Confirmation, Controls, Menu, State } from './state.ts';
import { textsOf } from './steps.ts';
import { readEntries } from './voice.ts';

/** A command with the keys that it has now. */
export interface Row extends Command {
  readonly written: string;
  readonly pressedBy: readonly string[];
}

export interface Table extends Controls {
  readonly commands: readonly Row[];
}

const WAYS_OUT: readonly CommandId[] = ['back', 'menu', 'clearFilter', 'quit'];
const NO_MAP: KeyMap = {};

export function hasRoom(state: State): boolean {
  return fitsIn(state.terminal);
}

export function highlight(state: State, { length }: Menu, index: number): State {
  return { ...state, highlighted: clamp(index, 0, Math.max(0, length - 1)), message: null };
}

function menuCommands(state: State, menu: Menu, hasPrompt: boolean): Controls['commands'] {
  const { length, isLong, label } = menu;
  const { highlighted } = state;
  // The widget moves only among the rows on show, and takes no keys while a prompt has them.
  const stage = stageFor(state.terminal);
  const byWidget = !hasPrompt && length <= (isLong ? listRowsOn(stage) : bodyOf(stage).rows);
  const step = (key: string): State => highlight(state, menu, wrap(highlighted + stepOf(key), length));
  const goTo = (index: number): State => highlight(state, menu, index);
  return [
    // Where j and k open entries, only the arrows move.
    on('choose', step, { ...SPARE, byWidget, ...(menu.keys?.includes('j') && { keys: '↑↓' }) }),
    !hasPrompt &&
      on('open', () => select(state, menu, highlighted), {
        label,
        byWidget: true,
        ...shownIf(menu.entry(highlighted).value === undefined),
      }),
    isLong && on('jump', (key) => goTo(highlighted + stepOf(key)), HIDDEN),
    ...(isLong ? pagingCommands(highlighted, length, goTo, (after) => readEntries(after, menu)) : []),
  ];
}

/** Parsing is most of a table's cost, and the same few texts come in every state. */
const parsedKeys = new Map<string, readonly string[]>();

function withKeys(command: Command, atPrompt: boolean): Row {
  const all = command.keys ?? KEYS[command.id] ?? '';
  // At a prompt, letters are text, and Home and End move its cursor.
  const written = atPrompt ? all.replace(/\b([a-z]|Home|End|Space)\b ?/g, '') : all;
  const pressedBy = parsedKeys.get(written) ?? keysIn(written);
  parsedKeys.set(written, pressedBy);
  const isPinned = command.id === 'help' || WAYS_OUT.includes(command.id);
  return { ...command, written, pressedBy, bar: isPinned ? 'pinned' : command.bar };
}

function tableFrom(controls: Controls): Table {
  const commands = controls.commands.flatMap((each) => (each ? withKeys(each, controls.prompt !== undefined) : []));
  return { ...controls, commands };
}

function questionTable(state: State, { onYes, slipIsNo }: Confirmation, { topic, identity }: Controls): Controls {
  const { yesKey, spoken } = textsOf(state);
  const answered = { ...state, confirming: null, message: null };
  return {
    topic,
    identity,
    commands: [
      on('yes', () => onYes(answered), { keys: `${yesKey}||y s` }),
      on('no', () => answered, { tell: () => [spoken.leftAsItWas] }),
    ],
    otherKey: () => (slipIsNo ? answered : state),
  };
}

function screenTable(state: State): Table {
  const own = controlsOf(state, state.screen);
  const controls = state.confirming ? questionTable(state, state.confirming, own) : own;
  const { menu, prompt, commands } = controls;
  const isWayOut = (each: Controls['commands'][number]): boolean => Boolean(each && WAYS_OUT.includes(each.id));
  return tableFrom({
    ...controls,
    commands: [
      ...(menu?.length ? menuCommands(state, menu, prompt !== undefined) : []),
      prompt &&
        on(prompt.command ?? 'accept', () => prompt.submit(textOf(state.line)), {
          label: prompt.label,
          byWidget: true,
        }),
      ...commands.filter((each) => !isWayOut(each)),
      on('help', () => ({ ...state, helpPage: 0 }), prompt?.takes === 'name' ? { keys: '' } : {}),
      ...commands.filter(isWayOut),
    ],
  });
}

function pagesOfTopic(state: State, topic: NonNullable<Controls['topic']>, map: KeyMap): HelpPage[] {
  const t = textsOf(state);
  const topics = state.guest ? { ...t.help, ...t.guest.help } : t.help;
  return topics[topic].map(({ title, entries }) => ({
    title,
    entries: mapValues(entries, (text) => withCommandsNamed(text, t, map)),
  }));
}

/** The screen's topic, and its commands by the keys that this player presses. */
export function helpPagesOf(state: State): ShownPage[] {
  const t = textsOf(state);
  const { topic, commands, prompt } = screenTable(state);
  const map = prompt ? NO_MAP : state.settings.keys;
  const keys = commands.flatMap(({ id, written, pressedBy }) => {
    const caps = mappedCap(map, helpCapsIn(written), pressedBy);
    const term = [...new Set(caps.split(' '))].map((cap) => t.keyNames[cap] ?? cap).join(' ');
    return term === '' || id === 'help' ? [] : { term, id };
  });
  const [first, ...others] = topic ? pagesOfTopic(state, topic, map) : [];
  const keysPage = {
    title: t.keysTitle,
    entries: Object.fromEntries(keys.map(({ term, id }) => [term, helpOf(t, id)])),
    commands: Object.fromEntries(keys.map(({ term, id }) => [term, id])),
  };
  const pages = [...(first ? [first] : []), keysPage, ...others];
  return pagesThatFit(pages, stageFor(state.terminal));
}

function helpTable(state: State, page: number): Table {
  const pages = helpPagesOf(state).length;
  return tableFrom({
    commands: [
      pages > 1 && on('page', (key) => ({ ...state, helpPage: wrap(page + stepOf(key), pages) }), BY_WHEEL),
      on('back', () => ({ ...state, helpPage: null }), { keys: 'Esc||?' }),
    ],
    otherKey: () => state,
  });
}

/** A key, the key bar and the frame all ask for the same state's table. */
export const tableOf = memoised(
  (state: State): Table => (state.helpPage === null ? screenTable(state) : helpTable(state, state.helpPage)),
);

/** The player's key map, or none at a prompt, where keys are text. */
export function keyMapOf(state: State): KeyMap {
  const { keys } = state.settings;
  return Object.keys(keys).length > 0 && tableOf(state).prompt ? NO_MAP : keys;
}

/** What the key bar lists, with the keys that this player would press. */
export function keyBarOf(state: State): KeyHelp[] {
  const t = textsOf(state);
  const map = keyMapOf(state);
  return tableOf(state).commands.flatMap(({ id, written, pressedBy, bar, label = labelOf(t, id) }) => {
    const cap = mappedCap(map, barCapsIn(written), pressedBy);
    return bar === 'hidden' || cap === '' ? [] : { command: id, cap, label, rank: bar };
  });
}
