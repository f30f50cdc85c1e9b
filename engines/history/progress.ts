import { coinsWon, type DailyGame, type GameName, isAssisted, type Played, rulesOf } from '../games.ts';
import { sum } from '../lists.ts';
import type { Hunt } from '../toque/hunt.ts';
import type { Finished, History } from './history.ts';

/** A game with fewer decisions than this gets no accuracy, since the figure would mean little. */
const LEAST_DECISIONS = 3;

/** The first guess is not counted, since all first guesses are equally good. */
export function hasGuessesToJudge({ attempts }: Hunt): boolean {
  return attempts - 1 >= LEAST_DECISIONS;
}

function decisionsIn<Name extends GameName>({ game, played }: Played<Name>): number {
  return rulesOf(game).judging?.decisions(played) ?? 0;
}

/** `null` until the game is analysed, and for one with too few decisions. */
export function accuracyOf(finished: Finished): number | null {
  return finished.analysis && decisionsIn(finished) >= LEAST_DECISIONS ? finished.analysis.accuracy : null;
}

/** The accuracy of each game played without help, the oldest first. */
export function accuraciesIn(history: History, game: DailyGame): number[] {
  const unaided = history.filter((each) => each.game === game && !isAssisted(each));
  return unaided.map(accuracyOf).filter((accuracy) => accuracy !== null);
}

/** The coins won and the coins deserved, over the analysed rounds that were played for coins. */
export function luckIn(history: History): { readonly rounds: number; readonly won: number; readonly deserved: number } {
  const rounds = history.flatMap((each) => {
    const deserved = each.analysis?.deserved ?? null;
    return deserved === null ? [] : { won: coinsWon(each) ?? 0, deserved };
  });
  return {
    rounds: rounds.length,
    won: sum(rounds.map(({ won }) => won)),
    deserved: Math.max(0, Math.round(sum(rounds.map(({ deserved }) => deserved)))),
  };
}
