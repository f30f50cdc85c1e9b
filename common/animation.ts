import type { Value } from '../engines/voltorb/board.ts';

export const FRAME_MS = 40;
/** The share of its width that a turning tile has in each frame. It is face up from the third. */
export const TURNING_WIDTHS = [0.6, 0.15, 0.6, 1];
/** A tile with Voltorbs in both its row and its column trembles before it turns, whatever it hides. */
const TREMBLING_FRAMES = 6;

export const ANIMATION_FRAMES = {
  flip: TURNING_WIDTHS.length,
  riskyFlip: TREMBLING_FRAMES + TURNING_WIDTHS.length,
  hands: 8,
  blast: 6,
  /** Two frames for each column. The coins count up meanwhile. */
  reveal: 10,
  cleared: 26,
  record: 16,
  newLevel: 18,
  topLevel: 22,
  /** A pause to see the last hands before the victory covers them. */
  lastHands: 12,
  /** A secret found, or a match won. */
  victory: 30,
  /** A prize bought or claimed. */
  prize: 36,
  /** Nothing moves. Most puzzles are made within it, so the screen that waits for them isn't seen to flash. */
  dealing: 6,
};

export type AnimationKind = keyof typeof ANIMATION_FRAMES;

interface TurningTile {
  readonly tile: number;
  readonly value: Value;
}

/** A short animation in progress. The state beneath it is already final; this only says how to draw it. */
export interface Animation {
  readonly kind: AnimationKind;
  readonly frame: number;
  /** The animations to play next, in order. */
  readonly next: readonly AnimationKind[];
  readonly turning?: readonly TurningTile[];
}

/** How far the reveal that ends a round has come, from 0 to 1. */
export function revealProgress(animation: Animation | null): number {
  if (animation?.kind === 'reveal') return animation.frame / ANIMATION_FRAMES.reveal;
  return animation?.next.includes('reveal') ? 0 : 1;
}
