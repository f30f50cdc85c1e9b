import { plainly } from '../characters.ts';
import { count } from '../lists.ts';
import { type Hint, LINES, SIDE, TILES, type Value, VOLTORB } from './board.ts';
import { LEVELS } from './kinds.ts';
import { nextLevel } from './levels.ts';
import { parseHintList, parseKnown } from './position-text.ts';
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

/**
 * Copies pasted text into the notebook: hints from `line` on, or all ten, or the options of a `solve` command.
 * `null` if any of it can't be read, so that a paste is taken whole or not at all.
 */
export function pasteInto(notebook: Notebook, line: number, text: string): Notebook | null {
  const [start, ...options] = plainly(text)
    .replace(/["'\\]/g, ' ')
    .split('--');
  const optionValue = (name: string): string | undefined =>
    options
      .find((option) => option.startsWith(name))
      ?.slice(name.length)
      .replace('=', '');
  let pasted = notebook;
  const lists = [
    [options.length > 0 && start.includes('solve') ? '' : start, line],
    [optionValue('rows') ?? '', 0],
    [optionValue('cols') ?? '', SIDE],
  ] as const;
  for (const [list, from] of lists) {
    const hints = parseHintList(list);
    const first = hints?.length === LINES.length ? 0 : from;
    if (!hints || first + hints.length > LINES.length) return null;
    if (hints.length > 0) pasted = { ...pasted, hints: pasted.hints.toSpliced(first, hints.length, ...hints) };
  }
  const [level, tiles] = [Number(optionValue('level') ?? notebook.level), optionValue('known')];
  const known = tiles === undefined ? undefined : parseKnown(tiles);
  if (pasted === notebook || !LEVELS.includes(level) || known === null) return null;
  return {
    ...pasted,
    level,
    turned: known?.flatMap((value, tile) => (value === null ? [] : [{ tile, value }])) ?? notebook.turned,
  };
}
