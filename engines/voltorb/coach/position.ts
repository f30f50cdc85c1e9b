import { isForeign } from '../deal.ts';
import { opensTopLevel } from '../levels.ts';
import type { Round } from '../round.ts';
import { flipsIn, type Sight, sightOf } from '../sight.ts';
import type { Standing } from './worths.ts';

/** All that the coach may know of a round: what the player sees, the level and the streak. */
export interface Position extends Sight, Standing {
  /** The cartridge can't deal this board at this level, so the coach takes every board that fits as equally likely. */
  readonly foreign: boolean;
}

/** Copies only what the player can see, so that no hidden tile reaches the coach. */
export function positionOf(round: Round, streak = 0): Position {
  const { clues, known } = sightOf(round);
  return { clues, known, level: round.level, streak, foreign: isForeign(round.board, round.level) };
}

export function shouldCashOut(position: Position): boolean {
  return opensTopLevel(position.level, flipsIn(position), position.streak);
}
