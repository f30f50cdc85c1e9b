/** What both languages work out before they word a throw or a rival's habit. */

import { wrap } from '../../engines/lists.ts';
import { MOVES, type Move } from '../../engines/rpsls/moves.ts';
import { type Rival, stepOfRival } from '../../engines/rpsls/rivals.ts';

/** By the winner, then by how many places before it the loser stands: one or two. */
export type Verbs = readonly (readonly [string, string])[];

export function verbOf(verbs: Verbs, winner: Move, loser: Move): string {
  const places = wrap(winner - loser, MOVES.length);
  return verbs[winner][places - 1];
}

/** The row of hands is a ring, so a rival's step is told the shorter way round. */
export function shortestStep(rival: Rival): { readonly places: number; readonly side: 'left' | 'right' } {
  const step = stepOfRival(rival);
  return step > 2 ? { places: MOVES.length - step, side: 'left' } : { places: step, side: 'right' };
}
