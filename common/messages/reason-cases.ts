/** Which sentence explains a count of Toque y Fama, and which digits it names. Each language words these cases. */

import type { Answer, Count, OfOneAnswer, OfTwoAnswers } from '../../engines/toque/counting.ts';
import { ALL_DIGITS, type DigitSet, digitsIn, digitsNoted, type Fact } from '../../engines/toque/facts.ts';
import { digitSetOf, pack } from '../../engines/toque/secrets.ts';

export type DigitList = readonly number[];

/** The digits known to be in the secret, and out of it. Either list may be empty. */
export type Settled = Readonly<Record<Fact['note'], DigitList>>;

export type PlaceFact = Fact & { readonly place: number };

/** What some facts claim, in the groups that are told together. */
export interface Claim extends Settled {
  readonly placed: readonly PlaceFact[];
  readonly notPlaced: readonly PlaceFact[];
}

type NotesCase =
  /** The digits known to be in, or the only ones that still can be, against the secret's length. */
  | { readonly kind: 'secretFound' | 'secretLeft'; readonly length: number; readonly digits: DigitList }
  | { readonly kind: 'oneDigitFits' | 'noDigitFits'; readonly place: number }
  /** Of a digit that is in. */
  | { readonly kind: 'onePlaceLeft' | 'noPlaceLeft'; readonly digit: number }
  | { readonly kind: 'fitNowhere'; readonly digits: DigitList };

type OneAnswerCase = { readonly answer: Answer } & (
  | { readonly kind: 'digits'; readonly settled: Settled }
  /** The secret's `rest` digits are among the `others`, which the guess lacks. */
  | { readonly kind: 'otherDigits'; readonly rest: number; readonly others: DigitList; readonly settled: Settled }
  | { readonly kind: 'famasFound'; readonly famas: readonly Fact[] }
  /** No digit but these can be a Fama, or a Toque. */
  | { readonly kind: 'famasLeft' | 'toquesLeft'; readonly digits: DigitList }
  | { readonly kind: 'tooManyToques' | 'famaOrOut'; readonly toques: DigitList }
  /** The rest are not Toques, so those that are in are Famas, and those that are no Famas are out. */
  | { readonly kind: 'toquesFound'; readonly toques: DigitList; readonly rest: Settled }
);

interface TwoAnswers {
  readonly first: Answer;
  readonly second: Answer;
}

export interface DigitsCompared extends TwoAnswers {
  readonly kind: 'digitsCompared';
  /** The second has some digits, but fewer than the first. */
  readonly isFewer: boolean;
  /** Among the digits that only one of the guesses has. */
  readonly settled: Settled;
}

/** Where the guesses differ, the first's only possible Famas (`null` if any can be) and the second's known ones. */
export interface FamasCompared extends TwoAnswers {
  readonly kind: 'famasCompared';
  readonly firstCanHave: DigitList | null;
  readonly secondHas: DigitList;
}

/**
 * Two answers added up, against the secret's length. `shared` are in both guesses, and `others` in neither. For
 * `addedAtMost` the shared are known to be in and the others only can be; for `addedAtLeast` it is the other way round.
 */
export interface Added extends TwoAnswers {
  readonly kind: 'addedAtMost' | 'addedAtLeast';
  readonly length: number;
  readonly shared: DigitList;
  readonly others: DigitList;
  readonly isBroken: boolean;
}

type TwoAnswersCase = FamasCompared | DigitsCompared | Added;

export type GroundsCase = NotesCase | OneAnswerCase | TwoAnswersCase;

/** How many of the guess's digits are in the secret. */
export const held = ({ toques, famas }: Answer): number => toques + famas;

export const digitsOf = (facts: readonly Fact[]): DigitList => [...new Set(facts.map(({ digit }) => digit))];

const digitSetOfGuess = ({ guess }: Answer): DigitSet => digitSetOf(pack(guess));
const isBroken = ({ facts }: Count): boolean => facts.length === 0;

