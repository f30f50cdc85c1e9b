import { MAIN_ENTRIES, type MainEntry, WELCOME_ENTRIES } from '../../common/menus.ts';
import type { Saying, Tone } from '../../common/messages/index.ts';
import type { Profile } from '../../engines/players/profile.ts';
import { type Dice, roll } from '../../engines/random.ts';
import type { Effect, StorageRequest } from './actions.ts';
import type { Return, Screen } from './screens.ts';
import { FRESH_SCREEN, type State } from './state.ts';

/** What a feature returns: the next state, and any effects. Saving the profile needs none, as `reduce` adds it. */
export type Step = State & { readonly effects?: readonly Effect[] };

export function requestStorage(state: State, request: StorageRequest): Step {
  return { ...state, effects: [{ type: 'storage', request }] };
}

export function quit(state: State): Step {
  return { ...state, effects: [{ type: 'quit' }] };
}

export function say(state: State, tone: Tone, ...saying: Saying): State {
  return { ...state, message: { tone, saying } };
}

export function confirm(state: State, ...question: Saying): State {
  return { ...say(state, 'accent', ...question), confirming: true };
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

export function toWelcome(state: State, from: (typeof WELCOME_ENTRIES)[number]): State {
  return goTo(state, { kind: 'welcome' }, WELCOME_ENTRIES.indexOf(from));
}

export function toMainMenu(state: State, from: MainEntry): State {
  return goTo(state, { kind: 'main' }, MAIN_ENTRIES.indexOf(from));
}

export function profileOf(state: State): Profile {
  if (!state.profile) throw new Error(`The ${state.screen.kind} screen needs an open player.`);
  return state.profile;
}

export function withProfile(state: State, change: Partial<Profile>): State {
  return { ...state, profile: { ...profileOf(state), ...change } };
}

export function withDice<T>(state: State, use: (dice: Dice) => T): [T, State] {
  const [result, random] = roll(state.random, use);
  return [result, { ...state, random }];
}

/** Sets the notices from opening a player. A loss of data also becomes the message, which has room for details. */
export function withNotices(state: State, notices: State['notices']): State {
  const lost = notices.find(({ kind }) => kind === 'lost');
  return lost ? say({ ...state, notices }, 'bad', 'notice', lost) : { ...state, notices };
}
