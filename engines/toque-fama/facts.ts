import { range } from '../lists.ts';
import { type Clue, DIGITS, type Digits, type Length, lengthOfLog, USUAL_LENGTH } from './digits.ts';
import { type Notes, noteAt, type Square } from './hunt.ts';
import { allSecrets, digitSetOf, lengthOf, narrow, type Secrets, unpack } from './secrets.ts';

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

/** The digits of which the facts say this, about the whole secret. */
export function digitsNoted(facts: readonly Fact[], note: Fact['note']): number[] {
  return facts.filter((fact) => fact.place === undefined && fact.note === note).map(({ digit }) => digit);
}

/** The digits known to be in and out, by the notepad's rows: the whole secret, and then each place. */
export type Known = Readonly<Record<Fact['note'], readonly DigitSet[]>>;

export function nothingKnown(length: Length): Known {
  return { in: range(length + 1).fill(0), out: range(length + 1).fill(0) };
}

export function knows(known: Known, { digit, place = -1, note }: Fact): boolean {
  return ((known[note][place + 1] >> digit) & 1) === 1;
}

export function opposite(fact: Fact): Fact {
  return { ...fact, note: fact.note === 'in' ? 'out' : 'in' };
}

/** Adds what goes without saying too: a digit that is out is in no place, and one that is placed is in, there alone. */
export function learn(known: Known, facts: readonly Fact[]): Known {
  const [isIn, isOut] = [[...known.in], [...known.out]];
  for (const { digit, place = -1, note } of facts) {
    const [bit, row] = [1 << digit, place + 1];
    if (note === 'in') {
      isIn[0] |= bit;
      isIn[row] |= bit;
    } else isOut[row] |= bit;
    if (note === 'in' ? row > 0 : row === 0)
      for (let other = 1; other < isOut.length; other++) isOut[other] |= other === row ? ALL_DIGITS & ~bit : bit;
  }
  return { in: isIn, out: isOut };
}

/** Those about the whole secret come first. */
export function factsIn(known: Known): Fact[] {
  return known.in.flatMap((_, row) =>
    (['in', 'out'] as const).flatMap((note) =>
      digitsIn(known[note][row]).map((digit) => ({ digit, ...(row > 0 && { place: row - 1 }), note })),
    ),
  );
}

/** What holds for all of these secrets, of which there must be one. */
export function commonTo(secrets: Secrets): Known {
  const length = lengthOf(secrets[0]);
  const seen = range(length + 1).fill(0);
  let always = ALL_DIGITS;
  for (const secret of secrets) {
    seen[0] |= digitSetOf(secret);
    always &= digitSetOf(secret);
    for (let row = 1; row <= length; row++) seen[row] |= 1 << ((secret >>> (4 * (length - row))) & 0xf);
  }
  return {
    in: seen.map((digits, row) => (row === 0 ? always : digitsIn(digits).length === 1 ? digits : 0)),
    out: seen.map((digits) => ALL_DIGITS & ~digits),
  };
}

/** Facts of one kind, with the indices of the fewest answers that prove them. */
export interface Proof {
  readonly answers: readonly number[];
  readonly facts: readonly Fact[];
}

/** Every set of them may be tried, and a sensible game has far fewer that tell anything. */
const MOST_ANSWERS_SEARCHED = 12;

export const SQUARES: readonly Square[] = [undefined, ...range(USUAL_LENGTH)].flatMap((place) =>
  range(DIGITS.length).map((digit) => ({ digit, place })),
);

/** What holds for all of these secrets. */
function factsOf(secrets: Secrets): Fact[] {
  let [some, all] = [0, -1];
  const length = lengthOf(secrets[0]);
  const seenAt = new Int32Array(length);
  for (const secret of secrets) {
    some |= digitSetOf(secret);
    all &= digitSetOf(secret);
    for (let place = 0; place < length; place++) seenAt[place] |= 1 << ((secret >>> (4 * (length - 1 - place))) & 0xf);
  }
  return SQUARES.filter(({ place = 0 }) => place < length).flatMap((square): Fact[] => {
    const [bit, seen] = [1 << square.digit, square.place === undefined ? some : seenAt[square.place]];
    if (!(seen & bit)) return square.place === undefined || some & bit ? [{ ...square, note: 'out' }] : [];
    return (square.place === undefined ? all & bit : seen === bit) ? [{ ...square, note: 'in' }] : [];
  });
}

/** The most useful first: a digit that is out or in, a digit's place, a place that it doesn't have. */
function rankOf({ place, note }: Fact): number {
  if (place === undefined) return 0;
  return note === 'in' ? 1 : 2;
}

/** Something that the log proves and `wanted` accepts. */
export function simplestProof(log: readonly Clue[], wanted: (fact: Fact) => boolean): Proof | null {
  let secrets = allSecrets(lengthOfLog(log));
  const telling = range(log.length).filter((index) => {
    const before = secrets.length;
    secrets = narrow(secrets, log[index]);
    return secrets.length < before || log.length <= MOST_ANSWERS_SEARCHED;
  });
  const known = secrets.length === 0 ? [] : factsOf(secrets).filter(wanted);
  if (known.length === 0) return null;
  const rank = Math.min(...known.map(rankOf));
  const provenBy = (left: Secrets, answers: readonly number[]): Proof | null => {
    const facts = factsOf(left).filter((fact) => rankOf(fact) === rank && wanted(fact));
    return facts.length > 0
      ? {
          answers,
          facts: facts.filter(({ note, digit }) => note === facts[0].note && (rank === 0 || digit === facts[0].digit)),
        }
      : null;
  };
  const search = (left: Secrets, answers: readonly number[], from: number, more: number): Proof | null => {
    if (more === 0) return provenBy(left, answers);
    for (let at = from; at <= telling.length - more; at++) {
      const found = search(narrow(left, log[telling[at]]), [...answers, telling[at]], at + 1, more - 1);
      if (found) return found;
    }
    return null;
  };
  for (let size = 1; size < telling.length && telling.length <= MOST_ANSWERS_SEARCHED; size++) {
    const found = search(allSecrets(lengthOfLog(log)), [], 0, size);
    if (found) return found;
  }
  return provenBy(secrets, telling);
}

/** The next thing to tell a player who asks: one that their notepad doesn't have yet. */
export function unnotedProof(log: readonly Clue[], notepad: Notes): Proof | null {
  return simplestProof(log, (fact) => noteAt(notepad, fact) !== fact.note);
}

/** A secret that fits the log and goes against the note; `null` if the log proves the note. */
export function secretAgainst(log: readonly Clue[], { digit, place, note }: Fact): Digits | null {
  const has = (digits: Digits): boolean =>
    place === undefined ? digits.includes(DIGITS[digit]) : digits[place] === DIGITS[digit];
  const against = log
    .reduce(narrow, allSecrets(lengthOfLog(log)))
    .find((secret) => has(unpack(secret)) !== (note === 'in'));
  return against === undefined ? null : unpack(against);
}
