import { isOneOf, sum } from '../lists.ts';
import type { Helped } from '../record.ts';
import type { Digits, Length } from './digits.ts';
import { GUESSES_KEPT, type Hunt, isSolved } from './hunt.ts';

export const STRENGTHS = ['easy', 'normal', 'master'] as const;
export type Strength = (typeof STRENGTHS)[number];
export const RIVALS = [...STRENGTHS, 'friend'] as const;
export type Rival = (typeof RIVALS)[number];
export const MODES = ['solo', ...RIVALS] as const;
export type Mode = (typeof MODES)[number];

/** Side 0 is the player; side 1 is the rival. */
export const SIDES = [0, 1] as const;
export type Side = (typeof SIDES)[number];

export interface Game extends Helped {
  readonly mode: Mode;
  readonly length: Length;
  /** The secrets chosen so far while a duel is being set up, by their owner's side. Empty once it starts. */
  readonly chosen: readonly Digits[];
  /**
   * Indexed by the side that guesses. There is one in a solo game, two in a duel, and none while a duel is being set
   * up.
   */
  readonly hunts: readonly Hunt[];
  readonly starter: Side;
  /** The name of the other person in a duel of two, if they gave one. */
  readonly guest?: string;
  /** A solo game in which a guess must fit every earlier answer. */
  readonly strict?: true;
  /** The side whose turn it is has given up. */
  readonly givenUp?: true;
}

export interface GameResult {
  /** The side that found the secret or, with `gaveUp`, that stopped looking for it. */
  readonly side: Side;
  readonly gaveUp: boolean;
}

export function otherSide(side: Side): Side {
  return side === 0 ? 1 : 0;
}

export function isChoosing(game: Game): boolean {
  return game.hunts.length === 0;
}

/** Two people share the keyboard, so their secrets must not show. */
export function isChoosingHidden(game: Game): boolean {
  return game.mode === 'friend' && isChoosing(game);
}

/** The side that found its secret first. If both took as many guesses, that is the side that started. */
function finderOf({ hunts, starter }: Game): Side | undefined {
  const solved = [starter, otherSide(starter)].filter((side) => side < hunts.length && isSolved(hunts[side]));
  return solved.sort((one, other) => hunts[one].attempts - hunts[other].attempts).at(0);
}

/** The side that must choose a secret or guess next. Once a duel is won, it is the side that lost. */
export function turnOf(game: Game): Side {
  if (isChoosing(game)) return game.chosen.length === 0 ? 0 : 1;
  if (game.mode === 'solo') return 0;
  const finder = finderOf(game);
  if (finder !== undefined) return otherSide(finder);
  return sum(game.hunts.map((hunt) => hunt.attempts)) % 2 === 0 ? game.starter : otherSide(game.starter);
}

/** `null` while the game goes on. */
export function resultOfGame(game: Game): GameResult | null {
  const side = finderOf(game);
  if (side !== undefined) return { side, gaveUp: false };
  return game.givenUp ? { side: turnOf(game), gaveUp: true } : null;
}

/** The side that has lost a duel may still finish its own search, which changes no result. */
export function mayGoOn(game: Game): boolean {
  if (game.mode === 'solo' || game.givenUp || finderOf(game) === undefined) return false;
  const hunt = game.hunts[turnOf(game)];
  return !isSolved(hunt) && hunt.attempts < GUESSES_KEPT;
}

/** The guesses that a side had made when the game was decided. */
export function attemptsAtResult(game: Game, side: Side): number {
  const finder = finderOf(game);
  if (finder === undefined) return game.hunts[side].attempts;
  const { attempts } = game.hunts[finder];
  // If the starter found its secret, the other side had yet to make that turn's guess.
  return finder === game.starter && side !== finder ? attempts - 1 : attempts;
}

export function winnerOf({ side, gaveUp }: GameResult): Side {
  return gaveUp ? otherSide(side) : side;
}

export function isComputersTurn(game: Game): game is Game & { readonly mode: Strength } {
  return isOneOf(STRENGTHS, game.mode) && turnOf(game) === 1 && !resultOfGame(game);
}
