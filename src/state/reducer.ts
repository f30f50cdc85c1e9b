import { FRAME_MS } from '../../common/animation.ts';
import type { Action, Effect, Timer } from './actions.ts';
import { nextFrame } from './animating.ts';
import { withClock } from './clock.ts';
import { keepAnalysis } from './features/history/retries.ts';
import { openShortcut, takeShortcut } from './features/main-menu.ts';
import { takeInput } from './input.ts';
import { rulesOf } from './routes.ts';
import type { State } from './state.ts';
import { requestStorage, type Step, withNotices } from './steps.ts';
import { takeReply } from './storage-replies.ts';

/** Longer than the pause that keyboards leave before a held key starts to repeat. */
const ENTER_HELD_MS = 700;
const RETRY_SAVE_MS = 2000;

function takeTimer(state: State, timer: Timer): Step {
  if (timer === 'enterHeld') return { ...state, enterHeld: false };
  if (timer === 'retrySave')
    return state.profile ? requestStorage(state, { type: 'save', profile: state.profile }) : state;
  return nextFrame(state);
}

function route(state: State, action: Action): Step {
  switch (action.type) {
    case 'input':
      return takeInput(state, action.input);
    case 'storage':
      return takeReply(state, action.reply);
    case 'timer':
      return takeTimer(state, action.timer);
    case 'answer': {
      if (action.question !== state.question) return state;
      const answered = { ...state, answer: action.answer };
      return keepAnalysis(rulesOf(state).onAnswer?.(answered, state.screen) ?? answered);
    }
    case 'resize':
      return { ...state, terminal: action.terminal };
    case 'lineTyped':
      return state;
    case 'newDay':
      return { ...state, ...action.days };
    case 'openGame':
      return withNotices(openShortcut(state, action.game), state.notices);
    case 'shortcut':
      return takeShortcut(state, action.to);
  }
}

/** Finds the effects by comparing the two states, so that no feature can forget to save. */
function consequences(before: State, after: State, action: Action): Effect[] {
  const effects: Effect[] = [];
  const setTimer = (timer: Timer, running: unknown, ms: number): void => {
    effects.push({ type: 'timer', timer, ms: running ? ms : null });
  };
  if (before.profile && after.profile && before.profile !== after.profile) {
    effects.push({ type: 'storage', request: { type: 'save', profile: after.profile } });
  }
  if (before.question !== after.question) effects.push({ type: 'ask', question: after.question });
  if (before.animation !== after.animation) setTimer('animation', after.animation, FRAME_MS);
  if (before.unsaved !== after.unsaved) setTimer('retrySave', after.unsaved, RETRY_SAVE_MS);
  if (action.type === 'input' && (before.enterHeld || after.enterHeld))
    setTimer('enterHeld', after.enterHeld, ENTER_HELD_MS);
  return effects;
}

export function reduce(before: State, action: Action, now = 0): [State, Effect[]] {
  const step = (state: State): Step => route(state, action);
  const isKey = action.type === 'input' || action.type === 'lineTyped';
  // Storage replies skip the clock. Otherwise the reply to the save made on suspending would restart it.
  const { effects = [], ...routed } = action.type === 'storage' ? step(before) : withClock(before, now, isKey, step);
  const question = rulesOf(routed).question?.(routed, routed.screen) ?? null;
  const after =
    JSON.stringify(question) === JSON.stringify(before.question) ? routed : { ...routed, question, answer: {} };
  return [after, [...consequences(before, after, action), ...effects]];
}
