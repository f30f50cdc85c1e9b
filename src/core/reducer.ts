import { FRAME_MS } from '../../common/animation.ts';
import type { Answer } from '../../common/coach-protocol.ts';
import { withAnalysis } from '../../engines/history/history.ts';
import { ofKind } from '../../engines/players/prizes.ts';
import type { Action, Effect, StorageReply, Timer } from './actions.ts';
import { nextFrame } from './animating.ts';
import { withClock } from './clock.ts';
import { play } from './games.ts';
import { takeInput } from './input.ts';
import { afterAnswer, afterStorage, questionOf } from './screens.ts';
import type { Next, State, Step } from './state.ts';
import { goTo, profileOf, refuse, requestStorage, say, toStep, withProfile, withSettings } from './steps.ts';
import { told } from './voice.ts';

/** Longer than the pause that keyboards leave before a held key starts to repeat. */
const ENTER_HELD_MS = 700;
const RETRY_SAVE_MS = 2000;

function takeTimer(state: State, timer: Timer): Next {
  switch (timer) {
    case 'animation':
      return nextFrame(state);
    case 'enterHeld':
      return { ...state, enterHeld: false };
    case 'retrySave':
      return state.profile ? requestStorage(state, { type: 'save', profile: state.profile }) : state;
  }
}

function takeReply(state: State, reply: StorageReply): Next {
  switch (reply.type) {
    case 'opened': {
      const { profile, file, notices, unsaved } = reply;
      const lastPlayer = file === null ? null : { file, name: profile.name };
      const menu = goTo({ ...state, profile, file, unsaved, lastPlayer, listings: [] }, { kind: 'main' });
      const title = ofKind(profile.prizes.inUse, 'title');
      const hello = state.app.room ? say(menu, 'plain', 'hello', profile.name, title) : menu;
      const greeted = { ...hello, notices };
      const isLast = file === null || file === state.settings.lastPlayer;
      return told(isLast ? greeted : withSettings(greeted, { lastPlayer: file }), greeted.message);
    }
    case 'saved': {
      const { file, unsaved, notice } = reply;
      const notices = notice ? [notice, ...state.notices.filter(({ kind }) => kind !== notice.kind)] : state.notices;
      const saved = { ...state, file, unsaved, notices };
      // A listener hears of it among the warnings.
      return state.unsaved && !unsaved && !state.confirming ? told(say(saved, 'good', 'savingAgain')) : saved;
    }
    case 'closed':
      return reply.notice ? { ...state, notices: [reply.notice] } : state;
    case 'settingsNotSaved':
      return refuse(state, 'settingsNotSaved', reply.problem);
    case 'refused':
      return refuse(state, 'problem', reply.problem);
    case 'settingsLeftAlone':
      return refuse(state, 'notice', reply.notice);
    default:
      return afterStorage(state, state.screen, reply);
  }
}

/** An analysis goes into the history, whichever screen asked for it. */
function withAnswer(state: State, answer: Answer): State {
  const { question } = state;
  if (question?.kind !== 'analysis' || !answer.analysis) return { ...state, answer };
  return withProfile(
    { ...state, answer },
    { history: withAnalysis(profileOf(state).history, question.number, answer.analysis) },
  );
}

function route(state: State, action: Action): Next {
  switch (action.type) {
    case 'input':
      return takeInput(state, action.input);
    case 'storage':
      return takeReply(state, action.reply);
    case 'timer':
      return takeTimer(state, action.timer);
    case 'answer': {
      if (action.question !== state.question) return state;
      return afterAnswer(withAnswer(state, action.answer), state.screen);
    }
    case 'resize':
      return { ...state, terminal: action.terminal };
    case 'heard':
      return state.message ? { ...state, message: { ...state.message, isHeard: true } } : state;
    case 'newDay':
      return { ...state, ...action.days };
    case 'usualTheme':
      return { ...state, settings: { ...state.settings, theme: action.theme } };
    case 'openFragment':
      return { ...(state.app.room?.openFragment(state, action.fragment) ?? state), notices: state.notices };
    case 'openGame': {
      const opened = action.game === 'assistant' ? state.app.room?.openAssistant(state) : play(state, action.game);
      return { ...(opened ?? state), notices: state.notices };
    }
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

export function reduce(before: State, action: Action, now = 0): Step {
  const take = (state: State): Step => toStep(route(state, action));
  // Storage replies skip the clock. Otherwise the reply to the save made on suspending would restart it.
  const step = action.type === 'storage' ? take(before) : withClock(before, now, action.type === 'input', take);
  const question = questionOf(step.state, step.state.screen);
  const isSame = JSON.stringify(question) === JSON.stringify(before.question);
  const state = isSame ? step.state : { ...step.state, question, answer: {} };
  return { ...step, state, effects: [...consequences(before, state, action), ...(step.effects ?? [])] };
}
