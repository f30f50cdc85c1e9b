import { fail, ok, type Result } from '../result.ts';
import { type Digits, type Length, type LogEntry, lengthOfLog, type Score, USUAL_LENGTH } from './digits.ts';

/** A score's number is toques × 6 + famas, so the winning score's number is the secret's length. */
export const SCORE_COUNT = 36;

/** A guess or a secret in one integer: a bit for each digit that it holds, above a nibble for each place. */
export type Packed = number;
export type Secrets = Int32Array;

const PLACE_BITS = 4 * USUAL_LENGTH;
const LOW_BIT_OF_EACH_PLACE = 0x11111;
const DIGITS_IN_SET = Uint8Array.from({ length: 1024 }, (_, set) => set.toString(2).replaceAll('0', '').length);

export function pack(digits: Digits): Packed {
  // Read as hexadecimal, each digit falls in the nibble of its place.
  let packed = Number.parseInt(digits, 16);
  for (const digit of digits) packed |= 1 << (PLACE_BITS + Number(digit));
  return packed;
}

export function unpack(packed: Packed): Digits {
  return (packed & ((1 << PLACE_BITS) - 1)).toString(16).padStart(lengthOf(packed), '0');
}

/** A bit for each digit of the guess or secret. */
export function digitSetOf(packed: Packed): number {
  return packed >>> PLACE_BITS;
}

/** The digits among `tried` that none of the secrets holds. */
export function absentDigits(secrets: Secrets | readonly Packed[], tried: number): number {
  let absent = tried;
  for (let index = 0; index < secrets.length; index++) absent &= ~digitSetOf(secrets[index]);
  return absent;
}

export function lengthOf(packed: Packed): Length {
  return DIGITS_IN_SET[packed >>> PLACE_BITS];
}

export function scoreNumber({ toques, famas }: Score): number {
  return toques * 6 + famas;
}

export function scorePacked(secret: Packed, guess: Packed): number {
  let differing = secret ^ guess;
  differing |= differing >>> 1;
  differing |= differing >>> 2;
  // The product adds up the five nibbles in the highest of them.
  const famas = lengthOf(guess) - ((Math.imul(differing & LOW_BIT_OF_EACH_PLACE, LOW_BIT_OF_EACH_PLACE) >>> 16) & 0xf);
  return (DIGITS_IN_SET[(secret & guess) >>> PLACE_BITS] - famas) * 6 + famas;
}

const secretsByLength = new Map<Length, Secrets>();

/** Every secret of that length, in ascending order. The array is shared, so callers must not change it. */
export function allSecrets(length: Length = USUAL_LENGTH): Secrets {
  const known = secretsByLength.get(length);
  if (known) return known;
  const found: Packed[] = [];
  const extend = (places: number, digits: number, depth: number): void => {
    if (depth === length) {
      found.push((digits << PLACE_BITS) | places);
      return;
    }
    for (let digit = 0; digit < 10; digit++)
      if (!(digits & (1 << digit))) extend((places << 4) | digit, digits | (1 << digit), depth + 1);
  };
  extend(0, 0, 0);
  const secrets = new Int32Array(found);
  secretsByLength.set(length, secrets);
  return secrets;
}

export function narrow(secrets: Secrets, entry: LogEntry): Secrets {
  const guess = pack(entry.guess);
  const answer = scoreNumber(entry);
  const kept = new Int32Array(secrets.length);
  let length = 0;
  for (let index = 0; index < secrets.length; index++) {
    if (scorePacked(secrets[index], guess) === answer) kept[length++] = secrets[index];
  }
  return kept.subarray(0, length);
}

/**
 * The first answer that makes a log impossible. `alone` is set if no secret gives that answer, whatever came before.
 */
export interface Contradiction {
  readonly index: number;
  readonly entry: LogEntry;
  readonly alone: boolean;
}

/** The secrets that fit every answer of the log. */
export function secretsLeft(log: readonly LogEntry[], length = lengthOfLog(log)): Result<Secrets, Contradiction> {
  let secrets = allSecrets(length);
  for (const [index, entry] of log.entries()) {
    if (entry.toques + entry.famas > length) return fail({ index, entry, alone: true });
    secrets = narrow(secrets, entry);
    if (secrets.length === 0) return fail({ index, entry, alone: narrow(allSecrets(length), entry).length === 0 });
  }
  return ok(secrets);
}

/** For a log that no secret fits: the indices of the answers whose correction alone would mend it. */
export function answersToCorrect(log: readonly LogEntry[]): number[] {
  const answers = log.map((entry) => [pack(entry.guess), scoreNumber(entry)]);
  const suspects = new Set<number>();
  for (const secret of allSecrets(lengthOfLog(log))) {
    const isWrong = ([guess, answer]: readonly number[]): boolean => scorePacked(secret, guess) !== answer;
    const first = answers.findIndex(isWrong);
    if (first >= 0 && !answers.some((answer, index) => index > first && isWrong(answer))) suspects.add(first);
  }
  return [...suspects].sort((one, other) => one - other);
}
