/** Reading what is typed in the line modes. */

import { phrasesOf } from '../../common/commands.ts';
import { excerpt } from '../../common/fit-text.ts';
import { CATALOGUES, type CommandId, type Messages } from '../../common/messages/index.ts';
import { plainly } from '../../engines/characters.ts';
import { nameKey } from '../../engines/players/names.ts';

/** The words of a line, without their case, width, accents or punctuation, and one space apart. */
export function wordsOf(line: string): string {
  const bare = plainly(line.replaceAll('.º', 'º')).normalize('NFD').replace(/\p{M}/gu, '');
  // A question mark by itself asks for help.
  return bare === '?'
    ? bare
    : bare
        .replace(/[\s,.;:¿?¡!"«»]+/g, ' ')
        .replace(/\bla (?=fila|columna)/, '')
        .trim();
}

/** Of names that have the same words, such as Jose and José, the one that the line spells out. */
function speltOut(line: string, alike: readonly string[]): string[] {
  const inLine = alike.filter((name) => nameKey(line).includes(nameKey(name)));
  const longest = Math.max(...inLine.map(({ length }) => length));
  return inLine.filter(({ length }) => length === longest);
}

/** The index of the only name that the words are or, failing that, that has them in it. They are part of `line`. */
export function indexOfName(words: string, line: string, names: readonly string[]): number | null {
  const alike = names.filter((name) => wordsOf(name) === words);
  const exact = alike.length > 1 ? speltOut(line, alike) : alike;
  const found = alike.length > 0 ? exact : names.filter((name) => ` ${wordsOf(name)} `.includes(` ${words} `));
  return found.length === 1 ? names.indexOf(found[0]) : null;
}

export function hasDigit(line: string): boolean {
  return /\d/.test(plainly(line));
}

/** A listener may type a guess digit by digit: `1 2 3 4 5`. */
export const runTogether = (line: string): string => plainly(line).replace(/[\s,]/g, '');

export function numberIn(words: string): number | null {
  return /^\d+$/.test(words) ? Number(words) : null;
}

/** The index of a list's entry, from its number. */
export function indexIn(words: string, length: number): number | null {
  const number = numberIn(words);
  return number !== null && number >= 1 && number <= length ? number - 1 : null;
}

/** Each command's words in both languages, as they are compared. */
const phrases = new Map<CommandId, string[]>();

/** The command that the words begin with, in either language. The longest phrase wins: `mark row` over `mark`. */
export function commandIn<Named extends { readonly id: CommandId }>(
  words: string,
  commands: readonly Named[],
): [Named, string] | undefined {
  const readings = commands.flatMap((each) => {
    const known = phrases.get(each.id) ?? Object.values(CATALOGUES).flatMap((t) => phrasesOf(t, each.id).map(wordsOf));
    phrases.set(each.id, known);
    return known.flatMap((phrase): [Named, string][] =>
      `${words} `.startsWith(`${phrase} `) ? [[each, words.slice(phrase.length + 1)]] : [],
    );
  });
  return readings.sort(([, a], [, b]) => a.length - b.length)[0];
}

/** Whether the line is just that command's word. */
export function isCommand(line: string, id: CommandId): boolean {
  return commandIn(wordsOf(line), [{ id }])?.[1] === '';
}

export function exampleOf(t: Messages, id: CommandId): string {
  const [, , , example] = t.commands[id];
  return example ?? phrasesOf(t, id)[0];
}

/** Enough of a line to know it by, in a complaint. */
export function quoted(line: string): string {
  return excerpt(line.trim(), 40);
}
