import { pagesThatFit } from '../../common/help-pages.ts';
import { CATALOGUES, type HelpTopic } from '../../common/messages/index.ts';
import { fitsIn, LEAST_SIZE, type Size, stageFor, USUAL_SIZE } from '../../common/stage.ts';
import { wrap } from '../../engines/lists.ts';
import type { Question } from './coach-protocol.ts';
import { bind, type Controls, ranked, SIDEWAYS } from './controls.ts';
import { followCoach, voltorbAssistantControls, voltorbAssistantQuestion } from './features/assistant/giravoltorb.ts';
import { sessionControls } from './features/assistant/session.ts';
import { toqueAssistantControls, toqueAssistantQuestion } from './features/assistant/toque-y-fama.ts';
import { dailyControls } from './features/daily-games.ts';
import { voltorbControls, voltorbQuestion } from './features/giravoltorb/keys.ts';
import { historyControls } from './features/history/list.ts';
import { analysingControls, analysisQuestion, gamesToRetry } from './features/history/retries.ts';
import { reviewControls, reviewQuestion } from './features/history/reviews.ts';
import { shareControls } from './features/history/sharing.ts';
import { learnControls } from './features/learn/course.ts';
import { guessQuestion, judgeGuess, taskControls } from './features/learn/tasks.ts';
import { assistantMenuControls, mainMenuControls } from './features/main-menu.ts';
import { newPlayerControls, playersControls, welcomeControls } from './features/players.ts';
import { gameCodeControls, puzzlesControls } from './features/puzzles.ts';
import { rpslsControls, rpslsMenuControls } from './features/rpsls/keys.ts';
import { settingsControls } from './features/settings.ts';
import { statisticsControls } from './features/statistics.ts';
import { secretToSendControls } from './features/toque-y-fama/duels.ts';
import { toqueControls, toqueMenuControls, toqueQuestion } from './features/toque-y-fama/keys.ts';
import type { Screen } from './screens.ts';
import type { State } from './state.ts';
import { profileOf } from './steps.ts';

/** What the reducer must know of one kind of screen. */
interface ScreenRules<Shown> {
  readonly controls: (state: State, screen: Shown) => Controls;
  /** The screen's question for the coach. When it changes, the old answer is dropped. */
  readonly question?: (state: State, screen: Shown) => Question | null;
  readonly onAnswer?: (state: State, screen: Shown) => State;
  /** The screen fits in `LEAST_SIZE`. The others need `USUAL_SIZE`. */
  readonly small?: true;
}

const anyAnalysis = (state: State): Question | null => analysisQuestion(profileOf(state).history);

export const SCREENS: { readonly [Kind in Screen['kind']]: ScreenRules<Extract<Screen, { kind: Kind }>> } = {
  welcome: { controls: welcomeControls, small: true },
  newPlayer: { controls: newPlayerControls, small: true },
  players: { controls: playersControls, small: true },
  main: { controls: mainMenuControls, small: true },
  settings: { controls: settingsControls, small: true },
  voltorb: { controls: voltorbControls, question: voltorbQuestion, small: true },
  toqueMenu: { controls: toqueMenuControls, small: true },
  secretToSend: { controls: secretToSendControls, small: true },
  toque: { controls: toqueControls, question: toqueQuestion, small: true },
  rpslsMenu: { controls: rpslsMenuControls, small: true },
  rpsls: { controls: rpslsControls, small: true },
  daily: { controls: dailyControls, small: true },
  puzzles: { controls: puzzlesControls, small: true },
  gameCode: { controls: gameCodeControls, small: true },
  share: { controls: shareControls, small: true },
  history: { controls: historyControls, question: anyAnalysis },
  voltorbReview: { controls: reviewControls, question: reviewQuestion },
  toqueReview: { controls: reviewControls, question: reviewQuestion },
  analysing: {
    controls: analysingControls,
    question: (state, { number }) => analysisQuestion(gamesToRetry(state, number)),
  },
  learn: { controls: learnControls },
  boardTask: { controls: taskControls },
  logTask: { controls: taskControls, question: guessQuestion, onAnswer: judgeGuess },
  assistantMenu: { controls: assistantMenuControls },
  voltorbAssistant: { controls: voltorbAssistantControls, question: voltorbAssistantQuestion, onAnswer: followCoach },
  assistantSession: { controls: sessionControls },
  toqueAssistant: { controls: toqueAssistantControls, question: toqueAssistantQuestion },
  statistics: { controls: statisticsControls, question: anyAnalysis },
};

export function rulesOf({ screen }: State): ScreenRules<Screen> {
  // The table pairs each kind with its own screen, which the types lose track of.
  return SCREENS[screen.kind] as ScreenRules<Screen>;
}

export function screenControls(state: State): Controls {
  return rulesOf(state).controls(state, state.screen);
}

export function sizeNeeded(state: State): Size {
  return rulesOf(state).small ? LEAST_SIZE : USUAL_SIZE;
}

export function hasRoom(state: State): boolean {
  return fitsIn(state.terminal, sizeNeeded(state));
}

function helpControls(state: State, topic: HelpTopic, page: number): Controls {
  const pages = pagesThatFit(CATALOGUES[state.settings.language].help[topic], stageFor(state.terminal)).length;
  const turn = (key: string): State => ({ ...state, helpPage: wrap(page + (SIDEWAYS[key] ?? 1), pages) });
  return {
    bindings: [
      ...(pages > 1 ? [bind([...Object.keys(SIDEWAYS), ' ', 'tab', 'enter'], '←→', 'page', turn)] : []),
      ranked(
        'pinned',
        bind(['escape', '?'], 'Esc', 'back', () => ({ ...state, helpPage: null })),
      ),
    ],
    otherwise: () => state,
  };
}

/**
 * The help's controls while it is open, or else the screen's with `?` added. A screen's last binding must be its way
 * out, because that one is pinned beside `?`.
 */
export function controlsOf(state: State): Controls {
  const controls = screenControls(state);
  const { topic, bindings } = controls;
  if (topic && state.helpPage !== null) return helpControls(state, topic, state.helpPage);
  const help = topic ? [bind(['?'], '?', 'help', () => ({ ...state, helpPage: 0 }))] : [];
  const [own, wayOut] = state.confirming ? [bindings, []] : [bindings.slice(0, -1), bindings.slice(-1)];
  return { ...controls, bindings: [...own, ...[...help, ...wayOut].map((binding) => ranked('pinned', binding))] };
}
