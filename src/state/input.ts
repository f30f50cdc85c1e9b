import { type KeyMap, mappedCap } from '../../common/key-map.ts';
import { idOf, type Key, type KeyHelp, LONGEST_PASTE } from '../../common/keys.ts';
import { edit, textOf, typeUpTo } from '../../common/line-editing.ts';
import type { Target } from '../../common/mouse.ts';
import { fitsIn } from '../../common/stage.ts';
import type { Input } from './actions.ts';
import { type Binding, type Controls, stepOf } from './controls.ts';
import { highlight, stepThrough } from './long-list.ts';
import { controlsOf, hasRoom } from './routes.ts';
import type { State } from './state.ts';
import { quit, type Step, say } from './steps.ts';

function actionFor({ bindings }: Controls, key: string): Binding['run'] {
  return bindings.find(({ keys }) => keys.includes(key))?.run;
}

/** The player's key map, or none at a prompt, where keys are text. */
export function keyMapOf(state: State): KeyMap {
  const { keys } = state.settings;
  return Object.keys(keys).length > 0 && controlsOf(state).prompt ? {} : keys;
}

/** What the key bar lists, with the keys that this player would press. */
export function keyBarOf(state: State): KeyHelp[] {
  const map = keyMapOf(state);
  return controlsOf(state).bindings.flatMap(({ help, keys }) => {
    if (!help) return [];
    const cap = mappedCap(map, help.cap, keys);
    return cap === '' ? [] : { ...help, cap };
  });
}

/** The text to send to the screen's menu or prompt for this key; `null` if the key is for the reducer. */
export function textForWidget(state: State, key: Key): string | null {
  if (!hasRoom(state)) return null;
  const controls = controlsOf(state);
  if (actionFor(controls, idOf(key))) return null;
  if (controls.prompt) return key.name === 'text' || key.name === 'enter' ? key.text : null;
  if (!controls.menu?.length) return null;
  if (key.name === 'text') return /^[jk1-9]$/.test(idOf(key)) ? idOf(key) : null;
  return /^(up|down|enter)$/.test(key.name) ? key.text : null;
}

function withLine(state: State, { prompt }: Controls, line: State['line']): State {
  return prompt?.edited?.({ ...state, line }) ?? { ...state, line };
}

/** Pasted text never acts as keys. At a prompt, each complete line is submitted. */
function paste(start: State, controls: Controls, text: string): Step {
  if (start.confirming) return start;
  if (!controls.prompt && !controls.paste) return say(start, 'plain', 'pasteIgnored');
  if (text.length > LONGEST_PASTE) return say(start, 'bad', 'pasteTooLong', LONGEST_PASTE);
  if (controls.paste) return controls.paste(text.replace(/\s/g, ' '));
  const whole = controls.prompt?.takeWhole?.(text);
  if (whole) return whole;
  const lines = text.split('\n');
  let state: Step = start;
  for (const [index, line] of lines.entries()) {
    const now = controlsOf(state);
    if (!now.prompt || state.effects || state.screen.kind !== start.screen.kind) break;
    if (line !== '') state = withLine(state, now, typeUpTo(state.line, state.line.before + line));
    if (index < lines.length - 1) state = controlsOf(state).prompt?.submit(textOf(state.line)) ?? state;
  }
  return state;
}

function press(state: State, controls: Controls, key: Key): Step {
  if (key.name === 'paste') return paste(state, controls, key.text);
  const run = actionFor(controls, idOf(key));
  if (run) return run(idOf(key));
  const line = controls.prompt && edit(state.line, key.name);
  if (line) return withLine(state, controls, line);
  if (key.name.startsWith('alt-')) return state;
  return controls.otherwise?.() ?? say(state, 'plain', 'unknownKey');
}

/** Presses a key for the mouse. It bypasses Ink's widgets, so their Enter and arrows are handled here. */
function pressKey(state: State, key: string): Step {
  const controls = controlsOf(state);
  const { menu, prompt } = controls;
  const run = actionFor(controls, key);
  if (run) return run(key);
  if (key === 'ctrl-c') return quit(state);
  if (key === 'enter') return prompt?.submit(textOf(state.line)) ?? menu?.select(state.highlighted) ?? state;
  return menu && (key === 'up' || key === 'down') ? stepThrough(state, menu.length, key) : state;
}

function click(state: State, { point, entry, key, rightKey }: Target, right: boolean): Step {
  const { menu, pointAt } = controlsOf(state);
  if (right && !rightKey) return state;
  if (entry !== undefined)
    return key ? pressKey({ ...state, highlighted: entry }, key) : (menu?.select(entry) ?? state);
  const pointed = point ? pointAt?.(point) : state;
  const onlyPicks = state.memo && !right && point?.tile !== undefined && point.line === undefined;
  const pressed = right ? rightKey : key;
  return pointed && pressed && !onlyPicks ? pressKey(pointed, pressed) : (pointed ?? state);
}

/** The wheel stops at the ends of a list, and never moves a board's cursor. */
function turnWheel(state: State, key: 'up' | 'down'): Step {
  const { menu, scrolls } = controlsOf(state);
  if (menu) return highlight(state, menu.length, state.highlighted + stepOf(key));
  if (state.helpPage !== null) return pressKey(state, key === 'up' ? 'left' : 'right');
  return scrolls ? pressKey(state, key) : state;
}

export function takeInput(previous: State, input: Input): Step {
  const name = input.type === 'key' ? input.key.name : undefined;
  if (name === 'ctrl-c') return quit(previous);
  if (name === 'ctrl-z') return { ...previous, effects: [{ type: 'suspend' }] };
  // In a window too small for this screen, only Escape works, and only if the games would fit.
  const escapes = name === 'escape' || (input.type === 'click' && input.target.key === 'escape');
  if (!hasRoom(previous) && !(escapes && fitsIn(previous.terminal))) return previous;
  if ((name === 'enter' || input.type === 'submit') && previous.openedByPaste)
    return say({ ...previous, openedByPaste: false, enterHeld: true }, 'plain', 'openedByPaste');
  if (name === 'enter' && previous.enterHeld) {
    // A task's message is its guidance, so don't replace it.
    const isTask = previous.screen.kind === 'boardTask' || previous.screen.kind === 'logTask';
    return isTask ? previous : say(previous, 'plain', 'enterHeld');
  }

  // Any input ends the animation.
  const state = { ...previous, animation: null, enterHeld: false, openedByPaste: false };
  const controls = controlsOf(state);
  switch (input.type) {
    case 'key':
      return press(state, controls, input.key);
    case 'highlight':
      return { ...state, highlighted: input.index, message: null };
    case 'select':
      return controls.menu?.select(input.index) ?? state;
    case 'enterTaken':
      // The widget has just handled this Enter, so keep any animation that it started.
      return { ...state, animation: previous.animation, enterHeld: controls.enterPlays === true };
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
