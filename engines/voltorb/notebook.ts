import { type Hint, LINES, TILES, type Value, VOLTORB } from './board.ts';
import type { Position } from './coach/position.ts';
import type { Standing } from './coach/worths.ts';
import { type NextLevel, nextLevel } from './levels.ts';
import { coinsFor, type Ending } from './round.ts';
import { isCleared, type Sight } from './sight.ts';

/** A session at the cartridge, with its present board as far as the player has copied it. */
export interface Notebook extends Standing {
  /** In the Coin Case, before this board. */
  readonly coins: number;
  readonly target: number | null;
  /** What the latest boards paid, oldest first. */
  readonly payouts: readonly number[];
  /** Five rows, then five columns; `null` until typed. */
  readonly hints: readonly (Hint | null)[];
  /** The tiles that turned up, in order. */
  readonly turned: readonly { readonly tile: number; readonly value: Value }[];
  readonly cashedOut: boolean;
}

export interface BoardResult {
  readonly ending: Ending;
  readonly banked: number;
  readonly next: NextLevel;
}

/** What the Game Corner's prizes usually cost. */
export const PRICES: readonly number[] = [2100, 3333, 6666, 9999, 10_000, 15_000];
/** The cartridge's Coin Case holds no more. */
export const COIN_CASE = 50_000;
export const PAYOUTS_KEPT = 10;

const BLANK_BOARD = { hints: LINES.map(() => null), turned: [], cashedOut: false };

export const NEW_NOTEBOOK: Notebook = { level: 1, streak: 0, coins: 0, target: null, payouts: [], ...BLANK_BOARD };

export function knownOf({ turned }: Notebook): Sight['known'] {
  return TILES.map((tile) => turned.find((entry) => entry.tile === tile)?.value ?? null);
}

/** `null` while a hint is missing. */
export function sightOfNotebook(notebook: Notebook): Sight | null {
  const hints = notebook.hints.filter((hint) => hint !== null);
  return hints.length === LINES.length ? { hints, known: knownOf(notebook) } : null;
}

/** The cartridge deals no foreign boards. */
export function positionOfNotebook(notebook: Notebook): Position | null {
  const sight = sightOfNotebook(notebook);
  return sight && { ...sight, level: notebook.level, streak: notebook.streak, foreign: false };
}

function numbersOf({ turned }: Notebook): Value[] {
  return turned.map(({ value }) => value).filter((value) => value !== VOLTORB);
}

export function coinsOnBoard(notebook: Notebook): number {
  return coinsFor(numbersOf(notebook));
}

/** `null` while the board goes on. */
export function resultOfBoard(notebook: Notebook): BoardResult | null {
  const sight = sightOfNotebook(notebook);
  if (!sight) return null;
  const flipped = numbersOf(notebook).length;
  const ending =
    flipped < notebook.turned.length ? 'lost' : isCleared(sight) ? 'won' : notebook.cashedOut && 'cashedOut';
  if (!ending) return null;
  const next = nextLevel({ level: notebook.level, ending, flipped }, notebook.streak);
  return { ending, banked: ending === 'lost' ? 0 : coinsOnBoard(notebook), next };
}

/** A blank board. One that has ended carries its coins, level and streak into it. */
export function nextBoard(notebook: Notebook): Notebook {
  const result = resultOfBoard(notebook);
  if (!result) return { ...notebook, ...BLANK_BOARD };
  const { banked, next } = result;
  const coins = Math.min(COIN_CASE, notebook.coins + banked);
  return {
    ...notebook,
    ...BLANK_BOARD,
    level: next.level,
    streak: next.streak,
    coins,
    payouts: [...notebook.payouts, banked].slice(-PAYOUTS_KEPT),
  };
}

/** Cashing out now would take the session to its target. */
export function reachesTarget(notebook: Notebook): boolean {
  const { coins, target } = notebook;
  return target !== null && coins < target && coins + coinsOnBoard(notebook) >= target;
}
