import { range } from '../lists.ts';
import { type Game, type Rival, resultOfGame, type Side, winnerOf } from './game.ts';

/** The histogram's last bar holds this many attempts and more. */
export const HISTOGRAM_BARS = 12;

/** Everything that one player has in Toque y Fama. */
export interface ToqueCareer {
  readonly nextStarter: Side;
  /** Solo games won, by attempts; index 0 is one attempt. */
  readonly histogram: readonly number[];
  readonly totalAttempts: number;
  readonly givenUp: number;
  readonly assisted: number;
  readonly duels: Readonly<Record<Rival, { readonly won: number; readonly lost: number }>>;
}

const NO_DUELS = { won: 0, lost: 0 };

export const NEW_TOQUE_CAREER: ToqueCareer = {
  nextStarter: 0,
  histogram: range(HISTOGRAM_BARS).map(() => 0),
  totalAttempts: 0,
  givenUp: 0,
  assisted: 0,
  duels: { easy: NO_DUELS, normal: NO_DUELS, master: NO_DUELS, friend: NO_DUELS },
};

/** A game in progress changes nothing. */
export function countGame(career: ToqueCareer, game: Game): ToqueCareer {
  const result = resultOfGame(game);
  if (!result) return career;
  const closed = { ...career, assisted: career.assisted + (game.assisted ? 1 : 0) };
  if (game.mode !== 'solo') {
    const outcome = winnerOf(result) === 0 ? 'won' : 'lost';
    const record = career.duels[game.mode];
    return { ...closed, duels: { ...career.duels, [game.mode]: { ...record, [outcome]: record[outcome] + 1 } } };
  }
  if (result.gaveUp) return { ...closed, givenUp: career.givenUp + 1 };
  const { attempts } = game.hunts[0];
  const bar = Math.min(attempts, HISTOGRAM_BARS) - 1;
  return {
    ...closed,
    histogram: career.histogram.with(bar, career.histogram[bar] + 1),
    totalAttempts: career.totalAttempts + attempts,
  };
}
