/** Times a game. The time is added at a move or on leaving, so nothing is saved while the player thinks. */

import { withTimeSpent } from '../../engines/players/ledgers.ts';
import type { Played } from '../../engines/players/played.ts';
import { resultOfGame } from '../../engines/toque-fama/game.ts';
import type { State } from './state.ts';
import type { Step } from './steps.ts';

/** The board or the game of Toque y Fama that is being played. */
export function gameOnShow({ screen }: State): Exclude<Played, { game: 'rpsls' }> | null {
  if (screen.kind === 'voltorb' && !screen.result)
    return { game: 'voltorb', played: screen.round, countsToward: screen.countsToward };
  if (screen.kind === 'toque' && !resultOfGame(screen.game))
    return { game: 'toque', played: screen.game, countsToward: screen.countsToward };
  return null;
}

/**
 * Runs `step` with the time until `now` added to the game. The addition is kept only if the step changes the profile,
 * pauses or leaves the game. Otherwise it would cause a save of its own.
 */
export function withClock(before: State, now: number, step: (state: State) => Step): Step {
  const { profile, clockSince } = before;
  const game = gameOnShow(before);
  const charged = profile && game && clockSince !== null ? withTimeSpent(profile, game, now - clockSince) : profile;
  const after = step({ ...before, profile: charged });
  const isPausing = after.effects?.some(({ type }) => type === 'quit' || type === 'suspend');
  if (isPausing || !gameOnShow(after)) return { ...after, clockSince: null };
  return after.profile === charged && clockSince !== null ? { ...after, profile } : { ...after, clockSince: now };
}
