import type { Mode, Side } from '../../engines/toque/game.ts';

/** Who plays a side of a duel. */
export function playerOf(mode: Mode, side: Side): 'you' | 'guest' | 'computer' {
  if (side === 0) return 'you';
  return mode === 'friend' ? 'guest' : 'computer';
}
