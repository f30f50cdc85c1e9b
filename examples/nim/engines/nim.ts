/** Nim with one pile. The player and the computer take one, two or three sticks in turn, and the last stick wins. */

import type { Rules } from './game.ts';
import { isOneOf, sum } from './lists.ts';

const STICKS = 10;
const TAKES = [1, 2, 3] as const;
export type Take = (typeof TAKES)[number];

export interface Nim {
  /** Both sides' moves in turn, the player's first. */
  readonly takes: readonly Take[];
}

export function sticksLeft({ takes }: Nim): number {
  return STICKS - sum(takes);
}

export function legalTakes(game: Nim): Take[] {
  return TAKES.filter((take) => take <= sticksLeft(game));
}

/** The player's move and the computer's answer, which leaves a multiple of four if it can. */
export function afterTurn(game: Nim, take: Take): Nim {
  const moved = { takes: [...game.takes, take] };
  const left = sticksLeft(moved);
  if (left === 0) return moved;
  const answer = TAKES.find((each) => (left - each) % 4 === 0) ?? 1;
  return { takes: [...moved.takes, answer] };
}

export const nimRules: Rules<Nim, null> = {
  // Nim has no options to choose, so one game can wait.
  usualFormat: null,
  formatOf: () => null,
  nameOf: () => 'usual',
  start: () => ({ takes: [] }),
  hasWon: (game) => (sticksLeft(game) > 0 ? null : game.takes.length % 2 === 1),
  isBegun: ({ takes }) => takes.length > 0,

  // The computer's moves follow from the player's, so they are not stored.
  record: ({ takes }) => ({ setup: {}, moves: takes.filter((_, turn) => turn % 2 === 0).map(String) }),
  replay(_, moves) {
    let game: Nim = { takes: [] };
    for (const take of moves.map(Number)) {
      if (!isOneOf(legalTakes(game), take)) return null;
      game = afterTurn(game, take);
    }
    return game;
  },
};
