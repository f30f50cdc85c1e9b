import type { Dice } from '../random.ts';
import { type GameRecord, playAll } from '../record.ts';
import { fail, ok, type Result } from '../result.ts';
import { addToTally, type Format, leadOf, type Match, matchOutcome, NO_ROUNDS } from './match.ts';
import type { Move, Throw } from './moves.ts';
import { computerMove, MEMORY } from './opponents.ts';

export interface MatchRefusal {
  readonly code: 'matchOver';
}

/** A match's setup is its format, and each of its moves is both hands of one round. */
export type MatchRecord = GameRecord<Format, Throw>;

export function startMatch({ opponent, target }: Format): Match {
  return { opponent, target, tally: NO_ROUNDS, history: [] };
}

/** The player's hand with the computer's, which is chosen without seeing it. */
export function throwAgainst(match: Match, player: Move, dice: Dice): Throw {
  return { player, computer: computerMove(match.opponent, match.history, dice, leadOf(match)) };
}

export function playMatch(match: Match, round: Throw): Result<Match, MatchRefusal> {
  if (matchOutcome(match)) return fail({ code: 'matchOver' });
  return ok({ ...match, tally: addToTally(match.tally, round), history: [...match.history, round].slice(-MEMORY) });
}

export function replayMatch({ setup, moves }: MatchRecord): Result<Match, MatchRefusal> {
  return playAll(startMatch(setup), moves, playMatch);
}
