import { CATALOGUES, type HelpTopic } from '../../components/messages/index.ts';
import { wrap } from '../../engines/lists.ts';
import { bind, type Controls, SIDEWAYS } from './controls.ts';
import { mainMenuControls } from './slices/main-menu.ts';
import { playersControls } from './slices/players.ts';
import { rpslsControls, rpslsMenuControls } from './slices/rpsls.ts';
import { settingsControls } from './slices/settings.ts';
import { toqueControls, toqueMenuControls } from './slices/toque.ts';
import { voltorbControls } from './slices/voltorb.ts';
import { newPlayerControls, welcomeControls } from './slices/welcome.ts';
import type { State } from './state.ts';

export function screenControls(state: State): Controls {
  const { screen } = state;
  switch (screen.kind) {
    case 'welcome':
      return welcomeControls(state);
    case 'newPlayer':
      return newPlayerControls(state);
    case 'players':
      return playersControls(state, screen);
    case 'main':
      return mainMenuControls(state);
    case 'settings':
      return settingsControls(state);
    case 'voltorb':
      return voltorbControls(state, screen);
    case 'toqueMenu':
    case 'toqueReview':
      return toqueMenuControls(state);
    case 'toque':
      return toqueControls(state, screen);
    case 'rpslsMenu':
      return rpslsMenuControls(state, screen);
    case 'rpsls':
      return rpslsControls(state, screen);
  }
}

function helpControls(state: State, topic: HelpTopic, page: number): Controls {
  const pages = CATALOGUES[state.settings.language].help[topic].length;
  const turn = (key: string): State => ({ ...state, helpPage: wrap(page + (SIDEWAYS[key] ?? 1), pages) });
  return {
    bindings: [
      ...(pages > 1 ? [bind([...Object.keys(SIDEWAYS), ' ', 'tab', 'enter'], '←→', 'page', turn)] : []),
      bind(['escape', '?'], 'Esc', 'back', () => ({ ...state, helpPage: null })),
    ],
    otherwise: () => state,
  };
}

/** The controls in force: the help's while it is open, else the screen's own with `?` before its last key. */
export function controlsOf(state: State): Controls {
  const controls = screenControls(state);
  if (!controls.topic) return controls;
  if (state.helpPage !== null) return helpControls(state, controls.topic, state.helpPage);
  const help = bind(['?'], '?', 'help', () => ({ ...state, helpPage: 0 }));
  return {
    ...controls,
    bindings: controls.bindings.toSpliced(state.confirming ? controls.bindings.length : -1, 0, help),
  };
}
