import type { Dice } from '../random.ts';
import { type GameRecord, playAll } from '../record.ts';
import { fail, ok, type Result } from '../result.ts';
import { addToTally, leadOf, type Match, matchOutcome, NO_ROUNDS, roundsOf, type Tally } from './match.ts';
import type { Move, Throw } from './moves.ts';
import { computerMove, MEMORY } from './opponents.ts';
import { rivalsHand } from './rivals.ts';

export interface MatchRefusal {
  readonly kind: 'matchOver';
}

type Setup = Omit<Match, 'tally' | 'history'>;

/** Each move is both hands of one round. `earlier` is the score of the rounds that are too old to be kept. */
export type MatchRecord = GameRecord<Setup & { readonly earlier?: Tally }, Throw>;

export function startMatch({ opponent, target, rival }: Setup): Match {
  return { opponent, target, ...(rival && { rival }), tally: NO_ROUNDS, history: [] };
}

/** Pairs the player's hand with the computer's, which is chosen without seeing it. */
export function throwAgainst(match: Match, player: Move, dice: Dice): Throw {
  const { opponent, rival, history } = match;
  const lead = leadOf(match);
  return {
    player,
    computer: rival ? rivalsHand(rival, history, lead, dice) : computerMove(opponent, history, dice, lead),
  };
}

export function withRound(match: Match, round: Throw): Match {
  return { ...match, tally: addToTally(match.tally, round), history: [...match.history, round].slice(-MEMORY) };
}

export function playMatch(match: Match, round: Throw): Result<Match, MatchRefusal> {
  return matchOutcome(match) ? fail({ kind: 'matchOver' }) : ok(withRound(match, round));
}

export function replayMatch({ setup, moves }: MatchRecord): Result<Match, MatchRefusal> {
  return playAll({ ...startMatch(setup), tally: setup.earlier ?? NO_ROUNDS }, moves, playMatch);
}

export function recordOfMatch({ tally, history, ...setup }: Match): MatchRecord {
  const kept = history.reduce(addToTally, NO_ROUNDS);
  const earlier = { won: tally.won - kept.won, lost: tally.lost - kept.lost, tied: tally.tied - kept.tied };
  return { setup: { ...setup, ...(roundsOf(earlier) > 0 && { earlier }) }, moves: history };
}
