/** Why a tile is what it is, and why one tile is safer than another. */

import type { Message } from '../../../common/messages/index.ts';
import { VOLTORB } from '../../../engines/voltorb/board.ts';
import type { BestMove } from '../../../engines/voltorb/coach/advice.ts';
import { mayPay, type Odds } from '../../../engines/voltorb/coach/fitting.ts';
import type { Position } from '../../../engines/voltorb/coach/position.ts';
import { SAME_RISK } from '../../../engines/voltorb/coach/reason.ts';
import { compareRisks, sheltersOf } from '../../../engines/voltorb/coach/safer.ts';
import { nextHint } from '../../../engines/voltorb/deduction/hint.ts';
import type { Narrowed } from '../../../engines/voltorb/deduction/steps.ts';
import type { Counted } from '../../../engines/voltorb/deduction/ways.ts';
import { explainTile } from '../../../engines/voltorb/deduction/why.ts';
import { on, SPARE } from '../../core/commands.ts';
import { explaining, nextPage, page } from '../../core/explanations.ts';
import type { Command, State } from '../../core/state.ts';
import { onlyTileIn } from './voice.ts';

/** How a tile's row and its column were counted. */
export function pagesOfCount({ lines }: Counted, pencilled: readonly Narrowed[]): Message[] {
  return lines.map((each) => page({ line: each.line, pencilled }, 'lineWays', each));
}

export function pagesOnWhy(position: Position, tile: number): Message[] {
  if (position.known[tile] !== null) return [page({}, 'moveRefused', { kind: 'alreadyFaceUp', tile })];
  const explanation = explainTile(position, tile);
  const { chain, finding } = explanation;
  if (finding && chain.length === 1) return [page({ line: chain[0].line }, 'deduction', chain[0])];
  const { guesses, shown, limit } = nextHint(position);
  if (finding === 'safe' && limit?.areThrees && limit.tiles.includes(tile))
    return [page({ tile }, 'levelLimit', limit)];
  const counted = finding ? undefined : guesses.find((each) => each.tile === tile);
  if (counted) return [page({ tile, pencilled: shown }, 'waysOfTile', counted), ...pagesOfCount(counted, shown)];
  return [
    page({ tile }, 'finding', explanation),
    ...chain.map((step, index) => page({ line: step.line }, 'chainStep', index, chain.length, step)),
  ];
}

export function isSafer(odds: Odds, best: BestMove, tile: number): best is number {
  return best !== 'cash-out' && odds[tile][VOLTORB] - odds[best][VOLTORB] > SAME_RISK;
}

/** Explains why `safer` is safer, and what `tile` may hide. If `tile` can't pay, that is said first. */
export function pagesOnSafer(position: Position, odds: Odds, safer: number, tile: number): Message[] {
  const reasons =
    odds[safer][VOLTORB] === 0
      ? pagesOnWhy(position, safer)
      : sheltersOf(position, odds, safer).map((shelter) => page({ line: shelter.line }, 'sheltered', shelter));
  const onSafer = [page({ tile: safer }, 'safer', compareRisks(position, odds, safer, tile)), ...reasons];
  const onTile = pagesOnWhy(position, tile);
  return mayPay(odds, tile) ? [...onSafer, ...onTile] : [...onTile, ...onSafer];
}

/**
 * Compares the tile with the coach's, if that is safer. `asked` records that the player had help. Asking about a face-up
 * tile reveals nothing, so that is not recorded.
 */
export function whyCommand(
  state: State,
  cursor: number,
  position: () => Position,
  asked = (): State => state,
): Command {
  const found = state.screen.kind === 'voltorb' && state.answer.outlook?.ok ? state.answer.outlook.value : null;
  const explain = (tile: number): State => {
    const best = found?.advice?.best;
    const isCompared = found && best !== undefined && isSafer(found.odds, best, tile);
    const pages = (): Message[] =>
      isCompared ? pagesOnSafer(position(), found.odds, best, tile) : pagesOnWhy(position(), tile);
    return nextPage(position().known[tile] === null ? asked() : state, `why ${tile}`, pages);
  };
  const typed = (rest: string): State | null => {
    const tile = onlyTileIn(rest);
    return tile === null ? null : explain(tile);
  };
  return on('why', () => explain(cursor), { ...SPARE, ...explaining(state, `why ${cursor}`), typed });
}
