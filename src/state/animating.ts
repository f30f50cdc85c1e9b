/** A move is made and saved at once. While its tile turns or its fists shake, the screen is that of the state before it. */

import { ANIMATION_FRAMES, type Animation, type AnimationKind } from '../../common/animation.ts';
import type { State } from './state.ts';

/** Plays the animations one after another. */
export function animate(state: State, [kind, ...next]: readonly AnimationKind[]): State {
  return { ...state, animation: kind && state.settings.animations ? { kind, frame: 0, next } : null };
}

/** Plays an animation over `before`, so that nothing tells of `after` until it is over. */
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

/** The state to draw. Only the window and the disk can have news while a move is in suspense. */
export function stateOnShow(state: State): State {
  const { animation, terminal, unsaved, notices } = state;
  return animation?.before ? { ...animation.before, animation, terminal, unsaved, notices } : state;
}
