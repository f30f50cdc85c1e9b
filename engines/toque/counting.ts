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

/** How many digits each set has. */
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
  // The guess's digits, and those of them known to be where it has them, not to be there, or to be in no other place.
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
  // The digits that may still go in at least one place, and in at least two.
  let inOnePlace = 0;
  let inTwoPlaces = 0;
  let placed = 0;
  for (let place = 0; place < length; place++) {
    const possible = ALL_DIGITS & ~known.out[place + 1];
    inTwoPlaces |= inOnePlace & possible;
    inOnePlace |= possible;
    placed |= known.in[place + 1];
    if (SIZES[possible] > 1 || known.in[place + 1]) continue;
    const facts = digitsIn(possible).map((digit): Fact => ({ digit, place, note: 'in' }));
    counts.push({ rule: 'last-digit', answers: [], place, facts });
  }
  for (const digit of digitsIn(known.in[0] & ~inTwoPlaces & ~placed)) {
    const place = known.out.slice(1).findIndex((out) => !((out >> digit) & 1));
    counts.push({ rule: 'last-place', answers: [], digit, facts: place < 0 ? [] : [{ digit, place, note: 'in' }] });
  }
  const withoutPlace = ALL_DIGITS & ~inOnePlace & ~known.in[0] & ~known.out[0];
  if (withoutPlace) counts.push({ rule: 'no-place', answers: [], facts: settleDigits(withoutPlace, false) });
  return counts;
}

/** The rules that read one tally of one answer, the easiest first. */
const SIMPLE_RULES = [
  { rule: 'digits', tally: 'digits' },
  { rule: 'other-digits', tally: 'others' },
  { rule: 'famas', tally: 'famas' },
] as const;

function countSingles(tallies: readonly Tallies[]): Count[] {
  const counts: Count[] = [];
  for (const { rule, tally } of SIMPLE_RULES)
    for (const each of tallies) {
      const told = countOne(each[tally]);
      if (!told) continue;
      const hasNoFamas = rule === 'famas' && each.answer.famas === 0;
      counts.push({ rule: hasNoFamas ? 'no-famas' : rule, answers: [each.answer], ...told });
    }
  return counts;
}

/** "This digit is a Fama or out" adds many notes and tells little, so it is a separate, `vague` step. */
function countToques(tallies: readonly Tallies[]): { clear: Count[]; vague: Count[] } {
  const clear: Count[] = [];
  const vague: Count[] = [];
  for (const { answer, toques } of tallies) {
    const told = countOne(toques);
    if (!told) continue;
    const unsure = told.facts.filter(({ place, note }) => told.found && place !== undefined && note === 'out');
    const facts = told.facts.filter((fact) => !unsure.includes(fact));
    if (unsure.length > 0) vague.push({ ...told, rule: 'fama-or-out', answers: [answer], facts: unsure });
    if (unsure.length === 0 || facts.length > 0) clear.push({ ...told, rule: 'toques', answers: [answer], facts });
  }
  return { clear, vague };
}

function effortOf({ rule, missing, present }: OfTwoAnswers): number {
  return SIZES[missing | present] + (rule === 'compare-digits' ? 0 : 1);
}

/** The counts that compare two answers, the easiest first. */
function countPairs(tallies: readonly Tallies[]): Count[] {
  const pairs: (Count & OfTwoAnswers)[] = [];
  for (const a of tallies)
    for (const b of tallies) {
      if (a === b) continue;
      const compare = (rule: OfTwoAnswers['rule'], first: Tally, second: Tally, shared: DigitSet): void => {
        const told = countTwo(first, second, shared);
        if (told) pairs.push({ rule, answers: [a.answer, b.answer], ...told });
      };
      compare('compare-digits', a.digits, b.digits, a.digits.among & b.digits.among);
      const same = samePlaces(a.answer, b.answer);
      if (a.answer.guess.length - SIZES[same] <= MOST_PLACES_COMPARED) compare('compare-famas', a.famas, b.famas, same);
      if (a.answer.index > b.answer.index) continue;
      // Comparing one guess's digits with the digits that the other lacks leaves those in both guesses, and those in
      // neither.
      const onlyInA = a.digits.among & b.others.among;
      compare('add-digits', a.digits, b.others, onlyInA);
      compare('add-digits', b.others, a.digits, onlyInA);
    }
  return pairs.sort((a, b) => effortOf(a) - effortOf(b));
}

/** Every count that tells something new, or can't be met. The easiest come first. */
export function countsFrom(answers: readonly Answer[], known: Known): Count[] {
  const tallies = answers.map((answer) => talliesOf(answer, known));
  const toques = countToques(tallies);
  return [...countNotes(known), ...countSingles(tallies), ...toques.clear, ...countPairs(tallies), ...toques.vague];
}
