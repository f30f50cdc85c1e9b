import { plainly } from '../characters.ts';
import { LINES, SIDE } from './board.ts';
import { LEVELS } from './kinds.ts';
import type { Notebook } from './notebook.ts';
import { parseHintList, parseKnown } from './position-text.ts';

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
