import { textOf } from '../../common/line-editing.ts';
import type { Target } from '../../common/mouse.ts';
import { stepOf } from './controls.ts';
import { highlight, stepThrough } from './long-list.ts';
import { controlsOf } from './routes.ts';
import type { State } from './state.ts';
import { quit, type Step } from './steps.ts';

/** A key of the table, or one that the menu or the prompt would have taken. */
function pressKey(state: State, key: string): Step {
  const { bindings, menu, prompt } = controlsOf(state);
  const run = bindings.find(({ keys }) => keys.includes(key))?.run;
  if (run) return run(key);
  if (key === 'ctrl-c') return quit(state);
  if (key === 'enter') return prompt?.submit(textOf(state.line)) ?? menu?.select(state.highlighted) ?? state;
  return menu && (key === 'up' || key === 'down') ? stepThrough(state, menu.length, key) : state;
}

export function click(state: State, { point, entry, key, rightKey }: Target, right: boolean): Step {
  const { menu, pointAt } = controlsOf(state);
  if (right && !rightKey) return state;
  if (entry !== undefined)
    return key ? pressKey({ ...state, highlighted: entry }, key) : (menu?.select(entry) ?? state);
  const pointed = point ? pointAt?.(point) : state;
  const onlyPicks = state.memo && !right && point?.tile !== undefined && point.line === undefined;
  const pressed = right ? rightKey : key;
  return pointed && pressed && !onlyPicks ? pressKey(pointed, pressed) : (pointed ?? state);
}

/** It stops at the ends of a list, and leaves a board's cursor alone. */
export function turnWheel(state: State, key: 'up' | 'down'): Step {
  const { menu, scrolls } = controlsOf(state);
  if (menu) return highlight(state, menu.length, state.highlighted + stepOf(key));
  if (state.helpPage !== null) return pressKey(state, key === 'up' ? 'left' : 'right');
  return scrolls ? pressKey(state, key) : state;
}
