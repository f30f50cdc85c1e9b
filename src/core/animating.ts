/** A move is made and saved at once. The earlier state stays on screen while a tile turns or the fists shake. */

import { ANIMATION_FRAMES, type Animation, type AnimationKind } from '../../common/animation.ts';
import type { State } from './state.ts';

/** Plays the animations one after another. */
export function animate(state: State, [kind, ...next]: readonly AnimationKind[]): State {
  return { ...state, animation: kind && state.settings.animations ? { kind, frame: 0, next } : null };
}

/** Draws `before` during the animation, so that the move's result stays hidden until it ends. */
export function keepInSuspense(before: State, after: State, animation: Omit<Animation, 'frame'>): State {
  return after.settings.animations ? { ...after, animation: { ...animation, frame: 0, before } } : after;
}

export function nextFrame(state: State): State {
  const { animation } = state;
  if (!animation) return state;
  const frame = animation.frame + 1;
  return frame < ANIMATION_FRAMES[animation.kind]
    ? { ...state, animation: { ...animation, frame } }
    : animate(state, animation.next);
}

/** The state to draw. While a result is hidden, the window's size and disk problems still come from the real state. */
export function stateOnShow(state: State): State {
  const { animation, terminal, unsaved, notices } = state;
  return animation?.before ? { ...animation.before, animation, terminal, unsaved, notices } : state;
}
