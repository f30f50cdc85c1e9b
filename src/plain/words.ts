/** Reading what is typed in the line modes. */

import { excerpt } from '../../common/fit-text.ts';
import { CATALOGUES, type CommandName, type Messages } from '../../common/messages/index.ts';
import { plainly } from '../../engines/characters.ts';
import { COLUMN_LETTERS, SIDE, type Value, valueOfSymbol } from '../../engines/voltorb/board.ts';

/** The words of a line, without their case, width, accents or punctuation, and one space apart. */
export function wordsOf(line: string): string {
  const bare = plainly(line.replaceAll('.º', 'º')).normalize('NFD').replace(/\p{M}/gu, '');
  // A question mark by itself asks for help.
  return bare === '?' ? bare : bare.replace(/[\s,.;:¿?¡!"«»]+/g, ' ').trim();
}

function withoutFillers(words: string): string {
  const fillers = Object.values(CATALOGUES).flatMap(({ spoken }) => spoken.fillerWords);
  return words
    .split(' ')
    .filter((word) => !fillers.includes(word))
    .join(' ');
}

/** The index of the name that the words are or, failing that, of the only one that has them in it. */
export function indexOfName(words: string, names: readonly string[]): number | null {
  const spelt = names.map(wordsOf);
  const partial = spelt.filter((name) => ` ${name} `.includes(` ${words} `));
  const index = spelt.indexOf(partial.length === 1 ? partial[0] : words);
  return index < 0 ? null : index;
}

/** What follows the phrase; `null` if the words don't begin with it. */
function afterWords(words: string, phrase: string): string | null {
  return `${words} `.startsWith(`${phrase} `) ? words.slice(phrase.length + 1) : null;
}

export function hasDigit(line: string): boolean {
  return /\d/.test(plainly(line));
}

export function numberIn(words: string): number | null {
  return /^\d+$/.test(words) ? Number(words) : null;
}

/** The index of a list's entry, from its number. */
export function indexIn(words: string, length: number): number | null {
  const number = numberIn(words);
  return number !== null && number >= 1 && number <= length ? number - 1 : null;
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

/** The command that the words begin with, in either language. The longest phrase wins: `mark row` over `mark`. */
export function commandIn<Named extends { readonly name: CommandName }>(
  words: string,
  commands: readonly Named[],
): [Named, string] | undefined {
  const readings = commands.flatMap((each) =>
    Object.values(CATALOGUES)
      .flatMap((t) => t.commands[each.name][0].split(', '))
      .flatMap((phrase): [Named, string][] => {
        const rest = afterWords(words, phrase);
        return rest === null ? [] : [[each, rest]];
      }),
  );
  return readings.sort(([, a], [, b]) => a.length - b.length)[0];
}

/** Whether the line is just that command's word. */
export function isCommand(line: string, name: CommandName): boolean {
  return commandIn(wordsOf(line), [{ name }])?.[1] === '';
}

export function exampleOf({ commands }: Messages, name: CommandName): string {
  return commands[name][1];
}

/** Enough of a line to know it by, in a complaint. */
export function quoted(line: string): string {
  return excerpt(line.trim(), 40);
}
