import { addToTally, lastRound, type Match, matchOutcome, NO_ROUNDS, type Tally } from './match.ts';
import { MOVES } from './moves.ts';

/** Everything that one player has in Rock, paper, scissors, lizard, Spock. */
export interface RpslsCareer {
  /** By the player's move. */
  readonly hands: readonly Tally[];
  readonly matches: { readonly won: number; readonly lost: number };
}

export const NEW_RPSLS_CAREER: RpslsCareer = {
  hands: MOVES.map(() => NO_ROUNDS),
  matches: { won: 0, lost: 0 },
};

/** Counts the match's latest round, and the match if that has ended it. */
export function countRound({ hands, matches }: RpslsCareer, match: Match): RpslsCareer {
  const round = lastRound(match);
  const outcome = matchOutcome(match);
  return {
    hands: hands.with(round.player, addToTally(hands[round.player], round)),
    matches: outcome ? { ...matches, [outcome]: matches[outcome] + 1 } : matches,
  };
}
