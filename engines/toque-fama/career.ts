import { range } from '../lists.ts';
import type { Dice } from '../random.ts';
import { randomCode } from './codes.ts';
import { type Game, type Mode, otherSide, type Rival, resultOfGame, type Side, winnerOf } from './game.ts';
import type { GameSetup } from './play.ts';

/** The histogram's last bar holds this many attempts and more. */
export const HISTOGRAM_BARS = 12;

/** Everything that one player has in Toque y Fama. */
export interface ToqueCareer {
  /** One game can wait in each mode. */
  readonly games: Readonly<Partial<Record<Mode, Game>>>;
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
  games: {},
  nextStarter: 0,
  histogram: range(HISTOGRAM_BARS).map(() => 0),
  totalAttempts: 0,
  givenUp: 0,
  assisted: 0,
  duels: { easy: NO_DUELS, normal: NO_DUELS, master: NO_DUELS, friend: NO_DUELS },
};

/** The next game of a mode: a random secret, or a duel for the side whose turn it is to start. */
export function nextSetup({ nextStarter }: ToqueCareer, mode: Mode, dice: Dice): GameSetup {
  return mode === 'solo' ? { mode, secret: randomCode(dice) } : { mode, starter: nextStarter };
}

function keepGame(career: ToqueCareer, game: Game): ToqueCareer {
  const isNewDuel = game.mode !== 'solo' && !career.games[game.mode];
  const nextStarter = isNewDuel ? otherSide(game.starter) : career.nextStarter;
  return { ...career, nextStarter, games: { ...career.games, [game.mode]: game } };
}

/** Takes in a game as it now is: one in progress waits, and one that has ended is counted. */
export function enterGame(career: ToqueCareer, game: Game): ToqueCareer {
  const result = resultOfGame(game);
  if (!result) return keepGame(career, game);
  const { [game.mode]: _finished, ...games } = career.games;
  const closed = { ...career, games, assisted: career.assisted + (game.assisted ? 1 : 0) };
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

/** The game that waits in a mode, unless nobody has made a move in it. */
export function begunGame({ games }: ToqueCareer, mode: Mode): Game | undefined {
  const game = games[mode];
  const begun = game && (mode === 'solo' ? game.hunts[0].attempts > 0 : game.chosen.length + game.hunts.length > 0);
  return begun ? game : undefined;
}
