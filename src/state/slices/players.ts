import { EMPTY_LINE, textOf } from '../../../common/line-editing.ts';
import { WELCOME_ENTRIES } from '../../../common/menus.ts';
import { listRowsOn, stageFor } from '../../../common/stage.ts';
import { clamp, wrap } from '../../../engines/lists.ts';
import { filterListings, type Listing } from '../../../engines/players/listing.ts';
import { type Binding, bind, type Controls, confirmControls, stepOf } from '../controls.ts';
import type { PlayersScreen } from '../screens.ts';
import type { State } from '../state.ts';
import { confirm, goTo, requestStorage, type Step, say } from '../steps.ts';
import { openNewPlayer, openPlayers } from './welcome.ts';

const JUMPS: Readonly<Record<string, number>> = { pageUp: -10, pageDown: 10, home: -Infinity, end: Infinity };

export function shownListings(state: State): readonly Listing[] {
  return filterListings(state.listings, textOf(state.line));
}

export function playersControls(state: State, screen: PlayersScreen): Controls {
  const shown = shownListings(state);
  const withListing = (index: number, use: (listing: Listing) => Step): Step =>
    index < shown.length ? use(shown[index]) : say(state, 'plain', 'nobodySelected');
  const highlight = (index: number): State => ({
    ...state,
    highlighted: clamp(index, 0, shown.length - 1),
    message: null,
  });
  const select = (index: number): Step =>
    withListing(index, ({ file }) =>
      requestStorage(highlight(index), { type: screen.trash ? 'restore' : 'open', file }),
    );
  const setFiltering = (next: State, filtering: boolean): State => ({
    ...next,
    message: null,
    screen: { ...screen, filtering },
  });
  const clearFilter = (): State => setFiltering({ ...state, line: EMPTY_LINE, highlighted: 0 }, false);
  const step = (key: string): State => highlight(wrap(state.highlighted + stepOf(key), Math.max(1, shown.length)));
  const moveAndOpen = [bind([], '↑↓', 'choose'), bind([], 'Enter', screen.trash ? 'restore' : 'open')];

  if (state.confirming) {
    const { file, name } = shown[state.highlighted];
    return confirmControls(state, 'general', (next) => requestStorage(next, { type: 'delete', file, name }));
  }
  if (screen.filtering) {
    return {
      prompt: {
        submit: () => select(state.highlighted),
        edited: (next) => ({ ...next, highlighted: 0, message: null }),
      },
      bindings: [
        { keys: ['up', 'down'], run: step },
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
      // The menu moves only among the rows on show, so a longer list is scrolled from here.
      ...(shown.length > listRowsOn(stageFor(state.terminal)) ? [{ keys: ['up', 'down', 'k', 'j'], run: step }] : []),
      { keys: Object.keys(JUMPS), run: (key) => highlight(state.highlighted + JUMPS[key]) },
      bind(['/'], '/', 'filter', () => setFiltering(state, true)),
      ...(screen.trash ? [] : managing),
      textOf(state.line) === ''
        ? bind(['escape'], 'Esc', 'back', leave)
        : bind(['escape'], 'Esc', 'clearFilter', clearFilter),
    ],
    otherwise: shown.length === 0 ? () => say(state, 'plain', 'nobodySelected') : undefined,
  };
}
