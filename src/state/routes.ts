import { pagesThatFit } from '../../common/help-pages.ts';
import { CATALOGUES, type HelpTopic } from '../../common/messages/index.ts';
import { stageFor } from '../../common/stage.ts';
import { wrap } from '../../engines/lists.ts';
import { bind, type Controls, SIDEWAYS } from './controls.ts';
import { sessionControls } from './slices/assistant-session.ts';
import { dailyControls, gameCodeControls } from './slices/challenges.ts';
import { learnControls } from './slices/course.ts';
import { boardExerciseControls, toqueExerciseControls } from './slices/exercises.ts';
import { historyControls } from './slices/history.ts';
import { assistantMenuControls, mainMenuControls } from './slices/main-menu.ts';
import { playersControls } from './slices/players.ts';
import { puzzlesControls } from './slices/puzzles.ts';
import { analysingControls, retryControls } from './slices/retries.ts';
import { reviewControls } from './slices/reviews.ts';
import { rpslsControls, rpslsMenuControls } from './slices/rpsls.ts';
import { settingsControls } from './slices/settings.ts';
import { shareControls } from './slices/sharing.ts';
import { statisticsControls } from './slices/statistics.ts';
import { toqueControls, toqueMenuControls } from './slices/toque.ts';
import { toqueAssistantControls } from './slices/toque-assistant.ts';
import { voltorbControls } from './slices/voltorb.ts';
import { voltorbAssistantControls } from './slices/voltorb-assistant.ts';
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
    case 'voltorbReview':
    case 'toqueReview':
      return reviewControls(state, screen);
    case 'assistantMenu':
      return assistantMenuControls(state);
    case 'voltorbAssistant':
      return voltorbAssistantControls(state, screen);
    case 'assistantSession':
      return sessionControls(state, screen);
    case 'puzzles':
      return puzzlesControls(state, screen);
    case 'daily':
      return dailyControls(state, screen);
    case 'gameCode':
      return gameCodeControls(state);
    case 'history':
      return historyControls(state);
    case 'share':
      return shareControls(state, screen);
    case 'analysing':
      return analysingControls(state, screen);
    case 'boardRetry':
    case 'guessRetry':
      return retryControls(state, screen);
    case 'learn':
      return learnControls(state);
    case 'boardExercise':
      return boardExerciseControls(state, screen);
    case 'toqueExercise':
      return toqueExerciseControls(state, screen);
    case 'toqueAssistant':
      return toqueAssistantControls(state, screen);
    case 'statistics':
      return statisticsControls(state, screen);
    case 'toqueMenu':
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
  const pages = pagesThatFit(CATALOGUES[state.settings.language].help[topic], stageFor(state.terminal)).length;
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
