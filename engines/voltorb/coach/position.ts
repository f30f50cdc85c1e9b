import { isForeign } from '../deal.ts';
import type { Round } from '../round.ts';
import { type Sight, sightOf } from '../sight.ts';
import type { Standing } from './worths.ts';

/** All that the coach is given. */
export interface Position extends Sight, Standing {
  /** The board is one that the cartridge can't deal, so every board that fits weighs the same. */
  readonly foreign: boolean;
}

/** Built field by field, so that no hidden tile can come along. */
export function positionOf(round: Round, streak = 0): Position {
  const { hints, known } = sightOf(round);
  return { hints, known, level: round.level, streak, foreign: isForeign(round.board, round.level) };
}
