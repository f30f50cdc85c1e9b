/** Times a game. The time is added at a move or on leaving, so nothing is saved while the player thinks. */

import { withTimeSpent } from '../../engines/players/ledgers.ts';
import type { Profile } from '../../engines/players/profile.ts';
import { unfinishedGame } from './screens.ts';
import type { State, Step } from './state.ts';

/** The clock stops this long after the last key. */
const IDLE_MS = 2 * 60 * 1000;

function timeToAdd({ clock }: State, now: number): number {
  return clock ? Math.max(0, Math.min(now, clock.lastKey + IDLE_MS) - clock.since) : 0;
}

/** The profile with the time until `now` added to the game on show. */
export function profileAt(state: State, now: number): Profile | null {
  const { profile, clock, isPiped } = state;
  const game = unfinishedGame(state);
  return profile && game && clock ? withTimeSpent(profile, game, timeToAdd(state, now), isPiped) : profile;
}

/**
 * Runs `step` with the time until `now` added to the game. The addition is kept only if the step changes the profile,
 * suspends or leaves the game. Otherwise it would cause a save of its own.
 */
export function withClock(before: State, now: number, isInput: boolean, step: (state: State) => Step): Step {
  const { profile, clock } = before;
  const charged = profileAt(before, now);
  const taken = step(charged === profile ? before : { ...before, profile: charged });
  const { state: after, effects } = taken;
  const ending = (change: Partial<State>): Step => ({ ...taken, state: { ...after, ...change } });

  const isStopped = effects?.some(({ type }) => type === 'suspend') || !unfinishedGame(after);
  if (isStopped) return ending({ clock: null });
  if (!clock) return ending({ clock: { since: now, lastKey: now } });
  const keepsTime = after.profile !== charged;
  if (keepsTime) return ending({ clock: { since: now, lastKey: isInput ? now : clock.lastKey } });
  if (!isInput) return ending({ profile, clock });
  // The time that is still to be added is carried over, without any idle part of it.
  return ending({ profile, clock: { since: now - timeToAdd(before, now), lastKey: now } });
}
