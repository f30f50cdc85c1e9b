import { isOneOf, sum } from '../lists.ts';
import type { Digits, Length } from './digits.ts';
import { type Hunt, isSolved } from './hunt.ts';

const STRENGTHS = ['easy', 'normal', 'master'] as const;
export type Strength = (typeof STRENGTHS)[number];
export const RIVALS = [...STRENGTHS, 'friend'] as const;
export type Rival = (typeof RIVALS)[number];
export const MODES = ['solo', ...RIVALS] as const;
export type Mode = (typeof MODES)[number];

/** Side 0 is the player; side 1 is the rival. */
export const SIDES = [0, 1] as const;
export type Side = (typeof SIDES)[number];

export interface Game {
  readonly mode: Mode;
  readonly length: Length;
  /** The secrets chosen so far while a duel is being set up, by their owner's side. Empty once it starts. */
  readonly chosen: readonly Digits[];
  /** By the side that guesses. One in solo, two in a duel, none while it is being set up. */
  readonly hunts: readonly Hunt[];
  readonly starter: Side;
  readonly assisted: boolean;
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

/** The side that must choose a secret or guess next. */
export function turnOf(game: Game): Side {
  if (isChoosing(game)) return game.chosen.length === 0 ? 0 : 1;
  if (game.mode === 'solo') return 0;
  return sum(game.hunts.map((hunt) => hunt.attempts)) % 2 === 0 ? game.starter : otherSide(game.starter);
}

/** `null` while the game goes on. */
export function resultOfGame(game: Game): GameResult | null {
  if (game.givenUp) return { side: turnOf(game), gaveUp: true };
  const side = SIDES.find((each) => each < game.hunts.length && isSolved(game.hunts[each]));
  return side === undefined ? null : { side, gaveUp: false };
}

export function winnerOf({ side, gaveUp }: GameResult): Side {
  return gaveUp ? otherSide(side) : side;
}

export function isComputersTurn(game: Game): game is Game & { readonly mode: Strength } {
  return isOneOf(STRENGTHS, game.mode) && turnOf(game) === 1 && !resultOfGame(game);
}
