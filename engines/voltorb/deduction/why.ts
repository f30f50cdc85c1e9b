import { unlessStopped } from '../../interruption.ts';
import type { Value } from '../board.ts';
import { fittingBoards } from '../coach/fitting.ts';
import type { Position } from '../coach/position.ts';
import { ANY, type Candidates, candidatesOf, EXPLODES, isWithin, PAYS, valuesIn } from './candidates.ts';
import { chainFor, type Deduction, deduceAll } from './steps.ts';

/** What can be found out about a tile, the most useful first, each with the candidates that it allows. */
export const FINDINGS = { voltorb: EXPLODES, safe: ANY & ~EXPLODES, worthless: ANY & ~PAYS } as const;
export type Finding = keyof typeof FINDINGS;

export interface Explanation {
  readonly tile: number;
  /** `null` while the tile may be a Voltorb, and may pay. */
  readonly finding: Finding | null;
  /**
   * What proves the finding: deductions on single lines; only the ten clues together; or only the boards that the level
   * can deal.
   */
  readonly source: 'steps' | 'wholeBoard' | 'dealing';
  /** The tile's candidates after all deductions on single lines. */
  readonly candidates: Candidates;
  readonly chain: readonly Deduction[];
}

function findingOf(candidates: Candidates): Finding | null {
  return (['voltorb', 'safe', 'worthless'] as const).find((each) => isWithin(candidates, FINDINGS[each])) ?? null;
}

/**
 * The candidates that the tile really has on some board. A listing that is stopped for being long is taken to have
 * found one.
 */
function candidatesOnBoards(position: Position, tile: number, candidates: Candidates): Candidates {
  const fits = (value: Value): boolean =>
    unlessStopped(() => fittingBoards({ ...position, known: position.known.with(tile, value) }, () => true))?.count !==
    0;
  return candidatesOf(...valuesIn(candidates).filter(fits));
}

/** What can be known of a face-down tile, and how. */
export function explainTile(position: Position, tile: number): Explanation {
  const deductions = deduceAll(position);
  const candidates = deductions.knowledge[tile];
  const bySteps = findingOf(candidates);
  const truth =
    bySteps === 'safe' || bySteps === 'voltorb' ? bySteps : findingOf(candidatesOnBoards(position, tile, candidates));
  // If the deductions show that the tile can't pay, that is explanation enough, even if it is in fact a Voltorb.
  if (truth === bySteps || (bySteps === 'worthless' && truth === 'voltorb')) {
    const wanted = bySteps ? FINDINGS[bySteps] : candidates;
    return { tile, finding: bySteps, source: 'steps', candidates, chain: chainFor(deductions, tile, wanted) };
  }
  const byClues = findingOf(candidatesOnBoards({ ...position, foreign: true }, tile, candidates));
  return { tile, finding: truth, source: byClues === truth ? 'wholeBoard' : 'dealing', candidates, chain: [] };
}
