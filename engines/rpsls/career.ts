import { addToTally, type Format, lastRound, type Match, matchOutcome, NO_ROUNDS, type Tally } from './match.ts';
import { MOVES } from './moves.ts';

/** Everything that one player has in Rock, paper, scissors, lizard, Spock. */
export interface RpslsCareer {
  /** One match can wait in each format. The one played last is last. */
  readonly waiting: readonly Match[];
  /** By the player's move. */
  readonly hands: readonly Tally[];
  readonly matches: { readonly won: number; readonly lost: number };
}

export const NEW_RPSLS_CAREER: RpslsCareer = {
  waiting: [],
  hands: MOVES.map(() => NO_ROUNDS),
  matches: { won: 0, lost: 0 },
};

export function waitingMatch(career: RpslsCareer, format: Format): Match | undefined {
  return career.waiting.find((match) => match.opponent === format.opponent && match.target === format.target);
}

function dropMatch(career: RpslsCareer, format: Format): RpslsCareer {
  return { ...career, waiting: career.waiting.filter((match) => match !== waitingMatch(career, format)) };
}

/** Takes in a match that has just had a round played, or that has been started over. */
export function enterMatch(career: RpslsCareer, match: Match): RpslsCareer {
  if (match.history.length === 0) return dropMatch(career, match);
  const round = lastRound(match);
  const outcome = matchOutcome(match);
  const { waiting, hands, matches } = dropMatch(career, match);
  return {
    waiting: outcome ? waiting : [...waiting, match],
    hands: hands.with(round.player, addToTally(hands[round.player], round)),
    matches: outcome ? { ...matches, [outcome]: matches[outcome] + 1 } : matches,
  };
}
