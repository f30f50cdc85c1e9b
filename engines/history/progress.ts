import type { BoardLesson } from '../course/lessons.ts';
import { type DailyGame, isAssisted, rulesOf } from '../games.ts';
import { count, indexOfMax, sum } from '../lists.ts';
import type { Hunt } from '../toque-fama/hunt.ts';
import { MISTAKE_KINDS, type MistakeKind } from '../voltorb/coach/mistakes.ts';
import type { Finished, History } from './history.ts';

export const DRILL_FOR: Readonly<Record<MistakeKind, BoardLesson>> = {
  deadLine: 'deadLines',
  safeMissed: 'crossing',
  freeFlips: 'keepLevel',
  needlessRisk: 'bestGuess',
  badCashOut: 'cashOut',
  missedCashOut: 'cashOut',
  wonEarly: 'keepLevel',
};

/** A game with fewer decisions than this gets no accuracy, since the figure would mean little. */
const LEAST_DECISIONS = 3;

/** The first guess is not counted, since all first guesses are equally good. */
export function hasGuessesToJudge({ attempts }: Hunt): boolean {
  return attempts - 1 >= LEAST_DECISIONS;
}

/** `null` until the game is analysed, and for one with too few decisions. */
export function accuracyOf({ game, played, analysis }: Finished): number | null {
  return analysis && (rulesOf(game).judging?.decisions(played) ?? 0) >= LEAST_DECISIONS ? analysis.accuracy : null;
}

/** The accuracy of each game played without help, the oldest first. */
export function accuraciesIn(history: History, game: DailyGame): number[] {
  return history.flatMap((each) => (each.game === game && !isAssisted(each) ? (accuracyOf(each) ?? []) : []));
}

export function commonestMistake(history: History): { readonly kind: MistakeKind; readonly times: number } | null {
  const mistakes = history.flatMap(({ analysis }) => analysis?.mistakes ?? []);
  const times = MISTAKE_KINDS.map((kind) => count(mistakes, (each) => each === kind));
  return mistakes.length > 0 ? { kind: MISTAKE_KINDS[indexOfMax(times)], times: Math.max(...times) } : null;
}

/** The coins won and the coins deserved, over the analysed rounds that were played for coins. */
export function luckIn(history: History): { readonly rounds: number; readonly won: number; readonly deserved: number } {
  const rounds = history.flatMap(({ game, played, analysis }) =>
    typeof analysis?.deserved === 'number'
      ? { won: rulesOf(game).coinsWon?.(played) ?? 0, deserved: analysis.deserved }
      : [],
  );
  return {
    rounds: rounds.length,
    won: sum(rounds.map(({ won }) => won)),
    deserved: Math.max(0, Math.round(sum(rounds.map(({ deserved }) => deserved)))),
  };
}
