/** The first screen, a new player, and the lists of players and of the trash. */

import { EMPTY_LINE, textOf } from '../../../common/line-editing.ts';
import { WELCOME_ENTRIES } from '../../../common/menus.ts';
import { filterListings, type Listing } from '../../../engines/players/listing.ts';
import { type Binding, bind, type Controls, confirmControls, MENU_BINDINGS, spare } from '../controls.ts';
import { highlight, longListBindings, stepThrough } from '../long-list.ts';
import type { State } from '../state.ts';
import { confirm, goTo, quit, requestStorage, type Step, say, toWelcome } from '../steps.ts';
import { changeSetting, withSettings } from './settings.ts';

export interface PlayersScreen {
  readonly kind: 'players';
  readonly trash: boolean;
  readonly filtering: boolean;
}

export interface NameScreen {
  readonly kind: 'newPlayer';
  /** The player whose name is being changed. */
  readonly renaming?: Pick<Listing, 'file' | 'name'>;
}

function openNewPlayer(state: State): Step {
  return requestStorage(goTo(state, { kind: 'newPlayer' }), { type: 'list', trash: false });
}

function openPlayers(state: State, trash: boolean): Step {
  return requestStorage(goTo({ ...state, listings: [] }, { kind: 'players', trash, filtering: false }), {
    type: 'list',
    trash,
  });
}

export function welcomeControls(state: State): Controls {
  const select = (index: number): Step =>
    ({
      newPlayer: () => openNewPlayer(state),
      returning: () => openPlayers(state, false),
      language: () => changeSetting({ ...state, highlighted: index, message: null }, 'language', 1),
      settings: () => goTo(state, { kind: 'settings' }),
      quit: () => quit(state),
    })[WELCOME_ENTRIES[index]]();
  const toQuit = (): State => ({ ...state, highlighted: WELCOME_ENTRIES.indexOf('quit'), message: null });
  return {
    topic: 'welcome',
    menu: { length: WELCOME_ENTRIES.length, select },
    bindings: [...MENU_BINDINGS, { keys: ['escape'], run: toQuit }, bind([], 'Ctrl-C', 'quit')],
  };
}

function toListAt(state: State, file: string): State {
  const list = goTo(state, { kind: 'players', trash: false, filtering: false });
  return { ...list, highlighted: shownListings(list).findIndex((each) => each.file === file) };
}

export function afterRenaming(state: State, old: Pick<Listing, 'file' | 'name'>, file: string, name: string): Step {
  const wasLast = state.settings.lastPlayer === old.file;
  const next = wasLast ? withSettings(state, { lastPlayer: file }) : state;
  return say(toListAt(next, file), 'good', 'renamed', old.name, name);
}

export function newPlayerControls(state: State, { renaming }: NameScreen): Controls {
  const leave = (): State => (renaming ? toListAt(state, renaming.file) : toWelcome(state, 'newPlayer'));
  const submit = (name: string): Step => {
    if (!renaming) return requestStorage(state, { type: 'create', name });
    const isSame = name.trim() === '' || name === renaming.name;
    return isSame ? leave() : requestStorage(state, { type: 'rename', file: renaming.file, name });
  };
  return {
    prompt: { submit, edited: (next) => ({ ...next, message: null }) },
    bindings: [bind([], 'Enter', 'accept'), bind(['escape'], 'Esc', 'back', leave)],
    otherwise: () => state,
  };
}

/** The players that pass the filter, with the one opened last at the top. */
export function shownListings({ listings, line, settings }: State): readonly Listing[] {
  const passing = filterListings(listings, textOf(line));
  const last = passing.findIndex(({ file }) => file === settings.lastPlayer);
  return last > 0 ? [passing[last], ...passing.toSpliced(last, 1)] : passing;
}

export function playersControls(state: State, screen: PlayersScreen): Controls {
  const shown = shownListings(state);
  const withListing = (index: number, use: (listing: Listing) => Step): Step =>
    index < shown.length ? use(shown[index]) : say(state, 'plain', 'nobodySelected');

  const select = (index: number): Step =>
    withListing(index, ({ file }) =>
      requestStorage(highlight(state, shown.length, index), { type: screen.trash ? 'restore' : 'open', file }),
    );
  const setFiltering = (next: State, filtering: boolean): State => ({
    ...next,
    message: null,
    screen: { ...screen, filtering },
  });
  const clearFilter = (): State => setFiltering({ ...state, line: EMPTY_LINE, highlighted: 0 }, false);

  const moveAndOpen = [spare(bind([], '↑↓', 'choose')), bind([], 'Enter', screen.trash ? 'restore' : 'open')];

  if (state.confirming) {
    const { file, name } = shown[state.highlighted];
    return confirmControls(state, 'players', (next) => requestStorage(next, { type: 'delete', file, name }));
  }
  if (screen.filtering) {
    return {
      menu: { length: shown.length, select },
      prompt: {
        submit: () => select(state.highlighted),
        edited: (next) => ({ ...next, highlighted: 0, message: null }),
      },
      bindings: [
        { keys: ['up', 'down'], run: (key) => stepThrough(state, shown.length, key) },
        ...moveAndOpen,
        bind(['tab'], 'Tab', 'accept', () => setFiltering(state, false)),
        bind(['escape'], 'Esc', 'clearFilter', clearFilter),
      ],
    };
  }

  const leave = (): Step => (screen.trash ? openPlayers(state, false) : toWelcome(state, 'returning'));
  const managing: Binding[] = [
    bind(['n'], 'n', 'newPlayer', () => openNewPlayer(state)),
    spare(
      bind(['r'], 'r', 'rename', () =>
        withListing(state.highlighted, ({ file, name, save }) =>
          save.ok
            ? { ...goTo(state, { kind: 'newPlayer', renaming: { file, name } }), line: { before: name, after: '' } }
            : say(state, 'bad', 'problem', save.error),
        ),
      ),
    ),
    bind(['d', 'delete'], 'd', 'delete', () =>
      withListing(state.highlighted, ({ name }) => confirm(state, 'askDelete', name)),
    ),
    spare(bind(['t'], 't', 'trash', () => openPlayers(state, true))),
  ];
  return {
    topic: 'players',
    menu: { length: shown.length, select },
    bindings: [
      ...moveAndOpen,
      ...longListBindings(state, shown.length),
      spare(bind(['/'], '/', 'filter', () => setFiltering(state, true))),
      ...(screen.trash ? [] : managing),
      textOf(state.line) === ''
        ? bind(['escape'], 'Esc', 'back', leave)
        : bind(['escape'], 'Esc', 'clearFilter', clearFilter),
    ],
    otherwise: shown.length === 0 ? () => say(state, 'plain', 'nobodySelected') : undefined,
  };
}
