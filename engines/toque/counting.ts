/**
 * The rules by which a person reasons about answers. Each answer gives four counts: how many of the guess's digits are
 * in the secret, how many of the other digits are, the Famas, and the Toques. A count settles its open digits when it
 * is already met (they don't count) or when it needs all of them (they do).
 */

import { DIGITS, type LogEntry } from './digits.ts';
import { ALL_DIGITS, type DigitSet, digitsIn, type Fact, type Known } from './facts.ts';

export interface Answer extends LogEntry {
  /** The answer's index in the log. */
  readonly index: number;
}

export function numbered(log: readonly LogEntry[]): Answer[] {
  return log.map((entry, index) => ({ ...entry, index }));
}

/** Rules that use only what is already known, and no answer. */
type OfNotes =
  | { readonly rule: 'whole-secret'; readonly length: number; readonly found: boolean; readonly digits: DigitSet }
  | { readonly rule: 'last-digit'; readonly place: number }
  | { readonly rule: 'last-place'; readonly digit: number }
  | { readonly rule: 'no-place' };

export interface OfOneAnswer {
  readonly rule: 'digits' | 'other-digits' | 'no-famas' | 'famas' | 'toques' | 'fama-or-out';
  /**
   * If true, `digits` are known to count and already meet the count. If false, they are the only digits that can count.
   */
  readonly found: boolean;
  readonly digits: DigitSet;
}

/**
 * Subtracts one count from another. The difference needs all the open digits of the first, and allows no more of the
 * second.
 */
export interface OfTwoAnswers {
  readonly rule: 'compare-digits' | 'add-digits' | 'compare-famas';
  /** The first count's digits that may count, and those that are known not to. */
  readonly possible: DigitSet;
  readonly missing: DigitSet;
  /** The second count's digits that are known to count. */
  readonly present: DigitSet;
}

type Grounds = OfNotes | OfOneAnswer | OfTwoAnswers;

/** One use of a rule. If `facts` is empty it is a contradiction: the count can't be met. */
export type Count = Grounds & { readonly answers: readonly Answer[]; readonly facts: readonly Fact[] };

/** Exactly `wanted` of the digits in `among` count. Those in `yes` are known to, and those in `no` are known not to. */
interface Tally {
  readonly wanted: number;
  readonly among: DigitSet;
  readonly yes: DigitSet;
  readonly no: DigitSet;
  /** The facts that follow if these digits count, or if they don't. */
  readonly settle: (digits: DigitSet, counts: boolean) => Fact[];
}

/** The Famas of guesses that differ in more places are too hard to compare in one's head. */
const MOST_PLACES_COMPARED = 3;

const SIZES = Uint8Array.from({ length: ALL_DIGITS + 1 }, (_, set) => digitsIn(set).length);

const noteOf = (isIn: boolean): Fact['note'] => (isIn ? 'in' : 'out');
const settleDigits: Tally['settle'] = (digits, counts) =>
  digitsIn(digits).map((digit) => ({ digit, note: noteOf(counts) }));

function digitTally(known: Known, among: DigitSet, wanted: number): Tally {
  return { wanted, among, yes: among & known.in[0], no: among & known.out[0], settle: settleDigits };
}

interface Tallies {
  readonly answer: Answer;
  readonly digits: Tally;
  readonly others: Tally;
  readonly famas: Tally;
  readonly toques: Tally;
}

function talliesOf(answer: Answer, known: Known): Tallies {
  const { guess, toques, famas } = answer;
  let among = 0;
  let there = 0;
  let notThere = 0;
  let notElsewhere = 0;
  for (let place = 0; place < guess.length; place++) {
    const bit = 1 << Number(guess[place]);
    among |= bit;
    there |= bit & known.in[place + 1];
    notThere |= bit & known.out[place + 1];
    let nowhereElse = bit;
    for (let other = 0; other < guess.length; other++) if (other !== place) nowhereElse &= known.out[other + 1];
    notElsewhere |= nowhereElse;
  }
  const settleFamas: Tally['settle'] = (digits, counts) =>
    digitsIn(digits)
      .map((digit) => ({ digit, place: guess.indexOf(DIGITS[digit]), note: noteOf(counts) }))
      .sort((a, b) => a.place - b.place);
  const settleToques: Tally['settle'] = (digits, counts) => {
    if (counts) return [...settleDigits(digits & ~known.in[0], true), ...settleFamas(digits & ~notThere, false)];
    // A digit that is not a Toque is a Fama or is out, so it can be in no other place.
    const elsewhere = digitsIn(digits & ~known.in[0] & ~notThere).flatMap((digit) =>
      [...guess].flatMap((each, place): Fact[] =>
        each === DIGITS[digit] || (known.out[place + 1] >> digit) & 1 ? [] : [{ digit, place, note: 'out' }],
      ),
    );
    return [...settleFamas(digits & known.in[0], true), ...settleDigits(digits & notThere, false), ...elsewhere];
  };
  return {
    answer,
    digits: digitTally(known, among, toques + famas),
    others: digitTally(known, ALL_DIGITS & ~among, guess.length - toques - famas),
    famas: { wanted: famas, among, yes: there, no: notThere, settle: settleFamas },
    toques: { wanted: toques, among, yes: notThere & known.in[0], no: notElsewhere, settle: settleToques },
  };
}

