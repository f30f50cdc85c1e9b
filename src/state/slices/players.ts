import { EMPTY_LINE, textOf } from '../../../common/line-editing.ts';
import { WELCOME_ENTRIES } from '../../../common/menus.ts';
import { filterListings, type Listing } from '../../../engines/players/listing.ts';
import { type Binding, bind, type Controls, confirmControls } from '../controls.ts';
import type { PlayersScreen } from '../screens.ts';
import type { State } from '../state.ts';
import { confirm, goTo, requestStorage, type Step, say } from '../steps.ts';
import { highlight, longListBindings, stepThrough } from './long-list.ts';
import { openNewPlayer, openPlayers } from './welcome.ts';

export function shownListings(state: State): readonly Listing[] {
  return filterListings(state.listings, textOf(state.line));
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

  const moveAndOpen = [bind([], '↑↓', 'choose'), bind([], 'Enter', screen.trash ? 'restore' : 'open')];

  if (state.confirming) {
    const { file, name } = shown[state.highlighted];
    return confirmControls(state, 'general', (next) => requestStorage(next, { type: 'delete', file, name }));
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

  const leave = (): Step =>
    screen.trash ? openPlayers(state, false) : goTo(state, { kind: 'welcome' }, WELCOME_ENTRIES.indexOf('returning'));
  const managing: Binding[] = [
    bind(['n'], 'n', 'newPlayer', () => openNewPlayer(state)),
    bind(['d', 'delete'], 'd', 'delete', () =>
      withListing(state.highlighted, ({ name }) => confirm(state, 'askDelete', name)),
    ),
    bind(['t'], 't', 'trash', () => openPlayers(state, true)),
  ];
  return {
    topic: 'general',
    menu: { length: shown.length, select },
    bindings: [
      ...moveAndOpen,
      ...longListBindings(state, shown.length),
      bind(['/'], '/', 'filter', () => setFiltering(state, true)),
      ...(screen.trash ? [] : managing),
      textOf(state.line) === ''
        ? bind(['escape'], 'Esc', 'back', leave)
        : bind(['escape'], 'Esc', 'clearFilter', clearFilter),
    ],
    otherwise: shown.length === 0 ? () => say(state, 'plain', 'nobodySelected') : undefined,
  };
}
