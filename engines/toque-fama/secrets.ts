import { fail, ok, type Result } from '../result.ts';
import { type Clue, type Digits, type Score, SECRET_LENGTH } from './digits.ts';

export const SECRET_COUNT = 30_240;
/** Scores are numbered toques × 6 + famas. */
export const SCORE_COUNT = 36;
export const WINNING_SCORE = SECRET_LENGTH;

/** A guess or a secret in one integer: a bit for each digit that it holds, above five nibbles for its places. */
export type Packed = number;
export type Secrets = Int32Array;

const PLACE_BITS = 4 * SECRET_LENGTH;
const LOW_BIT_OF_EACH_PLACE = 0x11111;
const DIGITS_IN_SET = Uint8Array.from({ length: 1024 }, (_, set) => set.toString(2).replaceAll('0', '').length);

export function pack(digits: Digits): Packed {
  return [...digits].reduce(
    (packed, digit) => packed | (1 << (PLACE_BITS + Number(digit))),
    Number.parseInt(digits, 16),
  );
}

export function unpack(packed: Packed): Digits {
  return (packed & ((1 << PLACE_BITS) - 1)).toString(16).padStart(SECRET_LENGTH, '0');
}

/** A bit for each digit that it holds. */
export function digitSetOf(packed: Packed): number {
  return packed >>> PLACE_BITS;
}

export function scoreNumber({ toques, famas }: Score): number {
  return toques * 6 + famas;
}

export function scorePacked(secret: Packed, guess: Packed): number {
  let differing = secret ^ guess;
  differing |= differing >>> 1;
  differing |= differing >>> 2;
  // The product adds up the five nibbles in the highest of them.
  const famas = SECRET_LENGTH - ((Math.imul(differing & LOW_BIT_OF_EACH_PLACE, LOW_BIT_OF_EACH_PLACE) >>> 16) & 0xf);
  return (DIGITS_IN_SET[(secret & guess) >>> PLACE_BITS] - famas) * 6 + famas;
}

let everySecret: Secrets | undefined;

/** In ascending order. Not to be changed. */
export function allSecrets(): Secrets {
  if (everySecret) return everySecret;
  const secrets = new Int32Array(SECRET_COUNT);
  let length = 0;
  const extend = (places: number, digits: number, depth: number): void => {
    if (depth === SECRET_LENGTH) secrets[length++] = (digits << PLACE_BITS) | places;
    else
      for (let digit = 0; digit < 10; digit++)
        if (!(digits & (1 << digit))) extend((places << 4) | digit, digits | (1 << digit), depth + 1);
  };
  extend(0, 0, 0);
  everySecret = secrets;
  return secrets;
}

export function narrow(secrets: Secrets, clue: Clue): Secrets {
  const [guess, answer] = [pack(clue.guess), scoreNumber(clue)];
  const kept = new Int32Array(secrets.length);
  let length = 0;
  for (let index = 0; index < secrets.length; index++) {
    if (scorePacked(secrets[index], guess) === answer) kept[length++] = secrets[index];
  }
  return kept.subarray(0, length);
}

/** Where a log stops being possible. `alone` if no secret gives that answer, whatever came before. */
export interface Contradiction {
  readonly index: number;
  readonly clue: Clue;
  readonly alone: boolean;
}

/** The secrets that fit every answer of the log. */
export function secretsLeft(log: readonly Clue[]): Result<Secrets, Contradiction> {
  let secrets = allSecrets();
  for (const [index, clue] of log.entries()) {
    if (clue.toques + clue.famas > SECRET_LENGTH) return fail({ index, clue, alone: true });
    secrets = narrow(secrets, clue);
    if (secrets.length === 0) return fail({ index, clue, alone: narrow(allSecrets(), clue).length === 0 });
  }
  return ok(secrets);
}
