/** The first screen, a new player, and the lists of players and of the trash. */

import { EMPTY_LINE, textOf } from '../../../common/line-editing.ts';
import { WELCOME_ENTRIES } from '../../../common/menus.ts';
import { filterListings, type Listing } from '../../../engines/players/listing.ts';
import { type Binding, bind, type Controls, confirmControls, MENU_BINDINGS, spare } from '../controls.ts';
import { highlight, longListBindings, stepThrough } from '../long-list.ts';
import type { State } from '../state.ts';
import { confirm, goTo, quit, requestStorage, type Step, say, toWelcome } from '../steps.ts';
import { changeSetting } from './settings.ts';

export interface PlayersScreen {
  readonly kind: 'players';
  readonly trash: boolean;
  readonly filtering: boolean;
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

export function newPlayerControls(state: State): Controls {
  return {
    prompt: {
      submit: (name) => requestStorage(state, { type: 'create', name }),
      edited: (next) => ({ ...next, message: null }),
    },
    bindings: [bind([], 'Enter', 'accept'), bind(['escape'], 'Esc', 'back', () => toWelcome(state, 'newPlayer'))],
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
