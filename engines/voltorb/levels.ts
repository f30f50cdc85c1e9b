import { clamp } from '../lists.ts';
import { TOP_LEVEL } from './kinds.ts';
import type { Ending } from './round.ts';

export const STREAK_ROUNDS = 5;
export const STREAK_FLIPS = 8;
const STREAK_LEVEL = 5;
const HIGHEST_WITHOUT_STREAK = TOP_LEVEL - 1;

export type LevelReason = 'wonAtTop' | 'streak' | 'promoted' | 'needsStreak' | 'kept' | 'fewFlips' | 'leftTop';

export interface FinishedRound {
  readonly level: number;
  readonly ending: Ending;
  /** The numbers turned up, 1s included, the Voltorb not. */
  readonly flipped: number;
}

export interface NextLevel {
  readonly level: number;
  readonly reason: LevelReason;
  /** The rounds in a row, up to five, that ended with no Voltorb and at least eight flips. */
  readonly streak: number;
}

export function nextLevel({ level, ending, flipped }: FinishedRound, streakBefore: number): NextLevel {
  const streak = ending !== 'lost' && flipped >= STREAK_FLIPS ? Math.min(streakBefore + 1, STREAK_ROUNDS) : 0;
  const to = (next: number, reason: LevelReason): NextLevel => ({ level: next, reason, streak });

  if (ending === 'won' && level === TOP_LEVEL) return to(TOP_LEVEL, 'wonAtTop');
  if (level >= STREAK_LEVEL && streak === STREAK_ROUNDS) return to(TOP_LEVEL, 'streak');
  if (ending === 'won') return level === HIGHEST_WITHOUT_STREAK ? to(level, 'needsStreak') : to(level + 1, 'promoted');

  const next = clamp(Math.min(level, flipped), 1, HIGHEST_WITHOUT_STREAK);
  if (next === level) return to(next, 'kept');
  return to(next, flipped > next ? 'leftTop' : 'fewFlips');
}

/** How many more numbers a round must turn up to add to the streak. */
export function flipsForStreak(flipped: number): number {
  return Math.max(0, STREAK_FLIPS - flipped);
}

/** Whether to mention the streak. It pays off only from level 5, so the player is told of it from level 4. */
export function streakMatters(level: number): boolean {
  return level >= STREAK_LEVEL - 1;
}

/** The one time that cashing out earns more than counting the ways and playing on: when it opens the top level. */
export function opensTopLevel(level: number, flipped: number, streak: number): boolean {
  return level < TOP_LEVEL && nextLevel({ level, ending: 'cashedOut', flipped }, streak).level === TOP_LEVEL;
}
