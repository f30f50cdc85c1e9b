import {
  ASSISTANT_ENTRIES,
  MAIN_ENTRIES,
  MAIN_KEYS,
  NUMBERED_MAIN_ENTRIES,
  type ShortcutName,
} from '../../../common/menus.ts';
import type { Challenge } from '../../../engines/games.ts';
import { inCareer } from '../../../engines/players/waiting.ts';
import type { MenuShortcut } from '../actions.ts';
import { bind, type Controls, confirmControls, MENU_BINDINGS } from '../controls.ts';
import { play } from '../opening.ts';
import type { State } from '../state.ts';
import {
  confirm,
  goTo,
  here,
  profileOf,
  quit,
  requestStorage,
  type Step,
  say,
  toMainMenu,
  toWelcome,
} from '../steps.ts';
import { openVoltorbAssistant } from './assistant/giravoltorb.ts';
import { openToqueAssistant } from './assistant/toque-y-fama.ts';
import { openDaily } from './daily-games.ts';
import { openReview } from './history/reviews.ts';
import { share } from './history/sharing.ts';
import { openLearn } from './learn/course.ts';
import { openPuzzles } from './puzzles.ts';
import { openRpslsMenu } from './rpsls/keys.ts';
import { openStatistics } from './statistics.ts';
import { openToqueMenu } from './toque-y-fama/keys.ts';

export function openShortcut(state: State, game: ShortcutName | Challenge): State {
  if (game === 'assistant') return openVoltorbAssistant(state);
  return play(state, typeof game === 'string' ? inCareer(game) : { kind: 'code', challenge: game });
}

export function takeShortcut(state: State, to: MenuShortcut): Step {
  const menu = toMainMenu(state, MAIN_ENTRIES[0]);
  if (typeof to === 'object') return play(menu, to, here(menu));
  const last = profileOf(state).history.at(-1);
  if (!last || last.game === 'rpsls') return state;
  return to === 'lastReview' ? openReview(menu, last) : share(menu, last);
}

function leave(state: State): Step {
  if (MAIN_ENTRIES[state.highlighted] === 'quit') return quit(state);
  const closed: State = { ...state, profile: null, file: null, unsaved: null, coach: 'off', boardCursor: 0 };
  return requestStorage(toWelcome(closed, 'returning'), { type: 'close', profile: state.profile });
}

function select(previous: State, index: number): Step {
  const state = { ...previous, highlighted: index };
  switch (MAIN_ENTRIES[index]) {
    case 'voltorb':
      return play(state, inCareer('voltorb'));
    case 'toque':
      return openToqueMenu(state);
    case 'rpsls':
      return openRpslsMenu(state);
    case 'daily':
      return openDaily(state, state.today);
    case 'history':
      return goTo(state, { kind: 'history' });
    case 'puzzles':
      return openPuzzles(state);
    case 'learn':
      return openLearn(state);
    case 'settings':
      return goTo(state, { kind: 'settings' });
    case 'changePlayer':
    case 'quit':
      return state.unsaved ? confirm(state, 'askLeaveUnsaved') : leave(state);
    case 'assistant':
      return goTo(state, { kind: 'assistantMenu' });
    case 'statistics':
      return openStatistics(state);
  }
}

export function mainMenuControls(state: State): Controls {
  if (state.confirming) return confirmControls(state, 'main', leave);
  return {
    topic: 'main',
    menu: { length: MAIN_ENTRIES.length, select: (index) => select(state, index) },
    bindings: [
      ...MENU_BINDINGS,
      ...MAIN_ENTRIES.map((entry, index) => ({ keys: [MAIN_KEYS[entry]], run: () => select(state, index) })),
      ...NUMBERED_MAIN_ENTRIES.map((entry, index) => ({
        keys: [String(index + 1)],
        run: () => select(state, MAIN_ENTRIES.indexOf(entry)),
      })),
      { keys: ['escape'], run: () => say(state, 'plain', 'atMainMenu') },
      bind([], 'Ctrl-C', 'quit'),
    ],
  };
}

export function assistantMenuControls(state: State): Controls {
  const open = { voltorb: openVoltorbAssistant, toque: openToqueAssistant };
  return {
    topic: 'assistantMenu',
    menu: { length: ASSISTANT_ENTRIES.length, select: (index) => open[ASSISTANT_ENTRIES[index]](state) },
    bindings: [...MENU_BINDINGS, bind(['escape'], 'Esc', 'back', () => toMainMenu(state, 'assistant'))],
  };
}
