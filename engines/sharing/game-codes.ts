/** A code must mean the same game in every release, so nothing here may change. */

import { plainly } from '../characters.ts';
import { isOneOf, range, sum } from '../lists.ts';
import { fail, ok, type Result } from '../result.ts';
import { type Digits, LENGTHS, parseDigits, USUAL_LENGTH } from '../toque-fama/digits.ts';
import { type Board, isMultiplier, TILES, VALUES } from '../voltorb/board.ts';
import { TOP_LEVEL } from '../voltorb/kinds.ts';

/** One board or one secret, for anyone to play. */
export type Challenge =
  | { readonly game: 'voltorb'; readonly board: Board; readonly level: number }
  | { readonly game: 'toque'; readonly secret: Digits };

export type GameCodeProblem =
  | { readonly kind: 'codeCharacter'; readonly character: string }
  | { readonly kind: 'codeLength'; readonly length: number }
  | { readonly kind: 'codeMistyped' };

/**
 * Leaves out 0, O, 1, I and L, which look alike. The 31 characters left are a prime number, so the check character
 * catches any one typo or swap.
 */
const ALPHABET = '23456789ABCDEFGHJKMNPQRSTUVWXYZ';
const BASE = ALPHABET.length;
/** A code's length without its check character. 31¹¹ is enough for a board's 50 bits and its level. */
const DIGITS_OF = { voltorb: 11, toque: 5 };
/** Five-digit secrets are numbered from 0, four-digit ones from 100,000, and three-digit ones from 200,000. */
const SECRETS_SPAN = 100_000;
export const GAME_CODE_LENGTHS = [DIGITS_OF.toque + 1, DIGITS_OF.voltorb + 1];

function checkOf(digits: readonly number[]): number {
  return sum(digits.map((digit, place) => digit * (place + 2))) % BASE;
}

/** Shifts each digit by a hash of the others, so that similar games get unlike codes. A `way` of −1 undoes it. */
function scrambled(digits: readonly number[], way: 1 | -1): number[] {
  const mixed = [...digits];
  const turns = range(2 * digits.length);
  for (const turn of way === 1 ? turns : turns.reverse()) {
    const place = turn % digits.length;
    const shift = mixed.reduce((hash, digit, other) => (other === place ? hash : (hash * 37 + digit + 1) % 1009), turn);
    mixed[place] = (mixed[place] + BASE + way * (shift % BASE)) % BASE;
  }
  return mixed;
}

function numberOf(challenge: Challenge): bigint {
  if (challenge.game === 'toque')
    return BigInt((USUAL_LENGTH - challenge.secret.length) * SECRETS_SPAN + Number(challenge.secret));
  return challenge.board.reduce<bigint>((packed, value) => packed * 4n + BigInt(value), BigInt(challenge.level - 1));
}

/** Equal for the same board or secret, and much quicker to make than a code. */
export function keyOf(challenge: Challenge): string {
  return challenge.game === 'toque' ? challenge.secret : `${challenge.level} ${challenge.board.join('')}`;
}

/** `7KQ2-MXP4-9DRT` for a board, and `7KQ-2MX` for a secret. */
export function codeOf(challenge: Challenge): string {
  const [number, base] = [numberOf(challenge), BigInt(BASE)];
  const plain = range(DIGITS_OF[challenge.game]).map((place) => Number((number / base ** BigInt(place)) % base));
  const digits = scrambled(plain, 1);
  const text = [...digits, checkOf(digits)].map((digit) => ALPHABET[digit]).join('');
  return text.replace(challenge.game === 'toque' ? /.{3}(?!$)/g : /.{4}(?!$)/g, '$&-');
}

function challengeOf(digits: readonly number[]): Challenge | null {
  const number = digits.reduceRight((total, digit) => total * BigInt(BASE) + BigInt(digit), 0n);
  if (digits.length === DIGITS_OF.toque) {
    const length = USUAL_LENGTH - Math.floor(Number(number) / SECRETS_SPAN);
    const secret = parseDigits(String(Number(number) % SECRETS_SPAN).padStart(length, '0'), length);
    return secret.ok && isOneOf(LENGTHS, length) ? { game: 'toque', secret: secret.value } : null;
  }
  const board = TILES.map((tile) => VALUES[Number((number >> BigInt(2 * (TILES.length - 1 - tile))) & 3n)]);
  const level = Number(number >> BigInt(2 * TILES.length)) + 1;
  return level <= TOP_LEVEL && board.some(isMultiplier) ? { game: 'voltorb', board, level } : null;
}

export function parseGameCode(input: string): Result<Challenge, GameCodeProblem> {
  const characters = [
    ...plainly(input)
      .replace(/[\s\p{Pd}]/gu, '')
      .toUpperCase(),
  ];
  const character = characters.find((each) => !ALPHABET.includes(each));
  if (character !== undefined) return fail({ kind: 'codeCharacter', character });
  if (!GAME_CODE_LENGTHS.includes(characters.length)) return fail({ kind: 'codeLength', length: characters.length });
  const digits = characters.map((each) => ALPHABET.indexOf(each));
  const check = digits.pop();
  const challenge = check === checkOf(digits) ? challengeOf(scrambled(digits, -1)) : null;
  return challenge ? ok(challenge) : fail({ kind: 'codeMistyped' });
}
