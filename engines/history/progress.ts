import type { BoardLesson } from '../course/lessons.ts';
import type { DailyGame } from '../daily/games.ts';
import { count, indexOfMax, sum } from '../lists.ts';
import { MISTAKE_KINDS, type MistakeKind } from '../voltorb/coach/mistakes.ts';
import { coinsOf, endingOf } from '../voltorb/round.ts';
import type { History } from './history.ts';

export const DRILL_FOR: Readonly<Record<MistakeKind, BoardLesson>> = {
  deadLine: 'deadLines',
  safeMissed: 'crossing',
  freeFlips: 'keepLevel',
  needlessRisk: 'bestGuess',
  badCashOut: 'cashOut',
};

/** Of the games played without help, the oldest first. */
export function accuraciesIn(history: History, game: DailyGame): number[] {
  return history.flatMap((each) =>
    each.game === game && !each.played.assisted && each.analysis ? [each.analysis.accuracy] : [],
  );
}

export function commonestMistake(history: History): { readonly kind: MistakeKind; readonly times: number } | null {
  const mistakes = history.flatMap(({ analysis }) => analysis?.mistakes ?? []);
  const times = MISTAKE_KINDS.map((kind) => count(mistakes, (each) => each === kind));
  return mistakes.length > 0 ? { kind: MISTAKE_KINDS[indexOfMax(times)], times: Math.max(...times) } : null;
}

/** Over the analysed rounds that were played for coins. */
export function luckIn(history: History): { readonly rounds: number; readonly won: number; readonly deserved: number } {
  const rounds = history.flatMap((each) =>
    each.game === 'voltorb' && typeof each.analysis?.deserved === 'number'
      ? [{ won: endingOf(each.played) === 'lost' ? 0 : coinsOf(each.played), deserved: each.analysis.deserved }]
      : [],
  );
  return {
    rounds: rounds.length,
    won: sum(rounds.map(({ won }) => won)),
    deserved: Math.max(0, Math.round(sum(rounds.map(({ deserved }) => deserved)))),
  };
}
