import { idOf, type Key } from '../../common/keys.ts';
import { edit, textOf, typeUpTo } from '../../common/line-editing.ts';
import { fitsIn } from '../../common/stage.ts';
import type { Input } from './actions.ts';
import type { Controls } from './controls.ts';
import { click, turnWheel } from './mouse.ts';
import { controlsOf, hasRoom } from './routes.ts';
import type { State } from './state.ts';
import { quit, type Step, say } from './steps.ts';

/** Far more than any board; a longer paste is not read. */
const LONGEST_PASTE = 4096;

/** Pasted text is data, so none of it is a command. */
function actionFor({ bindings }: Controls, key: Key): ((key: string) => Step) | undefined {
  return key.pasted ? undefined : bindings.find(({ keys }) => keys.includes(idOf(key)))?.run;
}

/** What the screen's menu or prompt gets of the key; `null` if the key is for the reducer. */
export function textForWidget(state: State, key: Key): string | null {
  if (!hasRoom(state)) return null;
  const controls = controlsOf(state);
  if (actionFor(controls, key)) return null;
  if (controls.prompt) return key.name === 'text' || key.name === 'enter' ? key.text : null;
  if (!controls.menu?.length || key.pasted) return null;
  if (key.name === 'text') return /^[jk1-9]$/.test(idOf(key)) ? idOf(key) : null;
  return /^(up|down|enter)$/.test(key.name) ? key.text : null;
}

function withLine(state: State, { prompt }: Controls, line: State['line']): State {
  return prompt?.edited?.({ ...state, line }) ?? { ...state, line };
}

function takePasted(state: State, controls: Controls, key: Key): Step {
  // A tab goes into the line: it is space in a guess, and a name is refused for it instead of silently changed.
  if (controls.prompt)
    return key.name === 'tab' ? withLine(state, controls, typeUpTo(state.line, `${state.line.before}\t`)) : state;
  if (!controls.paste) {
    // A question or a result stays in view, as when more guesses are pasted than the game needed.
    return key.name === 'pasteEnd' || (state.message && state.message.tone !== 'plain')
      ? state
      : say(state, 'plain', 'pasteIgnored');
  }
  if (key.name === 'pasteEnd')
    return { ...controls.paste(state.pasting.length > LONGEST_PASTE ? '' : state.pasting), pasting: '' };
  return state.pasting.length > LONGEST_PASTE
    ? state
    : { ...state, pasting: state.pasting + (key.name === 'text' ? key.text : ' ') };
}

function press(state: State, controls: Controls, key: Key): Step {
  if (key.pasted) return takePasted(state, controls, key);
  const run = actionFor(controls, key);
  if (run) return run(idOf(key));
  const line = controls.prompt && edit(state.line, key.name);
  if (line) return withLine(state, controls, line);
  if (key.name.startsWith('alt-')) return state;
  return controls.otherwise?.(idOf(key)) ?? say(state, 'plain', 'unknownKey');
}

export function takeInput(previous: State, input: Input): Step {
  const name = input.type === 'key' && !input.key.pasted ? input.key.name : undefined;
  if (name === 'ctrl-c') return quit(previous);
  if (name === 'ctrl-z') return { ...previous, effects: [{ type: 'suspend' }] };
  // Escape leads out of a screen that needs more room than the games do.
  const escapes = name === 'escape' || (input.type === 'click' && input.target.key === 'escape');
  if (!hasRoom(previous) && !(escapes && fitsIn(previous.terminal))) return previous;
  if (name === 'enter' && previous.enterHeld) return say(previous, 'plain', 'enterHeld');

  // A key never waits for an animation: it ends it.
  const state = { ...previous, animation: null, enterHeld: false };
  const controls = controlsOf(state);
  switch (input.type) {
    case 'key':
      return press(state, controls, input.key);
    case 'highlight':
      return { ...state, highlighted: input.index, message: null };
    case 'select':
      return controls.menu?.select(input.index) ?? state;
    case 'enterTaken':
      return { ...state, enterHeld: controls.enterPlays === true };
    case 'type':
      return withLine(state, controls, typeUpTo(state.line, input.before));
    case 'click':
      return click(state, input.target, input.right);
    case 'wheel':
      return turnWheel(state, input.key);
    case 'submit':
      return controls.prompt?.submit(textOf(state.line)) ?? state;
  }
}