export function claimOf(facts: readonly Fact[]): Claim {
  const ofPlaces = facts.filter((fact): fact is PlaceFact => fact.place !== undefined);
  return {
    in: digitsNoted(facts, 'in'),
    out: digitsNoted(facts, 'out'),
    placed: ofPlaces.filter(({ note }) => note === 'in'),
    notPlaced: ofPlaces.filter(({ note }) => note === 'out'),
  };
}

function settledAmong(among: DigitSet, { found, digits }: OfOneAnswer): Settled {
  if (found) return { in: digitsIn(digits), out: [] };
  return { in: [], out: digitsIn(among & ~digits) };
}

function oneAnswerCase(count: OfOneAnswer & Count): OneAnswerCase {
  const [answer] = count.answers;
  const digits = digitsIn(count.digits);
  switch (count.rule) {
    case 'digits':
      return { kind: 'digits', answer, settled: settledAmong(digitSetOfGuess(answer), count) };
    case 'other-digits': {
      const others = ALL_DIGITS & ~digitSetOfGuess(answer);
      const settled = settledAmong(others, count);
      const rest = answer.guess.length - held(answer);
      if (rest === 0) return { kind: 'digits', answer, settled };
      return { kind: 'otherDigits', answer, rest, others: digitsIn(others), settled };
    }
    case 'no-famas':
    case 'famas': {
      if (!count.found) return { kind: 'famasLeft', answer, digits };
      const famas = digits.map((digit): Fact => ({ digit, place: answer.guess.indexOf(String(digit)), note: 'in' }));
      return { kind: 'famasFound', answer, famas };
    }
    case 'toques':
    case 'fama-or-out': {
      if (!count.found) return { kind: 'toquesLeft', answer, digits };
      if (digits.length > answer.toques) return { kind: 'tooManyToques', answer, toques: digits };
      if (count.rule === 'fama-or-out') return { kind: 'famaOrOut', answer, toques: digits };
      const { placed, out } = claimOf(count.facts);
      return { kind: 'toquesFound', answer, toques: digits, rest: { in: digitsOf(placed), out } };
    }
  }
}

function twoAnswersCase(count: OfTwoAnswers & Count): TwoAnswersCase {
  const [first, second] = count.answers;
  const possible = digitsIn(count.possible);
  const missing = digitsIn(count.missing);
  const present = digitsIn(count.present);
  switch (count.rule) {
    case 'compare-famas': {
      const firstCanHave = missing.length > 0 ? possible : null;
      return { kind: 'famasCompared', first, second, firstCanHave, secondHas: present };
    }
    case 'compare-digits': {
      const isFewer = held(second) > 0 && held(second) < held(first);
      return { kind: 'digitsCompared', first, second, isFewer, settled: { in: present, out: missing } };
    }
    case 'add-digits': {
      const added = { first, second, length: first.guess.length, isBroken: isBroken(count) };
      const limitsOthers = ((count.possible | count.missing) & ~digitSetOfGuess(first)) !== 0;
      if (limitsOthers) return { kind: 'addedAtMost', ...added, shared: present, others: possible };
      return { kind: 'addedAtLeast', ...added, shared: possible, others: present };
    }
  }
}

export function groundsCase(count: Count): GroundsCase {
  switch (count.rule) {
    case 'whole-secret':
      return { kind: count.found ? 'secretFound' : 'secretLeft', length: count.length, digits: digitsIn(count.digits) };
    case 'last-digit':
      return { kind: isBroken(count) ? 'noDigitFits' : 'oneDigitFits', place: count.place };
    case 'last-place':
      return { kind: isBroken(count) ? 'noPlaceLeft' : 'onePlaceLeft', digit: count.digit };
    case 'no-place':
      return { kind: 'fitNowhere', digits: digitsNoted(count.facts, 'out') };
    case 'compare-digits':
    case 'add-digits':
    case 'compare-famas':
      return twoAnswersCase(count);
    default:
      return oneAnswerCase(count);
  }
}
