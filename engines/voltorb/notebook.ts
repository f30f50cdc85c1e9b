import { count } from '../lists.ts';
import { type Hint, LINES, TILES, type Value, VOLTORB } from './board.ts';
import { nextLevel } from './levels.ts';
import { isCleared, type Sight } from './sight.ts';

/** A board played elsewhere, as far as the player has copied it. */
export interface Notebook {
  readonly level: number;
  /** Five rows, then five columns; `null` until typed. */
  readonly hints: readonly (Hint | null)[];
  /** The tiles that turned up, in order. */
  readonly turned: readonly { readonly tile: number; readonly value: Value }[];
}

export const NEW_NOTEBOOK: Notebook = { level: 1, hints: LINES.map(() => null), turned: [] };

export function knownOf({ turned }: Notebook): Sight['known'] {
  return TILES.map((tile) => turned.find((entry) => entry.tile === tile)?.value ?? null);
}

/** `null` while a hint is missing. */
export function sightOfNotebook(notebook: Notebook): Sight | null {
  const hints = notebook.hints.filter((hint) => hint !== null);
  return hints.length === LINES.length ? { hints, known: knownOf(notebook) } : null;
}

/** The level that follows this board, leaving the streak out; `null` while it is neither cleared nor lost. */
export function levelAfter(notebook: Notebook): number | null {
  const sight = sightOfNotebook(notebook);
  const flipped = count(notebook.turned, ({ value }) => value !== VOLTORB);
  const lost = flipped < notebook.turned.length;
  if (!sight || !(lost || isCleared(sight))) return null;
  return nextLevel({ level: notebook.level, ending: lost ? 'lost' : 'won', flipped }, 0).level;
}
