/** A short animation in progress. The state beneath it is already final; this only says how to draw it. */
export interface Animation {
  readonly kind: keyof typeof ANIMATION_FRAMES;
  readonly frame: number;
}

export const FRAME_MS = 40;
export const FLIP_FRAMES = 3;
const BLAST_FRAMES = 6;
/** Two for each column. The coins are counted meanwhile. */
const REVEAL_FRAMES = 10;

export const ANIMATION_FRAMES = {
  flip: FLIP_FRAMES,
  won: FLIP_FRAMES + REVEAL_FRAMES,
  lost: FLIP_FRAMES + BLAST_FRAMES + REVEAL_FRAMES,
  cashedOut: REVEAL_FRAMES,
  hands: 8,
};

/** How far the reveal that ends a round has come, from 0 to 1. */
export function revealProgress(animation: Animation | null): number {
  if (!animation) return 1;
  return Math.max(0, 1 - (ANIMATION_FRAMES[animation.kind] - animation.frame) / REVEAL_FRAMES);
}
