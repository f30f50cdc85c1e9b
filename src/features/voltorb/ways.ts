/** The picture of a tile's ways. While it is on show, it follows the cursor and keeps the best tile seen beside it. */

import type { Message, Spot } from '../../../common/messages/index.ts';
import { stageFor } from '../../../common/stage.ts';
import { linesOf } from '../../../engines/voltorb/board.ts';
import type { Hint } from '../../../engines/voltorb/deduction/hint.ts';
import { type Counted, comparedWithBestOf } from '../../../engines/voltorb/deduction/ways.ts';
import { nextPage, page } from '../../core/explanations.ts';
import type { State } from '../../core/state.ts';

type Guessing = Pick<Hint, 'guesses' | 'shown'>;

/** `undefined` unless the tile is one of the guesses. It is set beside the best of the `others`. */
export function pageOfWays(
  { guesses, shown }: Guessing,
  tile: number,
  others: readonly (number | undefined)[],
): Message | undefined {
  const countOf = (wanted?: number): Counted | undefined => guesses.find((each) => each.tile === wanted);
  const own = countOf(tile);
  if (!own) return undefined;
  const comparison = comparedWithBestOf(own, others.map(countOf));
  const tiles = comparison.rival ? [tile, comparison.rival.tile] : [tile];
  const spot: Spot = { tiles, lines: linesOf(tile), pencilled: shown, ways: { ...comparison, guesses } };
  return page(spot, 'waysOfTile', comparison);
}

/** One tile's ways, and then the other's beside it. */
export function pagesComparing(guessing: Guessing, first: number | undefined, second: number): Message[] {
  const alone = first === undefined || first === second ? undefined : pageOfWays(guessing, first, []);
  return [alone, pageOfWays(guessing, second, [first])].filter((each) => each !== undefined);
}

/** The cursor goes there with a hint, so that Enter flips the tile that is being looked at. */
export function tilePictured(message: Message | null): number | undefined {
  return message?.spot?.ways?.own.tile;
}

/** The tiles in the last picture of this position. */
export function tilesCompared({ message, explanation }: State): readonly number[] {
  const spots = [message?.spot, explanation?.pages[explanation.at].spot];
  return spots.find((spot) => spot?.ways)?.tiles ?? [];
}

/** After the cursor has moved to the tile. */
export function followCursor(state: State, tile: number): State {
  const { ways, pencilled = [] } = state.message?.spot ?? {};
  if (!ways) return state;
  // On a small stage the picture hides the board.
  if (stageFor(state.terminal).small) return { ...state, message: null };
  const next = pageOfWays({ guesses: ways.guesses, shown: pencilled }, tile, tilesCompared(state));
  return next ? nextPage({ ...state, explanation: null }, `why ${tile}`, () => [next]) : state;
}
