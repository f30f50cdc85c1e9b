import { type Outcome, rpsls, type Throw } from './moves.ts';
import type { Lead, Opponent } from './opponents.ts';
import { LEAD, type Rival } from './rivals.ts';

export const FREE_PLAY = 0;
/** The wins that end a match. */
export const TARGETS = [FREE_PLAY, 3, 5, 10] as const;
export type Target = (typeof TARGETS)[number];

export type Tally = Readonly<Record<Outcome, number>>;
export const NO_ROUNDS: Tally = { won: 0, lost: 0, tied: 0 };

export interface Format {
  readonly opponent: Opponent;
  readonly target: Target;
  /** On the ladder, which has rules of its own. The two fields above are then the default ones. */
  readonly rival?: Pick<Rival, 'name'>;
}

export const DEFAULT_FORMAT: Format = { opponent: 'random', target: FREE_PLAY };

export interface Match extends Format {
  readonly rival?: Rival;
  readonly tally: Tally;
  /** The latest rounds, oldest first. */
  readonly history: readonly Throw[];
}

export function roundsOf(tally: Tally): number {
  return tally.won + tally.lost + tally.tied;
}

export function addToTally(tally: Tally, { player, computer }: Throw): Tally {
  const outcome = rpsls(player, computer);
  return { ...tally, [outcome]: tally[outcome] + 1 };
}

export function lastRound({ history }: Match): Throw {
  return history[history.length - 1];
}

/** A match on the ladder is lost as soon as too few rounds are left to reach the lead. */
function ladderOutcome(tally: Tally, { rounds }: Rival): 'won' | 'lost' | null {
  const winsNeeded = LEAD - (tally.won - tally.lost);
  if (winsNeeded <= 0) return 'won';
  const roundsLeft = rounds - roundsOf(tally);
  return winsNeeded > roundsLeft ? 'lost' : null;
}

/** How the match ended for the player; `null` while it goes on. */
export function matchOutcome({ target, tally, rival }: Match): 'won' | 'lost' | null {
  if (rival) return ladderOutcome(tally, rival);
  if (target === FREE_PLAY || Math.max(tally.won, tally.lost) < target) return null;
  return tally.won > tally.lost ? 'won' : 'lost';
}

export function leadOf({ tally }: Match): Lead {
  return { rounds: roundsOf(tally), net: tally.lost - tally.won };
}
