import { idOf, type Key } from '../../common/keys.ts';
import { edit, textOf, typeUpTo } from '../../common/line-editing.ts';
import { fitsIn } from '../../common/stage.ts';
import type { Input } from './actions.ts';
import type { Controls } from './controls.ts';
import { controlsOf } from './routes.ts';
import type { State } from './state.ts';
import { quit, type Step, say } from './steps.ts';

function actionFor({ bindings }: Controls, key: Key): ((key: string) => Step) | undefined {
  return bindings.find(({ keys }) => keys.includes(idOf(key)))?.run;
}

/** What the screen's menu or prompt gets of the key; `null` if the key is for the reducer. */
export function textForWidget(state: State, key: Key): string | null {
  if (!fitsIn(state.terminal)) return null;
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

function press(state: State, controls: Controls, key: Key): Step {
  if (key.pasted && !controls.prompt && !controls.takesPaste) {
    // A question or a result stays in view, as when more guesses are pasted than the game needed.
    return state.message && state.message.tone !== 'plain' ? state : say(state, 'plain', 'pasteIgnored');
  }
  const run = actionFor(controls, key);
  if (run) return run(idOf(key));
  const line = controls.prompt && edit(state.line, key.name);
  if (line) return withLine(state, controls, line);
  return controls.otherwise?.(idOf(key)) ?? say(state, 'plain', 'unknownKey');
}

export function takeInput(previous: State, input: Input): Step {
  const name = input.type === 'key' ? input.key.name : undefined;
  if (name === 'ctrl-c') return quit(previous);
  if (name === 'ctrl-z') return { ...previous, effects: [{ type: 'suspend' }] };
  if (!fitsIn(previous.terminal)) return previous;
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
    case 'submit':
      return controls.prompt?.submit(textOf(state.line)) ?? state;
  }
}
