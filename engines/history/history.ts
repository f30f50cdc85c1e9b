import type { Decision } from '../course/board-task.ts';
import type { Day } from '../daily/dates.ts';
import {
  type Challenge,
  type DailyGame,
  dealOf,
  type GameName,
  hasChallenges,
  keyOf,
  type Played,
  rulesOf,
} from '../games.ts';
import { positionOf } from '../voltorb/coach/position.ts';
import { study } from '../voltorb/coach/study.ts';
import { startRound } from '../voltorb/play.ts';
import type { Analysis, Blunder } from './analysis.ts';

export const GAMES_KEPT = 200;

export type Finished<Name = GameName> = Played<Name> & {
  /** The game's number among all of the player's finished games, from 1. */
  readonly number: number;
  readonly day: Day;
  /** The streak with which a round of the career was played; 0 for any other game. */
  readonly streak: number;
  /** `null` until the coach has had time for it. */
  readonly analysis: Analysis | null;
};

/** The oldest first. */
export type History = readonly Finished[];

export function lastNumber(history: History): number {
  return history.at(-1)?.number ?? 0;
}

/** Replays the game from its record, which drops its marks and notes, so that it is the same in memory as on disk. */
function asRecorded(entry: Played): Played {
  const { record, replay } = rulesOf(entry.game);
  const { setup, moves } = record(entry.played);
  return Object.assign({ ...entry }, { played: replay(setup, moves, entry.countsToward.kind) ?? entry.played });
}

export function remember(history: History, played: Played, streak: number, day: Day): History {
  return [...history, { ...asRecorded(played), number: lastNumber(history) + 1, day, streak, analysis: null }].slice(
    -GAMES_KEPT,
  );
}

/** Replaces the last game, for a duel whose loser has gone on guessing. Its analysis is dropped, to be done again. */
export function withLastGame(history: History, played: Played): History {
  return history.map((each, index) =>
    index === history.length - 1 ? { ...each, ...asRecorded(played), analysis: null } : each,
  );
}

export function withAnalysis(history: History, number: number, analysis: Analysis): History {
  return history.map((each) => (each.number === number ? { ...each, analysis } : each));
}

export function unanalysed(history: History): History {
  return history.filter(({ game, played, analysis }) => !analysis && rulesOf(game).judging?.isReviewable(played));
}

export function firstAttemptAt(history: History, challenge: Challenge): Finished<DailyGame> | undefined {
  return history.filter(hasChallenges).find((each) => dealOf(each) === keyOf(challenge));
}

/** Whether an analysis can be of this game. */
export function isAnalysisOf({ game, played }: Played, { blunders }: Analysis): boolean {
  return blunders.every((blunder) => rulesOf(game).judging?.couldHave(played, blunder));
}

/** Identifies a blunder by its game's number and its step. */
export interface Retry {
  readonly number: number;
  readonly step: number;
}

/** A series of blunders to retry. The player is at `index`. */
export interface RetryStep {
  readonly kind: 'retry';
  readonly retries: readonly Retry[];
  readonly index: number;
}

const RETRIES_AT_A_TIME = 5;

/** The worst blunders not yet learnt. Those that the player has retried and missed come after the others. */
export function retriesIn(history: History): Retry[] {
  return history
    .flatMap(({ number, analysis }) => analysis?.blunders.map((blunder) => ({ ...blunder, number })) ?? [])
    .filter(({ learnt }) => !learnt)
    .sort((one, other) => one.misses - other.misses || other.share - one.share)
    .slice(0, RETRIES_AT_A_TIME)
    .map(({ number, step }) => ({ number, step }));
}

export function afterRetry(history: History, { number, step }: Retry, missed: boolean): History {
  const analysis = history.find((each) => each.number === number)?.analysis;
  const judged = (blunder: Blunder): Blunder =>
    blunder.step === step ? { ...blunder, learnt: !missed, misses: blunder.misses + Number(missed) } : blunder;
  return analysis ? withAnalysis(history, number, { ...analysis, blunders: analysis.blunders.map(judged) }) : history;
}

/** The round as it stood before a blunder, as an exercise. `null` if no blunder was made at that step. */
export function exerciseAt({ played, streak, analysis }: Finished<'voltorb'>, step: number): Decision | null {
  const blunder = analysis?.blunders.find((each) => each.step === step);
  const later = played.flips.slice(step);
  const round = startRound({
    board: played.board,
    level: played.level,
    faceUp: played.faceUp.map((isUp, tile) => isUp && !later.includes(tile)),
  });
  const studied = study(positionOf(round, streak));
  if (!blunder || blunder.best === null || !studied.ok) return null;
  return {
    round,
    streak,
    task: { kind: 'choose', odds: studied.value.odds, best: blunder.best, passing: blunder.passing },
  };
}
