import type { Day } from '../daily/dates.ts';
import type { CountsToward } from '../players/ledgers.ts';
import type { Match } from '../rpsls/match.ts';
import type { Challenge } from '../sharing/game-codes.ts';
import type { Game } from '../toque-fama/game.ts';
import { isLogWhole } from '../toque-fama/hunt.ts';
import { recordOfGame, replayGame } from '../toque-fama/play.ts';
import { recordOfRound, replayRound } from '../voltorb/play.ts';
import type { Round } from '../voltorb/round.ts';
import type { Analysis, Blunder } from './analysis.ts';

export const GAMES_KEPT = 200;

export type Played =
  /** `streak` is the one with which the round was played. */
  | { readonly game: 'voltorb'; readonly played: Round; readonly streak: number }
  | { readonly game: 'toque'; readonly played: Game }
  | { readonly game: 'rpsls'; readonly played: Match };

export type Finished = Played & {
  /** Its place among all of the player's finished games, from 1. */
  readonly number: number;
  readonly day: Day;
  readonly countsToward: CountsToward;
  /** `null` until the coach has had time for it. */
  readonly analysis: Analysis | null;
};

/** The oldest first. */
export type History = readonly Finished[];

export function lastNumber(history: History): number {
  return history.at(-1)?.number ?? 0;
}

/** The game as its record gives it back, without marks or notes, so that it is the same in memory as on disk. */
function asRecorded(entry: Played): Played {
  if (entry.game === 'rpsls') return entry;
  if (entry.game === 'voltorb') {
    const round = replayRound(recordOfRound(entry.played));
    return round.ok ? { ...entry, played: round.value } : entry;
  }
  const game = isLogWhole(entry.played.hunts[0]) ? replayGame(recordOfGame(entry.played)) : null;
  return game?.ok ? { ...entry, played: game.value } : entry;
}

export function remember(history: History, played: Played, countsToward: CountsToward, day: Day): History {
  return [
    ...history,
    { ...asRecorded(played), number: lastNumber(history) + 1, day, countsToward, analysis: null },
  ].slice(-GAMES_KEPT);
}

export function withAnalysis(history: History, number: number, analysis: Analysis): History {
  return history.map((each) => (each.number === number ? { ...each, analysis } : each));
}

/** Whether it has decisions for the coach to judge. */
function isReviewable(finished: Played): boolean {
  if (finished.game === 'rpsls') return false;
  if (finished.game === 'voltorb') return finished.played.flips.length > 0 || finished.played.cashedOut;
  const [hunt] = finished.played.hunts;
  return hunt.attempts > 0 && isLogWhole(hunt);
}

export function unanalysed(history: History): History {
  return history.filter((each) => !each.analysis && isReviewable(each));
}

export function challengeOfRound({ board, level }: Round): Challenge {
  return { game: 'voltorb', board, level };
}

/** Of a duel, the secret that the player was after. */
export function challengeOfGame({ hunts }: Game): Challenge {
  return { game: 'toque', secret: hunts[0].secret };
}

/** A blunder, by its game and its step. */
export interface Retry {
  readonly number: number;
  readonly step: number;
}

const RETRIES_PER_SITTING = 5;

/** The worst positions not yet learnt. One that was missed comes back after those that have not been tried. */
export function retriesIn(history: History): Retry[] {
  return history
    .flatMap(({ number, analysis }) => analysis?.blunders.map((blunder) => ({ ...blunder, number })) ?? [])
    .filter(({ learnt }) => !learnt)
    .sort((one, other) => one.misses - other.misses || other.share - one.share)
    .slice(0, RETRIES_PER_SITTING)
    .map(({ number, step }) => ({ number, step }));
}

export function afterRetry(history: History, { number, step }: Retry, missed: boolean): History {
  const analysis = history.find((each) => each.number === number)?.analysis;
  const judged = (blunder: Blunder): Blunder =>
    blunder.step === step ? { ...blunder, learnt: !missed, misses: blunder.misses + Number(missed) } : blunder;
  return analysis ? withAnalysis(history, number, { ...analysis, blunders: analysis.blunders.map(judged) }) : history;
}
