import { type DailyGame, isAssisted, rulesOf } from '../games.ts';
import { sum } from '../lists.ts';
import type { Hunt } from '../toque/hunt.ts';
import type { Finished, History } from './history.ts';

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
