import { sum } from '../lists.ts';
import type { Code } from './codes.ts';
import { addGuess, type Hunt, startHunt } from './hunt.ts';

const STRENGTHS = ['easy', 'normal', 'master'] as const;
export type Strength = (typeof STRENGTHS)[number];
export const RIVALS = [...STRENGTHS, 'friend'] as const;
export type Rival = (typeof RIVALS)[number];
export const MODES = ['solo', ...RIVALS] as const;
export type Mode = (typeof MODES)[number];

/** Side 0 is the player; side 1 is the rival. */
export type Side = 0 | 1;

export interface Game {
  readonly mode: Mode;
  /** The secrets chosen so far while a duel is being set up, by their owner's side. Empty once it starts. */
  readonly chosen: readonly Code[];
  /** By the side that guesses. One in solo, two in a duel, none while it is being set up. */
  readonly hunts: readonly Hunt[];
  readonly starter: Side;
  readonly assisted: boolean;
}

export function otherSide(side: Side): Side {
  return side === 0 ? 1 : 0;
}

export function startSolo(secret: Code): Game {
  return { mode: 'solo', chosen: [], hunts: [startHunt(secret)], starter: 0, assisted: false };
}

export function startDuel(mode: Rival, starter: Side): Game {
  return { mode, chosen: [], hunts: [], starter, assisted: false };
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

/** Plays `code` for the side whose turn it is: as its secret while choosing, else as a guess. */
export function play(game: Game, code: Code): Game {
  if (!isChoosing(game)) {
    const side = turnOf(game);
    return { ...game, hunts: game.hunts.with(side, addGuess(game.hunts[side], code)) };
  }
  if (game.chosen.length === 0) return { ...game, chosen: [code] };
  return { ...game, chosen: [], hunts: [startHunt(code), startHunt(game.chosen[0])] };
}
