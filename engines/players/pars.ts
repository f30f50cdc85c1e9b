/** Counting the secrets that a player has found on par, which some prizes ask for. */

import { hasWon, isAssisted, type Played } from '../games.ts';
import { parOf } from '../toque/master.ts';
import { MOST_PARS } from './prizes.ts';
import type { Profile } from './profile.ts';

/** The master never needs more. */
const HIGHEST_PAR = 8;

/** A game by code doesn't count, since its player may have chosen the secret. */
function isOnPar(entry: Played): boolean {
  if (entry.game !== 'toque' || entry.played.mode !== 'solo' || entry.countsToward.kind === 'code') return false;
  const [{ attempts, secret }] = entry.played.hunts;
  return hasWon(entry) === true && !isAssisted(entry) && attempts <= HIGHEST_PAR && attempts <= parOf(secret);
}

/** Counts a game that has just ended. */
export function withParOf(profile: Profile, entry: Played): Profile {
  const pars = profile.prizes.pars ?? 0;
  return pars < MOST_PARS && isOnPar(entry) ? { ...profile, prizes: { ...profile.prizes, pars: pars + 1 } } : profile;
}

/** Games from before they were counted are only in the history. A par is slow to work out, so this is done once. */
export function withParsOfHistory(profile: Profile): Profile {
  if (profile.prizes.pars !== null) return profile;
  return profile.history.reduce(withParOf, { ...profile, prizes: { ...profile.prizes, pars: 0 } });
}