function countOne({ wanted, among, yes, no, settle }: Tally): (Omit<OfOneAnswer, 'rule'> & { facts: Fact[] }) | null {
  const possible = among & ~no;
  const open = among & ~no & ~yes;
  if (SIZES[yes] > wanted) return { found: true, digits: yes, facts: [] };
  if (SIZES[possible] < wanted) return { found: false, digits: possible, facts: [] };
  if (open && SIZES[yes] === wanted) return { found: true, digits: yes, facts: settle(open, false) };
  if (open && SIZES[possible] === wanted) return { found: false, digits: possible, facts: settle(open, true) };
  return null;
}

/** Compares two counts. The `shared` digits count the same in both, so they cancel out. */
function countTwo(
  first: Tally,
  second: Tally,
  shared: DigitSet,
): (Omit<OfTwoAnswers, 'rule'> & { facts: Fact[] }) | null {
  // If the shared digits are all settled, one of the counts tells the same without the other.
  if (!(shared & ~first.yes & ~first.no)) return null;
  const possible = first.among & ~shared & ~first.no;
  const present = second.yes & ~shared;
  const spare = SIZES[possible] - SIZES[present] - (first.wanted - second.wanted);
  const needed = possible & ~first.yes;
  const barred = second.among & ~shared & ~second.yes & ~second.no;
  if (spare > 0 || (spare === 0 && !needed && !barred)) return null;
  const gained = first.settle(needed, true);
  const isImplied = ({ digit, place }: Fact): boolean =>
    place !== undefined && gained.some((fact) => fact.place === place || fact.digit === digit);
  const facts = spare < 0 ? [] : [...gained, ...second.settle(barred, false).filter((fact) => !isImplied(fact))];
  return { possible, missing: first.no & ~shared, present, facts };
}

function samePlaces({ guess }: Answer, other: Answer): DigitSet {
  let same = 0;
  for (let place = 0; place < guess.length; place++)
    if (guess[place] === other.guess[place]) same |= 1 << Number(guess[place]);
  return same;
}

function countNotes(known: Known): Count[] {
  const length = known.in.length - 1;
  const whole = countOne(digitTally(known, ALL_DIGITS, length));
  const counts: Count[] = whole ? [{ rule: 'whole-secret', answers: [], length, ...whole }] : [];
  let once = 0;
  let twice = 0;
  let placed = 0;
  for (let place = 0; place < length; place++) {
    const possible = ALL_DIGITS & ~known.out[place + 1];
    twice |= once & possible;
    once |= possible;
    placed |= known.in[place + 1];
    if (SIZES[possible] > 1 || known.in[place + 1]) continue;
    const facts = digitsIn(possible).map((digit): Fact => ({ digit, place, note: 'in' }));
    counts.push({ rule: 'last-digit', answers: [], place, facts });
  }
  for (const digit of digitsIn(known.in[0] & ~twice & ~placed)) {
    const place = known.out.slice(1).findIndex((out) => !((out >> digit) & 1));
    counts.push({ rule: 'last-place', answers: [], digit, facts: place < 0 ? [] : [{ digit, place, note: 'in' }] });
  }
  const withoutPlace = ALL_DIGITS & ~once & ~known.in[0] & ~known.out[0];
  if (withoutPlace) counts.push({ rule: 'no-place', answers: [], facts: settleDigits(withoutPlace, false) });
  return counts;
}

/** Every count that tells something new, or can't be met. The easiest come first. */
export function countsFrom(answers: readonly Answer[], known: Known): Count[] {
  const counts = countNotes(known);
  const tallies = answers.map((answer) => talliesOf(answer, known));
  for (const [rule, tally] of [
    ['digits', 'digits'],
    ['other-digits', 'others'],
    ['famas', 'famas'],
  ] as const)
    for (const each of tallies) {
      const told = countOne(each[tally]);
      const none = rule === 'famas' && each.answer.famas === 0;
      if (told) counts.push({ rule: none ? 'no-famas' : rule, answers: [each.answer], ...told });
    }
  // "This digit is a Fama or out" adds many notes and tells little, so it is a separate step, offered last.
  const vague: Count[] = [];
  for (const { answer, toques } of tallies) {
    const told = countOne(toques);
    if (!told) continue;
    const unsure = told.facts.filter(({ place, note }) => told.found && place !== undefined && note === 'out');
    const facts = told.facts.filter((fact) => !unsure.includes(fact));
    if (unsure.length > 0) vague.push({ ...told, rule: 'fama-or-out', answers: [answer], facts: unsure });
    if (unsure.length === 0 || facts.length > 0) counts.push({ ...told, rule: 'toques', answers: [answer], facts });
  }
  const pairs: (Count & OfTwoAnswers)[] = [];
  for (const a of tallies)
    for (const b of tallies) {
      if (a === b) continue;
      const compare = (
        rule: OfTwoAnswers['rule'],
        first: Tally,
        second: Tally,
        shared = first.among & second.among,
      ) => {
        const told = countTwo(first, second, shared);
        if (told) pairs.push({ rule, answers: [a.answer, b.answer], ...told });
      };
      compare('compare-digits', a.digits, b.digits);
      const same = samePlaces(a.answer, b.answer);
      if (a.answer.guess.length - SIZES[same] <= MOST_PLACES_COMPARED) compare('compare-famas', a.famas, b.famas, same);
      if (a.answer.index > b.answer.index) continue;
      // Comparing one guess's digits with the digits that the other lacks leaves those in both guesses, and those in
      // neither.
      compare('add-digits', a.digits, b.others);
      compare('add-digits', b.others, a.digits);
    }
  const effort = ({ rule, missing, present }: OfTwoAnswers): number =>
    SIZES[missing | present] + (rule === 'compare-digits' ? 0 : 1);
  return [...counts, ...pairs.sort((a, b) => effort(a) - effort(b)), ...vague];
}
