import { plainly } from '../characters.ts';
import { count } from '../lists.ts';
import { type Dice, shuffled } from '../random.ts';
import { fail, ok, type Result } from '../result.ts';

export const CODE_LENGTH = 5;
export const DIGITS: readonly string[] = [...'0123456789'];

/** Five distinct digits, kept as text because the first may be 0. */
export type Code = string;

export interface Score {
  readonly toques: number;
  readonly famas: number;
}

/** A guess with its answer. */
export interface Clue extends Score {
  readonly guess: Code;
}

export type CodeProblem =
  | { readonly code: 'empty' | 'notDigits' }
  | { readonly code: 'length'; readonly length: number }
  | { readonly code: 'repeated'; readonly digit: string };

export function parseCode(input: string): Result<Code, CodeProblem> {
  const text = plainly(input);
  if (text === '') return fail({ code: 'empty' });
  if (!/^\d+$/.test(text)) return fail({ code: 'notDigits' });
  if (text.length !== CODE_LENGTH) return fail({ code: 'length', length: text.length });
  const digit = [...text].find((each, index) => text.indexOf(each) !== index);
  return digit === undefined ? ok(text) : fail({ code: 'repeated', digit });
}

export function isLeaveWord(input: string): boolean {
  return plainly(input) === 'salir';
}

export function randomCode(dice: Dice): Code {
  return shuffled(DIGITS, dice).slice(0, CODE_LENGTH).join('');
}

export function score(secret: Code, guess: Code): Score {
  const famas = count([...guess], (digit, place) => secret[place] === digit);
  return { toques: count([...guess], (digit) => secret.includes(digit)) - famas, famas };
}

export function cluesOf(secret: Code, guesses: readonly Code[]): Clue[] {
  return guesses.map((guess) => ({ guess, ...score(secret, guess) }));
}

/** Whether `clue` would have been the answer if the secret were `secret`. */
export function fits(secret: Code, clue: Clue): boolean {
  const { toques, famas } = score(secret, clue.guess);
  return toques === clue.toques && famas === clue.famas;
}

/** An earlier answer that a guess goes against, and what it would have been had that guess been the secret. */
export interface Clash {
  readonly index: number;
  readonly clue: Clue;
  readonly wouldBe: Score;
}

export function clashOf(guess: Code, earlier: readonly Clue[]): Clash | null {
  const index = earlier.findIndex((clue) => !fits(guess, clue));
  return index < 0 ? null : { index, clue: earlier[index], wouldBe: score(guess, earlier[index].guess) };
}
