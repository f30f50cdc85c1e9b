/** A code or a date must mean the same game in every release, so nothing here may change. */

import { plainly } from '../characters.ts';
import { type Day, dayNumber } from '../daily/dates.ts';
import { type Challenge, challengesOf, DAILY_GAMES, type DailyGame } from '../games.ts';
import { range, sum } from '../lists.ts';
import { roll, seedRandom } from '../random.ts';
import { fail, ok, type Result } from '../result.ts';

export type GameCodeProblem =
  | { readonly kind: 'codeCharacter'; readonly character: string }
  | { readonly kind: 'codeLength'; readonly length: number; readonly lengths: readonly number[] }
  | { readonly kind: 'codeMistyped' };

/**
 * Leaves out 0, O, 1, I and L, which look alike. The 31 characters left are a prime number, so the check character
 * catches any one typo or swap.
 */
const ALPHABET = '23456789ABCDEFGHJKMNPQRSTUVWXYZ';
const BASE = ALPHABET.length;
/** With the check character. */
const codeLengthOf = (game: DailyGame): number => sum(challengesOf(game).groups);
const CODE_LENGTHS = DAILY_GAMES.map(codeLengthOf).sort((a, b) => a - b);

/** The days' seeds start here, far from any `--seed` that a person would type, so that none deals a daily game. */
const DAILY_SEEDS = 0x7472_6967_616cn << 32n;

/** A day has two seeds, and what they deal never changes. A third game needs seeds of its own, far from these. */
const SEED_IN_DAY: Readonly<Record<DailyGame, number>> = { voltorb: 0, toque: 1 };

export function dailyChallenge(game: DailyGame, day: Day): Challenge {
  const seed = seedRandom(DAILY_SEEDS + BigInt(2 * dayNumber(day) + SEED_IN_DAY[game]));
  return roll(seed, (dice) => challengesOf(game).ofDay(day, dice))[0];
}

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

/** `7KQ2-MXP4-9DRT` for a board, and `7KQ-2MX` for a secret. */
export function codeOf<Name extends DailyGame>(challenge: Challenge<Name>): string {
  const { toNumber, groups } = challengesOf<Name>(challenge.game);
  const number = toNumber(challenge);
  const base = BigInt(BASE);
  const digits = scrambled(
    range(sum(groups) - 1).map((place) => Number((number / base ** BigInt(place)) % base)),
    1,
  );
  const characters = [...digits, checkOf(digits)].map((digit) => ALPHABET[digit]);
  return groups.map((length) => characters.splice(0, length).join('')).join('-');
}

export function parseGameCode(input: string): Result<Challenge, GameCodeProblem> {
  const characters = [
    ...plainly(input)
      .replace(/[\s\p{Pd}]/gu, '')
      .toUpperCase(),
  ];
  const character = characters.find((each) => !ALPHABET.includes(each));
  if (character !== undefined) return fail({ kind: 'codeCharacter', character });
  const game = DAILY_GAMES.find((each) => codeLengthOf(each) === characters.length);
  if (!game) return fail({ kind: 'codeLength', length: characters.length, lengths: CODE_LENGTHS });
  const digits = characters.map((each) => ALPHABET.indexOf(each));
  const check = digits.pop();
  const number = scrambled(digits, -1).reduceRight((total, digit) => total * BigInt(BASE) + BigInt(digit), 0n);
  const challenge = check === checkOf(digits) && challengesOf(game).fromNumber(number);
  return challenge ? ok(challenge) : fail({ kind: 'codeMistyped' });
}
