import { sum } from '../lists.ts';
import { addToTally, DEFAULT_FORMAT, lastRound, type Match, matchOutcome, NO_ROUNDS, type Tally } from './match.ts';
import { MOVES } from './moves.ts';
import { OPPONENTS, type Opponent } from './opponents.ts';
import { LADDER } from './rivals.ts';

export interface Score {
  readonly rounds: Tally;
  readonly matches: { readonly won: number; readonly lost: number };
}

export const SCORED = [...OPPONENTS, 'ladder'] as const;

/** Everything that one player has in Rock, paper, scissors, lizard, Spock. */
export interface RpslsCareer {
  /** The rounds won, lost and tied with each of the player's moves, against any opponent. */
  readonly hands: readonly Tally[];
  readonly matches: Score['matches'];
  /** Older saves named no opponent, so these may add up to less than the totals above. */
  readonly against: Readonly<Record<(typeof SCORED)[number], Score>>;
  /** How many rivals of the ladder have been beaten. The next one is open. */
  readonly beaten: number;
  /** The opponent last chosen in the menu. */
  readonly opponent: Opponent;
}

const NO_SCORE: Score = { rounds: NO_ROUNDS, matches: { won: 0, lost: 0 } };

export const NEW_RPSLS_CAREER: RpslsCareer = {
  hands: MOVES.map(() => NO_ROUNDS),
  matches: NO_SCORE.matches,
  against: { random: NO_SCORE, adaptive: NO_SCORE, ladder: NO_SCORE },
  beaten: 0,
  opponent: DEFAULT_FORMAT.opponent,
};

/** Counts the match's latest round, and the match if that has ended it. */
export function countRound(career: RpslsCareer, match: Match): RpslsCareer {
  const { hands, against } = career;
  const round = lastRound(match);
  const outcome = matchOutcome(match);
  const withMatch = (matches: Score['matches']): Score['matches'] =>
    outcome ? { ...matches, [outcome]: matches[outcome] + 1 } : matches;
  const scored = match.rival ? 'ladder' : match.opponent;
  const { rounds, matches } = against[scored];
  return {
    ...career,
    hands: hands.with(round.player, addToTally(hands[round.player], round)),
    matches: withMatch(career.matches),
    beaten: Math.max(career.beaten, rungWon(match)),
    against: { ...against, [scored]: { rounds: addToTally(rounds, round), matches: withMatch(matches) } },
  };
}

export function totalScore({ hands, matches }: RpslsCareer): Score {
  const total = (outcome: keyof Tally): number => sum(hands.map((tally) => tally[outcome]));
  return { rounds: { won: total('won'), lost: total('lost'), tied: total('tied') }, matches };
}

/** What was played before the opponent was recorded. */
export function unnamedScore(career: RpslsCareer): Score {
  const rest = (figure: (score: Score) => number): number =>
    Math.max(0, figure(totalScore(career)) - sum(SCORED.map((opponent) => figure(career.against[opponent]))));
  return {
    rounds: {
      won: rest(({ rounds }) => rounds.won),
      lost: rest(({ rounds }) => rounds.lost),
      tied: rest(({ rounds }) => rounds.tied),
    },
    matches: { won: rest(({ matches }) => matches.won), lost: rest(({ matches }) => matches.lost) },
  };
}

/** The rung of the ladder that the match has won, from 1; 0 for none. */
export function rungWon(match: Match): number {
  return match.rival && matchOutcome(match) === 'won' ? LADDER.indexOf(match.rival.name) + 1 : 0;
}
