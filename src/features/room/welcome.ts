import type { WelcomeEntry } from '../../../common/menus.ts';
import { menuOf, type Option, on } from '../../core/commands.ts';
import type { Controls, State } from '../../core/state.ts';
import { goTo, quit, requestStorage, textsOf, welcomeEntries } from '../../core/steps.ts';
import { highlight } from '../../core/table.ts';
import { once, readEntries } from '../../core/voice.ts';
import { openNewPlayer, openPlayers } from './players.ts';
import { changeSetting } from './settings.ts';

const KEYS: Record<WelcomeEntry, string> = {
  newPlayer: '1',
  returning: '2',
  continueAs: 'c',
  language: '3',
  settings: '4',
  quit: '5',
};

export function welcomeControls(state: State): Controls {
  const { welcome, spoken } = textsOf(state);
  const { lastPlayer } = state;
  const runs: Record<WelcomeEntry, Option['run']> = {
    newPlayer: openNewPlayer,
    returning: (each) => openPlayers(each, false),
    continueAs: (each) => (lastPlayer ? requestStorage(each, { type: 'open', file: lastPlayer.file }) : each),
    language: (each) => changeSetting(each, 'language'),
    settings: (each) => goTo(each, { kind: 'settings' }),
    quit,
  };
  const entries = welcomeEntries(state);
  const optionOf = (name: WelcomeEntry): Option => ({
    ...(name === 'continueAs' ? { label: welcome.continueAs(lastPlayer?.name ?? '') } : welcome.entries[name]),
    key: KEYS[name],
    gapBefore: name === 'language',
    run: runs[name],
  });
  const menu = menuOf(entries.map(optionOf));
  return {
    title: welcome.title,
    question: welcome.question,
    topic: 'room',
    identity: state.settings.language,
    menu,
    commands: [on('settings', () => runs.settings(state)), on('quit', () => quit(state))],
    otherKey: (key) => key === 'escape' && highlight(state, menu, entries.indexOf('quit')),
    announce: () => [welcome.question, ...readEntries(state, menu), once(spoken.alsoAtWelcome, [spoken.alsoAtWelcome])],
  };
}
