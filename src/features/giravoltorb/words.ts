/** Tiles, marks and lines as they are typed. */

import { CATALOGUES, type CommandId } from '../../../common/messages/index.ts';
import { COLUMN_LETTERS, SIDE, type Value, valueOfSymbol } from '../../../engines/voltorb/board.ts';
import type { Command, Next } from '../../core/state.ts';

function withoutFillers(words: string): string {
  const fillers = Object.values(CATALOGUES).flatMap(({ spoken }) => spoken.fillerWords);
  return words
    .split(' ')
    .filter((word) => !fillers.includes(word))
    .join(' ');
}

const columnNamed = (letter: string): number => COLUMN_LETTERS.indexOf(letter.toUpperCase());

/** `b3`, `b 3` or `3b`, and what follows it. */
export function tileIn(words: string): [tile: number, rest: string] | null {
  const found = /^(?:([a-e]) ?([1-5])|([1-5]) ?([a-e]))(?: (.*))?$/.exec(withoutFillers(words));
  return found && [(Number(found[2] ?? found[3]) - 1) * SIDE + columnNamed(found[1] ?? found[4]), found[5] ?? ''];
}

export function onlyTileIn(words: string): number | null {
  const [tile = null, rest] = tileIn(words) ?? [];
  return rest === '' ? tile : null;
}

/** `null` unless every word is a tile. */
export function tilesIn(words: string): number[] | null {
  const [tile, rest] = tileIn(words) ?? [];
  const others = rest ? tilesIn(rest) : [];
  return tile === undefined || !others ? null : [tile, ...others];
}

/** `o 1`, `o1` or `voltorb 1`. */
export function valuesIn(words: string): Value[] | null {
  const symbols = [...words.replaceAll('voltorb', 'o').replaceAll(' ', '')];
  const values = symbols.flatMap((symbol) => valueOfSymbol(symbol) ?? []);
  return values.length > 0 && values.length === symbols.length ? [...new Set(values)] : null;
}

/** A row by its number or a column by its letter, and what follows it. */
export function lineIn(kind: 'row' | 'column', words: string): [line: number, rest: string] | null {
  const [, name, rest = ''] = (kind === 'row' ? /^([1-5])(?: (.*))?$/ : /^([a-e])(?: (.*))?$/).exec(words) ?? [];
  if (name === undefined) return null;
  return [kind === 'row' ? Number(name) - 1 : SIDE + columnNamed(name), rest];
}

/** `row 3` and `column B`, or two other commands that take a line. */
export function lineCommands(
  ids: readonly [CommandId, CommandId],
  run: (line: number, rest: string) => Next | null,
): Command[] {
  return (['row', 'column'] as const).map((kind, index) => ({
    id: ids[index],
    typed: (words) => {
      const found = lineIn(kind, words);
      return found && run(...found);
    },
  }));
}
