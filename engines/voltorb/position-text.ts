import { plainly } from '../characters.ts';
import { type Clue, LINES, SIDE, valueOfSymbol } from './board.ts';
import { isPossibleClue } from './coach/enumerate.ts';
import { LEVELS } from './kinds.ts';
import type { Notebook } from './notebook.ts';
import type { Sight } from './sight.ts';

/** `6/1` or `6-1`; or `61` or `061`, whose last digit is the Voltorbs. */
function parseClue(word: string): Clue | null {
  const [, sum, voltorbs] = /^(\d\d?)[/-](\d\d?)$/.exec(word) ?? /^(\d\d?)(\d)$/.exec(word) ?? [];
  return sum === undefined ? null : { sum: Number(sum), voltorbs: Number(voltorbs) };
}

/** One clue for each word; `null` if any word is not a clue. */
function parseWords(text: string): Clue[] | null {
  const clues = (text.match(/\S+/g) ?? []).map(parseClue);
  return clues.every((clue) => clue !== null) ? clues : null;
}

/** Words that people write beside the numbers, in either language. */
const LABELS = /\b(sum|suma|voltorb|row|fila|col|column|columna|and|y|with|con)s?\b/g;
/** Five or ten clues with nothing between them. */
const RUN_OF_TRIPLES = /\b(\d{15}){1,2}\b/g;
const RUN_OF_PAIRS = /\b(\d{10}){1,2}\b/g;

/**
 * Any number of clues, in order, with any punctuation. Each is one word, as in `6/1 32`, or two numbers, as in
 * `6 1 3 2`. No text reads as possible clues both ways.
 */
export function parseClueList(text: string): Clue[] | null {
  const numbers = plainly(text)
    .replace(LABELS, ' ')
    .replace(RUN_OF_TRIPLES, (run) => run.replace(/.../g, '$& '))
    .replace(RUN_OF_PAIRS, (run) => run.replace(/../g, '$& '));
  if (/\p{L}/u.test(numbers)) return null;
  const words = (numbers.match(/\d+(\s*[/-]\s*\d+)?/g) ?? []).map((word) => word.replace(/\s/g, '')).join(' ');
  const inPairs = words.replace(/(?<!\S)(\d+) (\d+)(?!\S)/g, '$1/$2');
  const readings = [words, inPairs].map(parseWords).filter((clues) => clues !== null);
  return readings.find((clues) => clues.every((clue) => isPossibleClue(clue))) ?? readings[0] ?? null;
}

/** `6/1,3/2,5/0,5/1,5/2`: the five rows, or the five columns. */
export function parseClues(text: string): Clue[] | null {
  const clues = parseClueList(text);
  return clues?.length === SIDE ? clues : null;
}

/** `....1-....1-11111-....1-....3`: five rows, with a dot for a face-down tile. The dashes may be left out. */
export function parseKnown(typed: string): Sight['known'] | null {
  const text = plainly(typed);
  if (!/^([.0-3o]{5}[-\s,;/]+){4}[.0-3o]{5}$|^[.0-3o]{25}$/.test(text)) return null;
  return [...text.replace(/[^.0-3o]/g, '')].map((symbol) => valueOfSymbol(symbol) ?? null);
}

/**
 * Adds a key to a clue that is being typed. Returns the clue once it is complete, or else the text so far, with any
 * separator as `/`.
 */
export function typeClue(typed: string, key: string): string | Clue {
  if (/^\d$/.test(key)) {
    // Only 0 and 1 can be the tens of a sum.
    return /^[01]?$/.test(typed) ? typed + key : (parseClue(typed + key) ?? typed);
  }
  // In `61,14,05` the comma ends a clue whose first digit could have been tens.
  const short = key === ',' ? parseClue(typed) : null;
  if (short && isPossibleClue(short)) return short;
  return /\d$/.test(typed) ? `${typed}/` : typed;
}

/**
 * Copies pasted text into the notebook: clues from `line` on, or all ten, or the options of a `solve` command.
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
  const isSolveCommand = options.length > 0 && start.includes('solve');
  const lists = [
    { list: isSolveCommand ? '' : start, from: line },
    { list: optionValue('rows') ?? '', from: 0 },
    { list: optionValue('cols') ?? '', from: SIDE },
  ];
  let pasted = notebook;
  for (const { list, from } of lists) {
    const clues = parseClueList(list);
    const first = clues?.length === LINES.length ? 0 : from;
    if (!clues || first + clues.length > LINES.length) return null;
    if (clues.length > 0) pasted = { ...pasted, clues: pasted.clues.toSpliced(first, clues.length, ...clues) };
  }
  if (pasted === notebook) return null;

  const levelText = optionValue('level')?.trim();
  const level = levelText === undefined || levelText === 'any' ? notebook.level : Number(levelText);
  if (!LEVELS.includes(level)) return null;
  const knownText = optionValue('known');
  const known = knownText === undefined ? undefined : parseKnown(knownText);
  if (known === null) return null;
  return {
    ...pasted,
    level,
    foreign: levelText === undefined ? notebook.foreign : levelText === 'any',
    turned: known?.flatMap((value, tile) => (value === null ? [] : [{ tile, value }])) ?? notebook.turned,
  };
}
