import { EMPTY_LINE } from '../../common/line-editing.ts';
import {
  GUESTS_ENTRIES,
  MAIN_ENTRIES,
  type MainEntry,
  WELCOME_ENTRIES,
  type WelcomeEntry,
} from '../../common/menus.ts';
import { CATALOGUES, type Messages, type Saying, type Tone } from '../../common/messages/index.ts';
import type { Settings } from '../../common/settings.ts';
import type { Days } from '../../engines/daily/dates.ts';
import { isOneOf } from '../../engines/lists.ts';
import type { Profile } from '../../engines/players/profile.ts';
import { type Dice, roll } from '../../engines/random.ts';
import type { StorageRequest } from './actions.ts';
import type { Next, Return, Screen, State, Step } from './state.ts';

/** What starts afresh on each screen. */
const FRESH_SCREEN = {
  highlighted: 0,
  line: EMPTY_LINE,
  message: null,
  explanation: null,
  confirming: null,
  pasting: null,
  helpPage: null,
  animation: null,
  enterHeld: false,
  openedByPaste: false,
} as const;

export function initialState(
  start: Pick<State, 'app' | 'settings' | 'terminal' | 'random' | 'notices' | keyof Days>,
  hasPlayers = false,
  lastPlayer: State['lastPlayer'] = null,
): State {
  const usualEntry = hasPlayers ? 'returning' : 'newPlayer';
  return {
    lastPlayer,
    clock: null,
    isPiped: false,
    guest: null,
    remembered: {},
    ...start,
    profile: null,
    file: null,
    listings: [],
    unsaved: null,
    question: null,
    answer: {},
    screen: { kind: 'welcome' },
    ...FRESH_SCREEN,
    highlighted: welcomeEntries({ lastPlayer }).indexOf(lastPlayer ? 'continueAs' : usualEntry),
  };
}

export function toStep(next: Next): Step {
  return 'screen' in next ? { state: next } : next;
}

export function requestStorage(state: State, request: StorageRequest): Step {
  return { state, effects: [{ type: 'storage', request }] };
}

export function withSettings(state: State, change: Partial<Settings>): Step {
  return requestStorage({ ...state, settings: { ...state.settings, ...change } }, { type: 'saveSettings', change });
}

export function quit(state: State): Step {
  return { state, effects: [{ type: 'quit' }], reply: [] };
}

export function say(state: State, tone: Tone, ...saying: Saying): State {
  return { ...state, message: { tone, saying } };
}

export function refuse(state: State, ...why: Saying): Step {
  return { state: say(state, 'bad', ...why), outcome: 'refused' };
}

export function confirm(state: State, onYes: (state: State) => Next, ...question: Saying): Step {
  const asking = { ...say(state, 'accent', ...question), confirming: { onYes } };
  // The question is all that a listener hears, whatever the command would tell otherwise.
  return { state: asking, reply: [asking.message] };
}

export function textsOf({ settings }: State): Messages {
  return CATALOGUES[settings.language];
}

/** The screen, after a step that stays on it. */
export function screenOf<Kind extends Screen['kind']>(
  { screen }: State,
  ...kinds: Kind[]
): Extract<Screen, { kind: Kind }> {
  if (!isOneOf(kinds, screen.kind)) throw new Error(`The ${screen.kind} screen is not ${kinds}.`);
  // The check above narrows the kind, which TypeScript doesn't carry over to the screen.
  return screen as Extract<Screen, { kind: Kind }>;
}

export function goTo(state: State, screen: Screen, highlighted = 0): State {
  return { ...state, ...FRESH_SCREEN, screen, highlighted, notices: [] };
}

export function here({ screen, highlighted, message }: State): Return {
  return { screen, highlighted, message };
}

export function goBack(state: State, { screen, highlighted, message }: Return): State {
  return { ...goTo(state, screen, highlighted), message };
}

/** The first screen's entries. Only a folder that has been played in has one to go on with. */
export function welcomeEntries({ lastPlayer }: Pick<State, 'lastPlayer'>): WelcomeEntry[] {
  return WELCOME_ENTRIES.filter((entry) => entry !== 'continueAs' || lastPlayer !== null);
}

export function toWelcome(state: State, from: WelcomeEntry): State {
  return goTo(state, { kind: 'welcome' }, welcomeEntries(state).indexOf(from));
}

export function mainEntries({ guest }: State): readonly MainEntry[] {
  return guest ? GUESTS_ENTRIES : MAIN_ENTRIES;
}

export function toMainMenu(state: State, from: MainEntry): State {
  return goTo(state, { kind: 'main' }, mainEntries(state).indexOf(from));
}

export function profileOf(state: State): Profile {
  if (!state.profile) throw new Error(`The ${state.screen.kind} screen needs an open player.`);
  return state.profile;
}

export function withProfile(state: State, change: Partial<Profile>): State {
  return { ...state, profile: { ...profileOf(state), ...change } };
}

export function remember(state: State, change: State['remembered']): State {
  return { ...state, remembered: { ...state.remembered, ...change } };
}

export function withDice<T>(state: State, use: (dice: Dice) => T): [T, State] {
  const [result, random] = roll(state.random, use);
  return [result, { ...state, random }];
}
