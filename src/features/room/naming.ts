/** Asking for a player's name, or for a new one. */

import type { Listing } from '../../../engines/players/listing.ts';
import { defaultName } from '../../../engines/players/names.ts';
import { on } from '../../core/commands.ts';
import type { Next, Screen, ScreenRules, State } from '../../core/state.ts';
import { goTo, requestStorage, say, textsOf, toWelcome, withSettings } from '../../core/steps.ts';
import { shownListings } from './players.ts';

declare module '../../core/extensions.ts' {
  interface Screens {
    /** `renaming` is the player whose name is being changed. */
    newPlayer: { readonly renaming?: Pick<Listing, 'file' | 'name'> };
  }
}

function toListAt(state: State, file: string): State {
  const list = goTo(state, { kind: 'players', trash: false, filtering: false });
  return { ...list, highlighted: shownListings(list).findIndex((each) => each.file === file) };
}

/** What the name screen asks, and its note. */
export function nameQuestion(
  state: State,
  { renaming }: Screen<'newPlayer'>,
): readonly [question: string, note: string] {
  const t = textsOf(state);
  return renaming
    ? [t.renaming.question(renaming.name), t.renaming.note]
    : [t.newPlayer.question, t.newPlayer.orDefault(defaultName(state.listings.map(({ name }) => name)))];
}

export const nameScreen: ScreenRules<Screen<'newPlayer'>> = {
  controls(state, screen) {
    const t = textsOf(state);
    const { renaming } = screen;
    const leave = (): State => (renaming ? toListAt(state, renaming.file) : toWelcome(state, 'newPlayer'));
    const submit = (name: string): Next => {
      if (!renaming) return requestStorage(state, { type: 'create', name });
      return name.trim() === '' || name === renaming.name
        ? leave()
        : requestStorage(state, { type: 'rename', file: renaming.file, name });
    };
    return {
      title: renaming ? t.renaming.title : t.newPlayer.title,
      prompt: { submit, takes: 'name', edited: (next) => ({ ...next, message: null }) },
      commands: [on('back', leave)],
      announce: () => [nameQuestion(state, screen).join(' ')],
      howToType: nameQuestion(state, screen).join(' '),
      hear: submit,
    };
  },
  onStorage(state, { renaming }, reply) {
    const listed = 'listings' in reply ? { ...state, listings: reply.listings } : state;
    if (reply.type !== 'renamed' || !renaming) return listed;
    const { file, name } = reply;
    const wasLast = state.settings.lastPlayer === renaming.file;
    const step = wasLast
      ? withSettings({ ...listed, lastPlayer: { file, name } }, { lastPlayer: file })
      : { state: listed };
    return {
      ...step,
      state: say(toListAt(step.state, reply.file), 'good', 'renamed', renaming.name, reply.name),
    };
  },
};
