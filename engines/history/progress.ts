import { coinsWon, type DailyGame, type GameName, type Played, rulesOf } from '../games.ts';
import { sum } from '../lists.ts';
import { type History, mistakesIn } from './history.ts';

/** Of some games together. */
export interface Accuracy {
  readonly decisions: number;
  readonly mistakes: number;
}

function decisionsIn<Name extends GameName>({ game, played }: Played<Name>): number {
  return rulesOf(game).judging?.decisions(played) ?? 0;
}

/** That of each analysed game that had a decision, the oldest first. */
export function accuraciesIn(history: History, game: DailyGame): Accuracy[] {
  return history.flatMap((each) => {
    const mistakes = mistakesIn(each);
    if (each.game !== game || mistakes === null) return [];
    // Even a flip in a safe line can be a mistake, if it wins too soon.
    const decisions = Math.max(decisionsIn(each), mistakes);
    return decisions > 0 ? { decisions, mistakes } : [];
  });
}

export function together(accuracies: readonly Accuracy[]): Accuracy {
  return {
    decisions: sum(accuracies.map(({ decisions }) => decisions)),
    mistakes: sum(accuracies.map(({ mistakes }) => mistakes)),
  };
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
