import { range } from '../lists.ts';
import { DIGITS, type Digits, type Length, type LogEntry, lengthOfLog } from './digits.ts';
import type { Square } from './hunt.ts';
import { allSecrets, digitSetOf, lengthOf, narrow, type Packed, type Secrets, unpack } from './secrets.ts';

export interface Fact extends Square {
  readonly note: 'in' | 'out';
}

/** A bit for each digit. */
export type DigitSet = number;
export const ALL_DIGITS: DigitSet = (1 << DIGITS.length) - 1;

export function digitsIn(set: DigitSet): number[] {
  const digits: number[] = [];
  for (let digit = 0; set >> digit; digit++) if ((set >> digit) & 1) digits.push(digit);
  return digits;
}

/** The digits that the facts say are in the secret, or out of it. Facts about places are ignored. */
export function digitsNoted(facts: readonly Fact[], note: Fact['note']): number[] {
  return facts.filter((fact) => fact.place === undefined && fact.note === note).map(({ digit }) => digit);
}

/** The digits known to be in and out, by the notepad's rows: the whole secret, and then each place. */
export type Known = Readonly<Record<Fact['note'], readonly DigitSet[]>>;

export function nothingKnown(length: Length): Known {
  return { in: range(length + 1).fill(0), out: range(length + 1).fill(0) };
}

const rowOf = ({ place }: Square): number => (place === undefined ? 0 : place + 1);

export function knows(known: Known, fact: Fact): boolean {
  return ((known[fact.note][rowOf(fact)] >> fact.digit) & 1) === 1;
}

export function opposite(fact: Fact): Fact {
  return { ...fact, note: fact.note === 'in' ? 'out' : 'in' };
}

/**
 * Adds the facts and their direct consequences: a digit that is out is in no place, and a placed digit is in, and only
 * in that place.
 */
export function learn(known: Known, facts: readonly Fact[]): Known {
  const isIn = [...known.in];
  const isOut = [...known.out];
  for (const fact of facts) {
    const bit = 1 << fact.digit;
    const row = rowOf(fact);
    if (fact.note === 'in') {
      isIn[0] |= bit;
      isIn[row] |= bit;
    } else {
      isOut[row] |= bit;
    }
    const isPlaced = fact.note === 'in' && row > 0;
    const isAbsent = fact.note === 'out' && row === 0;
    if (isPlaced || isAbsent) {
      for (let other = 1; other < isOut.length; other++) if (other !== row) isOut[other] |= bit;
    }
    if (isPlaced) isOut[row] |= ALL_DIGITS & ~bit;
  }
  return { in: isIn, out: isOut };
}

/** Every known fact, those about the whole secret first. */
export function factsIn(known: Known): Fact[] {
  return known.in.flatMap((_, row) =>
    (['in', 'out'] as const).flatMap((note) =>
      digitsIn(known[note][row]).map((digit) => ({ digit, ...(row > 0 && { place: row - 1 }), note })),
    ),
  );
}

const digitAt = (secret: Packed, place: number): number => (secret >>> (4 * (lengthOf(secret) - 1 - place))) & 0xf;

/** What is true of all of these secrets. The list must not be empty. */
export function commonTo(secrets: Secrets): Known {
  const length = lengthOf(secrets[0]);
  const seen = range(length + 1).fill(0);
  let always = ALL_DIGITS;
  for (const secret of secrets) {
    seen[0] |= digitSetOf(secret);
    always &= digitSetOf(secret);
    for (let row = 1; row <= length; row++) seen[row] |= 1 << digitAt(secret, row - 1);
  }
  const placed = seen.slice(1).map((digits) => (digitsIn(digits).length === 1 ? digits : 0));
  return {
    in: [always, ...placed],
    out: seen.map((digits) => ALL_DIGITS & ~digits),
  };
}

function holds({ digit, place, note }: Fact, secret: Packed): boolean {
  const has = place === undefined ? ((digitSetOf(secret) >> digit) & 1) === 1 : digitAt(secret, place) === digit;
  return has === (note === 'in');
}

/** A counterexample: a secret that fits the log and the `given` facts, but not `fact`. `null` if `fact` is proven. */
export function secretAgainst(log: readonly LogEntry[], fact: Fact, given: readonly Fact[] = []): Digits | null {
  const fitting = log.reduce(narrow, allSecrets(lengthOfLog(log)));
  const against = fitting.find((secret) => !holds(fact, secret) && given.every((each) => holds(each, secret)));
  return against === undefined ? null : unpack(against);
}
