import { plainly } from '../characters.ts';
import { fail, ok, type Result } from '../result.ts';
import {
  type Digits,
  type DigitsProblem,
  type Length,
  type LogEntry,
  parseDigits,
  type Score,
  USUAL_LENGTH,
} from './digits.ts';

export type AnswerProblem =
  | DigitsProblem
  | { readonly kind: 'notAnAnswer' | 'scoreTooHigh'; readonly wanted: Length }
  | { readonly kind: 'unclearLetters'; readonly letters: string };

type Naming = Readonly<Record<keyof Score, readonly string[]>>;

const withPlurals = (words: string): string[] => words.split(' ').flatMap((word) => [word, `${word}s`, `${word}es`]);

/** What the two counts are called around the world. No word is in both lists, so any pair of words can be read. */
const WORDS: Naming = {
  toques: withPlurals('toque punto pica herido regular vaca cow'),
  famas: withPlurals('fama fija muerto bien toro bull'),
};

/**
 * The words, plus the letters used in Chile, Colombia, Britain and Taiwan. B is a Fama in Britain and a Toque in
 * Taiwan.
 */
const NAMINGS: readonly Naming[] = ['tf', 'pf', 'cb', 'ba'].map(([toques, famas]) => ({
  toques: [toques, ...WORDS.toques],
  famas: [famas, ...WORDS.famas],
}));

// Each pattern may start with the guess, which is its first group.
/** `0`, `nada`, or Famas after a plus and Toques after a minus: `+1 -2`, `-2` */
const IN_SIGNS = /^(?:(.*?[^\s=:])(?:[\s=:,;]+|(?=\+)))??(?:0|nothing|nada|([+-] ?\d)(?:[\s,;/]*([+-] ?\d))?)$/;
/** `2/1`, `21` */
const IN_DIGITS = /^(?:(.*?[^\s=:])(?:\s*[=:]\s*|[\s,;]+))??(\d)\s*[/,; -]?\s*(\d)$/;
/** `2 picas y 1 fija`, `2T1F` */
const NUMBER_FIRST =
  /^(?:(.*?[^\s=:>-])[\s=:,;>-]+)??(\d)\s*([a-z]+)(?:[\s,;:./|+&-]*(?:(?<![a-z])(?:y|and) )?(\d)\s*([a-z]+))?$/;
/** `picas 2 fijas 1`, `Famas: 1, Toques: 2` */
const WORD_FIRST =
  /^(?:([^a-z]*?[^a-z\s=:,;>-])[\s=:,;>-]+)?([a-z]+)[\s=:]*(\d)(?:[\s,;:./|+&-]*(?:(?:y|and) )?([a-z]+)[\s=:]*(\d))?$/;
/** In `2 picas 1`, the word could go with either number. */
const WORD_BETWEEN_NUMBERS = /^[^a-z]*\b\d [a-z]+[\s=:]*\d$/;

/** Brackets, quotes and marks of exclamation or question only wrap an answer or its parts. */
const WRAPPING = /[()[\]{}"'`«»“”„‘’「」【】¡!¿?]/g;

function withoutWrapping(text: string): string {
  return plainly(text)
    .replace(WRAPPING, ' ')
    .replace(/\s+/g, ' ')
    .replace(/ ?[.。]+ ?$/, '')
    .trim();
}

/** A guess as the games print it, or as people space it out: `1 2 3 4 5`, `[1, 2, 3, 4, 5]`. */
function parseGuess(text: string, length: Length): Result<Digits, DigitsProblem> {
  return parseDigits(text.replace(/(?<=\d)[\s,;-]+(?=\d)/g, ''), length);
}

/** One or two counts, each a digit joined to its word: `2picas` or `picas2`. A count that is left out is 0. */
function scoreInWords(counts: readonly string[]): Result<Score, AnswerProblem> {
  const numberIn = (count = '0'): number => Number(count.replace(/\D/g, ''));
  const countsOf = (words: readonly string[]): string[] =>
    counts.filter((count) => words.includes(count.replace(/\d/, '')));
  const readings = NAMINGS.flatMap((naming) => {
    const toques = countsOf(naming.toques);
    const famas = countsOf(naming.famas);
    const readsAll = toques.length <= 1 && famas.length <= 1 && toques.length + famas.length === counts.length;
    return readsAll ? [{ toques: numberIn(toques[0]), famas: numberIn(famas[0]) }] : [];
  });
  if (new Set(readings.map(({ toques }) => toques)).size === 1) return ok(readings[0]);
  return fail({ kind: 'unclearLetters', letters: counts.join(' ').toUpperCase() });
}

function splitAnswer(text: string, length: Length): [guess: string | undefined, answer: Result<Score, AnswerProblem>] {
  const [inSigns, guess, ...counts] = IN_SIGNS.exec(text) ?? [];
  const toques = counts.filter((count) => count?.startsWith('-'));
  const famas = counts.filter((count) => count?.startsWith('+'));
  if (inSigns && toques.length < 2 && famas.length < 2 && (guess === undefined || parseGuess(guess, length).ok))
    return [guess, ok({ toques: Number(toques[0]?.at(-1) ?? 0), famas: Number(famas[0]?.at(-1) ?? 0) })];
  const digits = parseGuess(text, length).ok ? null : IN_DIGITS.exec(text);
  if (digits) return [digits[1], ok({ toques: Number(digits[2]), famas: Number(digits[3]) })];
  const words = NUMBER_FIRST.exec(text) ?? WORD_FIRST.exec(text);
  if (!words || WORD_BETWEEN_NUMBERS.test(text)) return [undefined, fail({ kind: 'notAnAnswer', wanted: length })];
  return [words[1], scoreInWords([2, 4].filter((at) => words[at]).map((at) => words[at] + words[at + 1]))];
}

/**
 * Reads `12345=2/1` (Toques, then Famas), `12345 21`, `12345 1F 2T`, `12345 famas 1 toques 2` or
 * `12345 +1 -2`. An answer with no guess is taken to be for the `suggested` one.
 */
export function parseAnswer(
  text: string,
  suggested?: Digits,
  length: Length = USUAL_LENGTH,
): Result<LogEntry, AnswerProblem> {
  const [typed = suggested, answer] = splitAnswer(withoutWrapping(text), length);
  if (!answer.ok) return answer;
  if (typed === undefined) return fail({ kind: 'notAnAnswer', wanted: length });
  const guess = parseGuess(typed, length);
  if (!guess.ok) return guess;
  if (answer.value.toques + answer.value.famas > length) return fail({ kind: 'scoreTooHigh', wanted: length });
  return ok({ guess: guess.value, ...answer.value });
}
