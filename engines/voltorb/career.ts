import { LEVELS } from './kinds.ts';
import { type NextLevel, nextLevel } from './levels.ts';
import { coinsOf, type Ending, endingOf, numbersFlipped, type Round } from './round.ts';

export interface Totals {
  readonly coins: number;
  readonly played: number;
  readonly won: number;
  readonly record: number;
  readonly highestLevel: number;
}

export interface VoltorbStats {
  /** Level 1 first. */
  readonly byLevel: readonly { readonly played: number; readonly won: number }[];
  readonly assisted: number;
  /**
   * The coins banked with help, and the rounds that they came from. Those may be fewer than `assisted`, since early
   * saves didn't count these coins.
   */
  readonly assistedCoins: { readonly coins: number; readonly rounds: number };
  /** The coins banked in the latest rounds, oldest first. */
  readonly recentCoins: readonly number[];
}

/** Everything that one player has in Giravoltorb. */
export interface Career {
  readonly totals: Totals;
  readonly level: number;
  readonly streak: number;
  readonly round: Round | null;
  readonly stats: VoltorbStats;
}

export interface RoundResult {
  readonly round: Round;
  readonly ending: Ending;
  readonly banked: number;
  /** The streak with which the round was played. */
  readonly streak: number;
  readonly next: NextLevel;
}

export const RECENT_ROUNDS = 36;

export const NEW_CAREER: Career = {
  totals: { coins: 0, played: 0, won: 0, record: 0, highestLevel: 1 },
  level: 1,
  streak: 0,
  round: null,
  stats: {
    byLevel: LEVELS.map(() => ({ played: 0, won: 0 })),
    assisted: 0,
    assistedCoins: { coins: 0, rounds: 0 },
    recentCoins: [],
  },
};

/** Stops at the largest exact integer, since a save with a larger number would not open again. */
function add(total: number, more: number): number {
  return Math.min(total + more, Number.MAX_SAFE_INTEGER);
}

export function resultOf(round: Round, ending: Ending, streak: number): RoundResult {
  const next = nextLevel({ level: round.level, ending, flipped: numbersFlipped(round).length }, streak);
  return { round, ending, streak, banked: ending === 'lost' ? 0 : coinsOf(round), next };
}

/** A player's first coins have nothing to beat. */
export function beatsRecord({ record }: Totals, { banked }: RoundResult): boolean {
  return record > 0 && banked > record;
}

export function bank({ totals, stats }: Career, { round, ending, banked, next }: RoundResult): Career {
  const wins = ending === 'won' ? 1 : 0;
  const atLevel = stats.byLevel[round.level - 1];
  return {
    totals: {
      coins: add(totals.coins, banked),
      played: add(totals.played, 1),
      won: add(totals.won, wins),
      record: Math.max(totals.record, banked),
      highestLevel: Math.max(totals.highestLevel, next.level),
    },
    level: next.level,
    streak: next.streak,
    round: null,
    stats: {
      byLevel: stats.byLevel.with(round.level - 1, { played: atLevel.played + 1, won: atLevel.won + wins }),
      assisted: stats.assisted + (round.assisted ? 1 : 0),
      assistedCoins: round.assisted
        ? { coins: add(stats.assistedCoins.coins, banked), rounds: stats.assistedCoins.rounds + 1 }
        : stats.assistedCoins,
      recentCoins: [...stats.recentCoins, banked].slice(-RECENT_ROUNDS),
    },
  };
}

/** Updates the career after a move: a round in progress is kept, and a finished one is banked. */
export function enterRound(career: Career, round: Round): Career {
  const ending = endingOf(round);
  return ending ? bank(career, resultOf(round, ending, career.streak)) : { ...career, round };
}
