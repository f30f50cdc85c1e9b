import { type Hint, LINES, TILES, type Value } from './board.ts';
import type { Sight } from './sight.ts';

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
