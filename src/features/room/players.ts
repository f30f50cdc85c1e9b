/** The lists of players and of the trash. */

import { labelOf } from '../../../common/commands.ts';
import { textOf } from '../../../common/line-editing.ts';
import type { Messages } from '../../../common/messages/index.ts';
import { printable } from '../../../engines/characters.ts';
import { count } from '../../../engines/lists.ts';
import { filterListings, type Listing } from '../../../engines/players/listing.ts';
import { nameKey } from '../../../engines/players/names.ts';
import { on, onEntry, SPARE, select } from '../../core/commands.ts';
import type { Controls, Menu, Next, Prompt, Screen, ScreenRules, State, Step } from '../../core/state.ts';
import { confirm, goTo, refuse, requestStorage, say, textsOf, toWelcome } from '../../core/steps.ts';
import { highlight } from '../../core/table.ts';

declare module '../../core/extensions.ts' {
  interface Screens {
    players: { readonly trash: boolean; readonly filtering: boolean };
  }
}

export function openNewPlayer(state: State): Step {
  return requestStorage(goTo(state, { kind: 'newPlayer' }), { type: 'list', trash: false });
}

export function openPlayers(state: State, trash: boolean): Step {
  const opened = goTo({ ...state, listings: [] }, { kind: 'players', trash, filtering: false });
  return requestStorage(opened, { type: 'list', trash });
}

/** The players that pass the filter, with the one opened last at the top. */
export function shownListings({ listings, line, settings }: State): readonly Listing[] {
  const passing = filterListings(listings, textOf(line));
  const last = passing.findIndex(({ file }) => file === settings.lastPlayer);
  return last > 0 ? [passing[last], ...passing.toSpliced(last, 1)] : passing;
}

/** Namesakes are told apart by their coins and their files. */
function readListing({ spoken, players }: Messages, shown: readonly Listing[], index: number): string {
  const { name, file, save, deleted, games } = shown[index];
  if (games !== undefined) return `${printable(name)}, ${players.unclaimed(games)}`;
  if (!save.ok) return `${printable(name)}, ${players.damaged}`;
  const isShared = count(shown, (other) => nameKey(other.name) === nameKey(name)) > 1;
  return printable(isShared ? `${name}, ${spoken.namesake(save.value.totals.coins, file, deleted)}` : name);
}

function questionOver(t: Messages, shown: readonly Listing[], filter: string, trash: boolean): string {
  if (shown.length > 0) return trash ? t.spoken.whichToRestore : t.spoken.whichPlayer;
  if (filter !== '') return t.players.noMatch;
  return trash ? t.players.emptyTrash : t.players.nobody;
}

function playersControls(state: State, screen: Screen<'players'>): Controls {
  const t = textsOf(state);
  const shown = shownListings(state);
  const filter = textOf(state.line);
  const { trash } = screen;
  const menu: Menu = {
    length: shown.length,
    entry: (index) => ({ label: shown[index].name }),
    read: (index) => readListing(t, shown, index),
    select: (each, index) => requestStorage(each, { type: trash ? 'restore' : 'open', file: shown[index].file }),
    label: trash ? t.labels.restore : undefined,
    isLong: true,
  };
  const setFiltering = (each: State, filtering: boolean): State => ({
    ...each,
    message: null,
    screen: { ...screen, filtering },
  });
  const filtered = (before: string): State =>
    setFiltering({ ...state, line: { before, after: '' }, highlighted: 0 }, false);
  const clearFilter = on('clearFilter', () => filtered(''));
  const list = { menu, question: questionOver(t, shown, filter, trash) };
  if (screen.filtering) {
    const submit = (): Next => select(state, menu, state.highlighted);
    const edited = (next: State): State => highlight(next, menu, 0);
    const prompt: Prompt = { submit, edited, takes: 'name', label: menu.label ?? labelOf(t, 'open') };
    return { ...list, prompt, commands: [on('keepFilter', () => setFiltering(state, false)), clearFilter] };
  }
  const rename = (each: State, index: number): Next => {
    const { file, name, save } = shown[index];
    if (!save.ok) return refuse(each, 'problem', save.error);
    return { ...goTo(each, { kind: 'newPlayer', renaming: { file, name } }), line: { before: name, after: '' } };
  };
  const askToDelete = (each: State, index: number): Step => {
    const { file, name } = shown[index];
    return confirm(each, (next) => requestStorage(next, { type: 'delete', file, name }), 'askDelete', name);
  };
  const back = on('back', () => (trash ? openPlayers(state, false) : toWelcome(state, 'returning')));
  const canManage = !trash && shown.length > 0;
  return {
    ...list,
    identity: `${trash} ${state.listings.length} ${filter}`,
    commands: [
      on('filter', () => setFiltering(state, true), {
        ...SPARE,
        typed: (rest) => filtered(rest),
      }),
      !trash && on('newPlayer', () => openNewPlayer(state)),
      canManage && onEntry(state, menu, 'rename', rename, SPARE),
      canManage && onEntry(state, menu, 'delete', askToDelete),
      !trash && on('trash', () => openPlayers(state, true), SPARE),
      filter === '' ? back : clearFilter,
    ],
    otherKey: () => shown.length === 0 && say(state, 'plain', 'nobodySelected'),
  };
}

export const playersScreen: ScreenRules<Screen<'players'>> = {
  controls: playersControls,
  onStorage(state, { trash }, reply) {
    if (reply.type === 'deleted' || reply.type === 'restored' || reply.type === 'madeOfCopy') {
      const wasLast = reply.type === 'deleted' && reply.file === state.lastPlayer?.file;
      const changed = wasLast ? { ...state, lastPlayer: null } : state;
      return requestStorage(say(changed, 'good', reply.type, reply.name), { type: 'list', trash });
    }
    const listed = reply.type === 'listed' ? { ...state, listings: reply.listings } : state;
    return { ...listed, highlighted: Math.max(0, Math.min(state.highlighted, shownListings(listed).length - 1)) };
  },
};
