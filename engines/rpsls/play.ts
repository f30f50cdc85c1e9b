import type { Dice } from '../random.ts';
import { type GameRecord, playAll } from '../record.ts';
import { fail, ok, type Result } from '../result.ts';
import { addToTally, type Format, leadOf, type Match, matchOutcome, NO_ROUNDS, roundsOf, type Tally } from './match.ts';
import type { Move, Throw } from './moves.ts';
import { computerMove, MEMORY } from './opponents.ts';

export interface MatchRefusal {
  readonly kind: 'matchOver';
}

/** Each move is both hands of one round. `earlier` is the score of the rounds that are too old to be kept. */
export type MatchRecord = GameRecord<Format & { readonly earlier?: Tally }, Throw>;

export function startMatch({ opponent, target }: Format): Match {
  return { opponent, target, tally: NO_ROUNDS, history: [] };
}

/** Pairs the player's hand with the computer's, which is chosen without seeing it. */
export function throwAgainst(match: Match, player: Move, dice: Dice): Throw {
  return { player, computer: computerMove(match.opponent, match.history, dice, leadOf(match)) };
}

export function playMatch(match: Match, round: Throw): Result<Match, MatchRefusal> {
  if (matchOutcome(match)) return fail({ kind: 'matchOver' });
  return ok({ ...match, tally: addToTally(match.tally, round), history: [...match.history, round].slice(-MEMORY) });
}

export function replayMatch({ setup, moves }: MatchRecord): Result<Match, MatchRefusal> {
  return playAll({ ...startMatch(setup), tally: setup.earlier ?? NO_ROUNDS }, moves, playMatch);
}

export function recordOfMatch({ opponent, target, tally, history }: Match): MatchRecord {
  const kept = history.reduce(addToTally, NO_ROUNDS);
  const earlier = { won: tally.won - kept.won, lost: tally.lost - kept.lost, tied: tally.tied - kept.tied };
  return { setup: { opponent, target, ...(roundsOf(earlier) > 0 && { earlier }) }, moves: history };
}
