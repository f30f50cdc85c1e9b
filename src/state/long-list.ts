import { listRowsOn, stageFor } from '../../common/stage.ts';
import { clamp, wrap } from '../../engines/lists.ts';
import { type Binding, stepOf } from './controls.ts';
import type { State } from './state.ts';

const JUMPS: Readonly<Record<string, number>> = { pageUp: -10, pageDown: 10, home: -Infinity, end: Infinity };

export function highlight(state: State, length: number, index: number): State {
  return { ...state, highlighted: clamp(index, 0, length - 1), message: null };
}

export function stepThrough(state: State, length: number, key: string): State {
  return highlight(state, length, wrap(state.highlighted + stepOf(key), Math.max(1, length)));
}

export function pageBinding(state: State, length: number, keys = Object.keys(JUMPS)): Binding {
  return { keys, run: (key) => highlight(state, length, state.highlighted + JUMPS[key]) };
}

/** The menu widget moves only among the visible rows, so the reducer takes the arrows for a longer list. */
export function longListBindings(state: State, length: number): Binding[] {
  const isLong = length > listRowsOn(stageFor(state.terminal));
  return [
    { keys: isLong ? ['up', 'down', 'k', 'j'] : [], run: (key) => stepThrough(state, length, key) },
    pageBinding(state, length),
  ];
}
