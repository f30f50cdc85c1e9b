import { plainly } from '../characters.ts';
import { count } from '../lists.ts';
import { type Dice, shuffled } from '../random.ts';
import { fail, ok, type Result } from '../result.ts';

export const LENGTHS = [3, 4, 5] as const;
/** How many digits a game's secrets and guesses have: one of `LENGTHS`. */
export type Length = number;
export const USUAL_LENGTH = 5;
export const DIGITS: readonly string[] = [...'0123456789'];

/** A guess or a secret: distinct digits, kept as text because the first may be 0. */
export type Digits = string;

export interface Score {
  readonly toques: number;
  readonly famas: number;
}

/** A guess with its answer. */
export interface LogEntry extends Score {
  readonly guess: Digits;
}

export type DigitsProblem =
  | { readonly kind: 'notDigits' }
  | { readonly kind: 'empty'; readonly wanted: Length }
  | { readonly kind: 'length'; readonly length: number; readonly wanted: Length }
  | { readonly kind: 'repeated'; readonly digit: string; readonly wanted: Length };

export function parseDigits(input: string, wanted: Length = USUAL_LENGTH): Result<Digits, DigitsProblem> {
  const text = plainly(input);
  if (text === '') return fail({ kind: 'empty', wanted });
  if (!/^\d+$/.test(text)) return fail({ kind: 'notDigits' });
  if (text.length !== wanted) return fail({ kind: 'length', length: text.length, wanted });
  const digit = [...text].find((each, index) => text.indexOf(each) !== index);
  return digit === undefined ? ok(text) : fail({ kind: 'repeated', digit, wanted });
}

export function isLeaveWord(input: string): boolean {
  return plainly(input) === 'salir';
}

export function randomSecret(dice: Dice, length: Length = USUAL_LENGTH): Digits {
  return shuffled(DIGITS, dice).slice(0, length).join('');
}

export function score(secret: Digits, guess: Digits): Score {
  const famas = count([...guess], (digit, place) => secret[place] === digit);
  return { toques: count([...guess], (digit) => secret.includes(digit)) - famas, famas };
}

export function lengthOfLog(log: readonly LogEntry[], ifEmpty: Length = USUAL_LENGTH): Length {
  return log.at(0)?.guess.length ?? ifEmpty;
}

export function entriesOf(secret: Digits, guesses: readonly Digits[]): LogEntry[] {
  return guesses.map((guess) => ({ guess, ...score(secret, guess) }));
}

/** Whether `entry` would have been the answer if the secret were `secret`. */
export function fits(secret: Digits, entry: LogEntry): boolean {
  const { toques, famas } = score(secret, entry.guess);
  return toques === entry.toques && famas === entry.famas;
}

/** An earlier answer that a guess goes against, and what it would have been had that guess been the secret. */
export interface Clash {
  readonly index: number;
  readonly entry: LogEntry;
  readonly wouldBe: Score;
}

export function clashOf(guess: Digits, earlier: readonly LogEntry[]): Clash | null {
  const index = earlier.findIndex((entry) => !fits(guess, entry));
  return index < 0 ? null : { index, entry: earlier[index], wouldBe: score(guess, earlier[index].guess) };
}
