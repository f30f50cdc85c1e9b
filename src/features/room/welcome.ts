import { WELCOME_ENTRIES } from '../../../common/menus.ts';
import { menuOf, type Option, on } from '../../core/commands.ts';
import type { Controls, State } from '../../core/state.ts';
import { goTo, quit, textsOf } from '../../core/steps.ts';
import { highlight } from '../../core/table.ts';
import { once, readEntries } from '../../core/voice.ts';
import { openNewPlayer, openPlayers } from './players.ts';
import { changeSetting } from './settings.ts';

export function welcomeControls(state: State): Controls {
  const { welcome, spoken } = textsOf(state);
  const runs: Record<(typeof WELCOME_ENTRIES)[number], Option['run']> = {
    newPlayer: openNewPlayer,
    returning: (each) => openPlayers(each, false),
    language: (each) => changeSetting(each, 'language'),
    settings: (each) => goTo(each, { kind: 'settings' }),
    quit,
  };
  const menu = menuOf(
    WELCOME_ENTRIES.map((name) => ({ ...welcome.entries[name], gapBefore: name === 'language', run: runs[name] })),
  );
  return {
    title: welcome.title,
    question: welcome.question,
    topic: 'room',
    identity: state.settings.language,
    menu,
    commands: [on('settings', () => runs.settings(state)), on('quit', () => quit(state))],
    otherKey: (key) => key === 'escape' && highlight(state, menu, WELCOME_ENTRIES.indexOf('quit')),
    announce: () => [welcome.question, ...readEntries(state, menu), once(spoken.alsoAtWelcome, [spoken.alsoAtWelcome])],
  };
}
