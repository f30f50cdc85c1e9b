import { plainly } from '../characters.ts';
import { fail, ok, type Result } from '../result.ts';
import {
  type Clue,
  type Digits,
  type DigitsProblem,
  type Length,
  parseDigits,
  type Score,
  USUAL_LENGTH,
} from './digits.ts';

export type ClueProblem =
  | DigitsProblem
  | { readonly kind: 'notAClue' | 'scoreTooHigh'; readonly wanted: Length }
  | { readonly kind: 'unclearLetters'; readonly letters: string };

type Naming = Readonly<Record<keyof Score, readonly string[]>>;

const withPlurals = (words: string): string[] => words.split(' ').flatMap((word) => [word, `${word}s`, `${word}es`]);

/** What the two counts are called around the world. No word is on both sides, so any two go together. */
const WORDS: Naming = {
  toques: withPlurals('toque punto pica herido regular vaca cow'),
  famas: withPlurals('fama fija muerto bien toro bull'),
};

/** With the letters of Chile, Colombia, Britain and Taiwan. B is in two of them, on opposite sides. */
const NAMINGS: readonly Naming[] = ['tf', 'pf', 'cb', 'ba'].map(([toques, famas]) => ({
  toques: [toques, ...WORDS.toques],
  famas: [famas, ...WORDS.famas],
}));

const IN_DIGITS = /^(?:(.*?[^\s=:])(?:\s*[=:]\s*|[\s,;]+))??(\d)\s*[/,; -]?\s*(\d)$/;
const IN_WORDS =
  /^(?:(.*?[^\s=:>-])[\s=:,;>-]+)??(\d)\s*([a-z]+)(?:[\s,;:./|+&-]*(?:(?<![a-z])(?:y|and) )?(\d)\s*([a-z]+))?[.!]?$/;

/** A guess as the games print it, or as people space it out: `1 2 3 4 5`, `[1, 2, 3, 4, 5]`. */
function parseGuess(text: string, length: Length): Result<Digits, DigitsProblem> {
  return parseDigits(text.replace(/^[[(](.*)[\])]$/, '$1').replace(/(?<=\d)[\s,;-]+(?=\d)/g, ''), length);
}

/** One or two counts, each with its word. A count that is left out is 0. */
function scoreInWords(counts: readonly (readonly [count: number, word: string])[]): Result<Score, ClueProblem> {
  const readings = NAMINGS.flatMap((naming) => {
    const [toques, famas] = [naming.toques, naming.famas].map((words) =>
      counts.filter(([, word]) => words.includes(word)),
    );
    const readsAll = toques.length <= 1 && famas.length <= 1 && toques.length + famas.length === counts.length;
    return readsAll ? [{ toques: toques[0]?.[0] ?? 0, famas: famas[0]?.[0] ?? 0 }] : [];
  });
  if (new Set(readings.map(({ toques }) => toques)).size === 1) return ok(readings[0]);
  return fail({
    kind: 'unclearLetters',
    letters: counts
      .map(([count, word]) => `${count}${word}`)
      .join(' ')
      .toUpperCase(),
  });
}

function splitClue(text: string, length: Length): [guess: string | undefined, answer: Result<Score, ClueProblem>] {
  const digits = parseGuess(text, length).ok ? null : IN_DIGITS.exec(text);
  if (digits) return [digits[1], ok({ toques: Number(digits[2]), famas: Number(digits[3]) })];
  const words = IN_WORDS.exec(text);
  if (!words) return [undefined, fail({ kind: 'notAClue', wanted: length })];
  return [words[1], scoreInWords([2, 4].filter((at) => words[at]).map((at) => [Number(words[at]), words[at + 1]]))];
}

/** Reads `12345=2/1` (Toques, then Famas), `12345 21` or `12345 1F 2T`; with `suggested`, also the answer alone. */
export function parseClue(text: string, suggested?: Digits, length: Length = USUAL_LENGTH): Result<Clue, ClueProblem> {
  const [typed = suggested, answer] = splitClue(plainly(text).replace(/\s+/g, ' '), length);
  if (!answer.ok) return answer;
  if (typed === undefined) return fail({ kind: 'notAClue', wanted: length });
  const guess = parseGuess(typed, length);
  if (!guess.ok) return guess;
  if (answer.value.toques + answer.value.famas > length) return fail({ kind: 'scoreTooHigh', wanted: length });
  return ok({ guess: guess.value, ...answer.value });
}
