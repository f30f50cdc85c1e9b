/** Times a game. The time is added at a move or on leaving, so nothing is saved while the player thinks. */

import type { DailyGame, Played } from '../../engines/games.ts';
import { withTimeSpent } from '../../engines/players/ledgers.ts';
import type { Profile } from '../../engines/players/profile.ts';
import { resultOfGame } from '../../engines/toque-fama/game.ts';
import type { State } from './state.ts';
import type { Step } from './steps.ts';

/** The board or the game of Toque y Fama that is being played. */
export function gameOnShow({ screen }: State): Played<DailyGame> | null {
  if (screen.kind === 'voltorb' && !screen.result)
    return { game: 'voltorb', played: screen.round, countsToward: screen.countsToward };
  if (screen.kind === 'toque' && !resultOfGame(screen.game))
    return { game: 'toque', played: screen.game, countsToward: screen.countsToward };
  return null;
}

/** The clock stops this long after the last key. */
const IDLE_MS = 2 * 60 * 1000;

function timeToAdd({ clock }: State, now: number): number {
  return clock ? Math.max(0, Math.min(now, clock.lastKey + IDLE_MS) - clock.since) : 0;
}

/** The profile with the time until `now` added to the game on show. */
export function profileAt(state: State, now: number): Profile | null {
  const { profile, clock, isPiped } = state;
  const game = gameOnShow(state);
  return profile && game && clock ? withTimeSpent(profile, game, timeToAdd(state, now), isPiped) : profile;
}

/**
 * Runs `step` with the time until `now` added to the game. The addition is kept only if the step changes the profile,
 * suspends or leaves the game. Otherwise it would cause a save of its own.
 */
export function withClock(before: State, now: number, isKey: boolean, step: (state: State) => Step): Step {
  const { profile, clock } = before;
  const charged = profileAt(before, now);
  const after = step({ ...before, profile: charged });
  if (after.effects?.some(({ type }) => type === 'suspend') || !gameOnShow(after)) return { ...after, clock: null };
  const lastKey = isKey || !clock ? now : clock.lastKey;
  if (after.profile !== charged || !clock) return { ...after, clock: { since: now, lastKey } };
  return { ...after, profile, clock: isKey ? { since: now - timeToAdd(before, now), lastKey } : clock };
}
