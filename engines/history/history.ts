import type { Day } from '../daily/dates.ts';
import {
  type Challenge,
  challengeKeyOf,
  type DailyGame,
  type GameName,
  hasChallenges,
  keyOf,
  type Played,
  rulesOf,
} from '../games.ts';
import type { Analysis } from './analysis.ts';

export const GAMES_KEPT = 200;

export type Finished<Name extends GameName = GameName> = Played<Name> & {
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
function asRecorded<Name extends GameName>(entry: Played<Name>): Played<Name> {
  const rules = rulesOf<Name>(entry.game);
  const { setup, moves } = rules.record(entry.played);
  return { ...entry, played: rules.replay(setup, moves, entry.countsToward.kind) ?? entry.played };
}

export function remember(history: History, played: Played, streak: number, day: Day): History {
  const finished = { ...asRecorded(played), number: lastNumber(history) + 1, day, streak, analysis: null };
  return [...history, finished].slice(-GAMES_KEPT);
}

/** Replaces the last game, for a duel whose loser has gone on guessing. Its analysis is dropped, to be done again. */
export function withLastGame(history: History, played: Played): History {
  return history.map((each, index) =>
    index === history.length - 1 ? { ...each, ...asRecorded(played), analysis: null } : each,
  );
}

/** A mistake that has been a puzzle is not given again, whatever a new analysis says of it. */
export function withAnalysis(history: History, number: number, analysis: Analysis): History {
  return history.map((each) => {
    if (each.number !== number) return each;
    const used = each.analysis?.blunders.filter(({ learnt }) => learnt) ?? [];
    const blunders = analysis.blunders.map((blunder) => used.find(({ step }) => step === blunder.step) ?? blunder);
    return { ...each, analysis: { ...analysis, blunders } };
  });
}

/** `null` until the coach has counted them. */
export function mistakesIn({ analysis }: Finished): number | null {
  return analysis?.mistakes ?? null;
}

function isReviewable<Name extends GameName>({ game, played }: Played<Name>): boolean {
  return rulesOf(game).judging?.isReviewable(played) ?? false;
}

export function unanalysed(history: History): History {
  return history.filter((each) => mistakesIn(each) === null && isReviewable(each));
}

export function firstAttemptAt(history: History, challenge: Challenge): Finished<DailyGame> | undefined {
  return history.filter(hasChallenges).find((each) => challengeKeyOf(each) === keyOf(challenge));
}

/** A blunder, by its game's number and its step. */
interface BlunderKey {
  readonly number: number;
  readonly step: number;
}

/** The latest blunder made by that day that has not been a puzzle yet. */
export function blunderBy(history: History, game: GameName, day: Day): BlunderKey | undefined {
  const games = history.filter((each) => each.game === game && each.day <= day);
  for (const { number, analysis } of games.toReversed()) {
    const blunder = analysis?.blunders.find(({ learnt }) => !learnt);
    if (blunder) return { number, step: blunder.step };
  }
  return undefined;
}

export function withBlunderUsed(history: History, { number, step }: BlunderKey): History {
  const analysis = history.find((each) => each.number === number)?.analysis;
  const blunders = analysis?.blunders.map((each) => (each.step === step ? { step, learnt: true } : each)) ?? [];
  return analysis ? withAnalysis(history, number, { ...analysis, blunders }) : history;
}
