import { WELCOME_ENTRIES } from '../../../common/menus.ts';
import { bind, type Controls, MENU_BINDINGS } from '../controls.ts';
import type { State } from '../state.ts';
import { goTo, quit, requestStorage, type Step } from '../steps.ts';
import { changeSetting } from './settings.ts';

export function openNewPlayer(state: State): Step {
  return requestStorage(goTo(state, { kind: 'newPlayer' }), { type: 'list', trash: false });
}

export function openPlayers(state: State, trash: boolean): Step {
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
    topic: 'general',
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
    bindings: [bind([], 'Enter', 'accept'), bind(['escape'], 'Esc', 'back', () => goTo(state, { kind: 'welcome' }))],
    otherwise: () => state,
  };
}
