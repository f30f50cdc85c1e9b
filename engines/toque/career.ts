import { range } from '../lists.ts';
import { LENGTHS, type Length, USUAL_LENGTH } from './digits.ts';
import { type Game, type GameResult, type Rival, resultOfGame, type Side, winnerOf } from './game.ts';
import { parOf } from './master.ts';

/** The histogram's last bar holds this many attempts and more. */
export const HISTOGRAM_BARS = 12;

/** The totals for the games of one length. */
export interface ToqueTotals {
  /** Solo games won, by attempts; index 0 is one attempt. */
  readonly histogram: readonly number[];
  readonly totalAttempts: number;
  /** Of the solo games won since par was kept: how many, the player's guesses and the master's. */
  readonly par: { readonly games: number; readonly own: number; readonly masters: number };
  readonly givenUp: number;
  readonly assisted: number;
  readonly duels: Readonly<Record<Rival, { readonly won: number; readonly lost: number }>>;
}

/** Everything that one player has in Toque y Fama. */
export interface ToqueCareer {
  /** The length chosen last in the game's menu. */
  readonly length: Length;
  /** The other person's name in the last duel of two people; empty if they gave none. */
  readonly guest: string;
  /** Whether new solo games are strict. */
  readonly strict: boolean;
  readonly nextStarter: Side;
  readonly totals: Readonly<Record<Length, ToqueTotals>>;
}

const NO_DUELS = { won: 0, lost: 0 };

export const NO_TOTALS: ToqueTotals = {
  histogram: range(HISTOGRAM_BARS).map(() => 0),
  totalAttempts: 0,
  par: { games: 0, own: 0, masters: 0 },
  givenUp: 0,
  assisted: 0,
  duels: { easy: NO_DUELS, normal: NO_DUELS, master: NO_DUELS, friend: NO_DUELS },
};

export const NEW_TOQUE_CAREER: ToqueCareer = {
  length: USUAL_LENGTH,
  guest: '',
  strict: false,
  nextStarter: 0,
  totals: Object.fromEntries(LENGTHS.map((length) => [length, NO_TOTALS])),
};

function withResult(before: ToqueTotals, game: Game, result: GameResult): ToqueTotals {
  const totals = { ...before, assisted: game.assisted ? before.assisted + 1 : before.assisted };
  const { duels, histogram } = totals;
  if (game.mode !== 'solo') {
    const outcome = winnerOf(result) === 0 ? 'won' : 'lost';
    const record = duels[game.mode];
    return { ...totals, duels: { ...duels, [game.mode]: { ...record, [outcome]: record[outcome] + 1 } } };
  }
  if (result.gaveUp) return { ...totals, givenUp: totals.givenUp + 1 };
  const { attempts, secret } = game.hunts[0];
  const { games, own, masters } = totals.par;
  const bar = Math.min(attempts, HISTOGRAM_BARS) - 1;
  return {
    ...totals,
    histogram: histogram.with(bar, histogram[bar] + 1),
    totalAttempts: totals.totalAttempts + attempts,
    par: { games: games + 1, own: own + attempts, masters: masters + parOf(secret) },
  };
}

/** Adds a finished game to the totals. A game in progress changes nothing. */
export function countGame(career: ToqueCareer, game: Game): ToqueCareer {
  const result = resultOfGame(game);
  if (!result) return career;
  const ofLength = withResult(career.totals[game.length], game, result);
  return { ...career, totals: { ...career.totals, [game.length]: ofLength } };
}
