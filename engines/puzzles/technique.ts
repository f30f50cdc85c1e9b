/** Which technique a position on a board tests. It is the one that every answer needs. */

import type { BoardTechnique } from '../course/lessons.ts';
import { TILES } from '../voltorb/board.ts';
import { tilesOfSafeLines } from '../voltorb/chores.ts';
import type { Position } from '../voltorb/coach/position.ts';
import { candidatesOf, EXPLODES } from '../voltorb/deduction/candidates.ts';
import type { Hint } from '../voltorb/deduction/hint.ts';
import type { Rule } from '../voltorb/deduction/rules.ts';
import { chainFor, type Deductions, deduceAll } from '../voltorb/deduction/steps.ts';
import { FINDINGS } from '../voltorb/deduction/why.ts';
import { STREAK_FLIPS } from '../voltorb/levels.ts';
import { flipsIn } from '../voltorb/sight.ts';

/** The rule that each lesson teaches. A chain with several is filed under the first. */
export const TAUGHT_RULES = [
  ['noThrees', 'no-threes'],
  ['crossing', 'must-pay'],
  ['marks', 'voltorbs-found'],
  ['safeLines', 'no-voltorbs'],
] as const satisfies readonly (readonly [BoardTechnique, Rule])[];

function techniqueBehind(deductions: Deductions, tiles: readonly number[]): BoardTechnique | null {
  const chains = tiles.map((tile) => chainFor(deductions, tile, FINDINGS.safe).map(({ rule }) => rule));
  const [technique = null] = TAUGHT_RULES.find(([, rule]) => chains.every((chain) => chain.includes(rule))) ?? [];
  return technique;
}

/** `null` if the tiles that the lines prove safe have no technique in common. */
function techniqueOfDeduction(position: Position): BoardTechnique | null {
  const deductions = deduceAll(position);
  const { knowledge } = deductions;
  const answers = TILES.filter((tile) => position.known[tile] === null && !(knowledge[tile] & EXPLODES));
  const areAllOnes = answers.every((tile) => knowledge[tile] === candidatesOf(1));
  const isForLevel = areAllOnes && tilesOfSafeLines(position).length === 0 && flipsIn(position) < STREAK_FLIPS;
  return isForLevel ? 'keepLevel' : techniqueBehind(deductions, answers);
}

/** For a player's own position, whose answers may have nothing in common. Other steps are most like crossing lines. */
export function techniqueOfHint({ tile }: Hint, position: Position): BoardTechnique {
  return techniqueBehind(deduceAll(position), [tile]) ?? 'crossing';
}

export function techniqueOf({ guesses, limit }: Hint, position: Position): BoardTechnique | null {
  if (guesses.length > 0) return position.streak > 0 && flipsIn(position) >= STREAK_FLIPS ? 'cashOut' : 'bestGuess';
  return limit ? 'levelLimits' : techniqueOfDeduction(position);
}
