/** Why a tile is what it is, or how its ways are counted. */

import type { Message } from '../../../common/messages/index.ts';
import { range } from '../../../engines/lists.ts';
import { SIDE } from '../../../engines/voltorb/board.ts';
import type { Position } from '../../../engines/voltorb/coach/position.ts';
import { nextHint } from '../../../engines/voltorb/deduction/hint.ts';
import type { Limit } from '../../../engines/voltorb/deduction/level-limit.ts';
import { type Deduction, type Narrowed, toldLeaves } from '../../../engines/voltorb/deduction/steps.ts';
import { explainTile } from '../../../engines/voltorb/deduction/why.ts';
import { on, SPARE } from '../../core/commands.ts';
import { explaining, nextPage, page } from '../../core/explanations.ts';
import type { Command, State } from '../../core/state.ts';
import { onlyTileIn } from './voice.ts';
import { pageOfWays, tilesCompared } from './ways.ts';

/** What the clues leave for the 2s and 3s, and then what the level makes of that. */
export function pagesOfLimit(limit: Limit, known: readonly Narrowed[]): Message[] {
  // What the limit finds is not shown before it is told.
  const pencilled = known.filter(({ tile }) => !limit.tiles.includes(tile));
  return [
    page({ lines: range(SIDE), pencilled }, 'pointsLeft', limit),
    page({ tiles: limit.tiles, pencilled }, 'levelLimit', limit),
  ];
}

/** Each step, with all that the steps so far have found. */
function pagesOfChain(chain: readonly Deduction[]): Message[] {
  return chain.map((step, index) => {
    // Of a tile that several steps narrow, the latest comes first.
    const pencilled = chain
      .slice(0, index + 1)
      .toReversed()
      .flatMap(toldLeaves);
    return page({ line: step.line, pencilled }, 'chainStep', index, chain.length, step);
  });
}

/** A guess is set beside the best of the `others`. */
export function pagesOnWhy(position: Position, tile: number, others: readonly number[] = []): Message[] {
  if (position.known[tile] !== null) return [page({}, 'moveRefused', { kind: 'alreadyFaceUp', tile })];
  const explanation = explainTile(position, tile);
  const { chain, finding } = explanation;
  if (finding && chain.length === 1) return [page({ line: chain[0].line }, 'deduction', chain[0])];
  const hint = nextHint(position);
  const { limit } = hint;
  if (finding === 'safe' && limit?.areThrees && limit.tiles.includes(tile)) return pagesOfLimit(limit, []);
  const ways = finding ? undefined : pageOfWays(hint, tile, others);
  return ways ? [ways] : [page({ tile }, 'finding', explanation), ...pagesOfChain(chain)];
}

/** Asking about a face-up tile reveals nothing, so that is not recorded as help. */
export function whyCommand(
  state: State,
  cursor: number,
  position: () => Position,
  withHelpRecorded = (): State => state,
): Command {
  const explain = (tile: number): State => {
    const isFaceDown = position().known[tile] === null;
    const pages = (): Message[] => pagesOnWhy(position(), tile, tilesCompared(state));
    return nextPage(isFaceDown ? withHelpRecorded() : state, `why ${tile}`, pages);
  };
  const typed = (rest: string): State | null => {
    const tile = onlyTileIn(rest);
    return tile === null ? null : explain(tile);
  };
  return on('why', () => explain(cursor), { ...SPARE, ...explaining(state, `why ${cursor}`), typed });
}
