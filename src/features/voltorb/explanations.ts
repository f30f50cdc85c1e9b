/** Why a tile is what it is, or how its ways are counted. */

import type { Message } from '../../../common/messages/index.ts';
import type { Position } from '../../../engines/voltorb/coach/position.ts';
import { nextHint } from '../../../engines/voltorb/deduction/hint.ts';
import type { Narrowed } from '../../../engines/voltorb/deduction/steps.ts';
import type { Counted } from '../../../engines/voltorb/deduction/ways.ts';
import { explainTile } from '../../../engines/voltorb/deduction/why.ts';
import { on, SPARE } from '../../core/commands.ts';
import { explaining, nextPage, page } from '../../core/explanations.ts';
import type { Command, State } from '../../core/state.ts';
import { onlyTileIn } from './voice.ts';

export function pageComparing(compared: readonly Counted[], pencilled: readonly Narrowed[]): Message {
  return page({ tiles: compared.map(({ tile }) => tile), pencilled }, 'waysCompared', compared);
}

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

/** Asking about a face-up tile reveals nothing, so that is not recorded as help. */
export function whyCommand(
  state: State,
  cursor: number,
  position: () => Position,
  withHelpRecorded = (): State => state,
): Command {
  const explain = (tile: number): State => {
    const isFaceDown = position().known[tile] === null;
    return nextPage(isFaceDown ? withHelpRecorded() : state, `why ${tile}`, () => pagesOnWhy(position(), tile));
  };
  const typed = (rest: string): State | null => {
    const tile = onlyTileIn(rest);
    return tile === null ? null : explain(tile);
  };
  return on('why', () => explain(cursor), { ...SPARE, ...explaining(state, `why ${cursor}`), typed });
}
