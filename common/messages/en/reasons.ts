/** Toque y Fama's reasoning. Amounts are words, so that a numeral is always a digit of the secret. */

import type { Answer, Count } from '../../../engines/toque/counting.ts';
import type { Digits } from '../../../engines/toque/digits.ts';
import { type Fact, opposite } from '../../../engines/toque/facts.ts';
import { capitalised, ENGLISH } from '../formats.ts';
import {
  type Added,
  claimOf,
  type DigitList,
  type DigitsCompared,
  digitsOf,
  type FamasCompared,
  groundsCase,
  held,
  type PlaceFact,
  type Settled,
} from '../reason-cases.ts';

const { listed, clauses } = ENGLISH;

const AMOUNTS = ['none', 'one', 'two', 'three', 'four', 'five'];
const PLACES = ['first', 'second', 'third', 'fourth', 'fifth'];

const named = (digits: DigitList): string => (digits.length === 1 ? `the ${digits[0]}` : listed(digits));

/** Empty if there are no digits. */
function are(digits: DigitList, what: string): string {
  if (digits.length === 0) return '';
  return `${named(digits)} ${digits.length === 1 ? 'is' : 'are'} ${what}`;
}

const inAndOut = (settled: Settled): string => clauses(are(settled.in, 'in'), are(settled.out, 'out'));

/** Only the first has the verb: `the 1 is first`, `the 2 third`. */
function inPlaces(facts: readonly PlaceFact[], verb: string): string[] {
  return facts.map(({ digit, place }, index) =>
    index === 0 ? `the ${digit} ${verb} ${PLACES[place]}` : `the ${digit} ${PLACES[place]}`,
  );
}

export function claim(facts: readonly Fact[]): string {
  const claimed = claimOf(facts);
  return clauses(
    are(claimed.in, 'in'),
    listed(inPlaces(claimed.placed, 'is')),
    are(claimed.out, 'out'),
    inPlaces(claimed.notPlaced, 'is not').join(', nor '),
  );
}

function some(amount: number, what: string): string {
  if (amount === 0) return `no ${what}s`;
  return amount === 1 ? `one ${what}` : `${AMOUNTS[amount]} ${what}s`;
}

const hasFamas = ({ guess, famas }: Answer): string => `${guess} has ${some(famas, 'Fama')}`;
const hasToques = ({ guess, toques }: Answer): string => `${guess} has ${some(toques, 'Toque')}`;

function hasDigits(answer: Answer): string {
  const amount = AMOUNTS[held(answer)];
  if (held(answer) === answer.guess.length) return `${answer.guess} has all ${amount} digits`;
  return `${answer.guess} has ${amount} of the digits`;
}

function hasTheseToques(answer: Answer, toques: DigitList): string {
  return toques.length === 0 ? hasToques(answer) : `${hasToques(answer)} (${named(toques)})`;
}

function onlyCanBe(digits: DigitList, what: string): string {
  if (digits.length === 0) return 'none of its digits can be one';
  return `only ${named(digits)} can be ${digits.length === 1 ? 'one' : what}`;
}

const whereTheyDiffer = (known: string): string => (known ? `; where they differ, ${known}` : '');

function famasCompared({ first, second, firstCanHave, secondHas }: FamasCompared): string {
  const known: string[] = [];
  if (firstCanHave) {
    const limit = firstCanHave.length === 0 ? 'has none' : `can have only ${named(firstCanHave)}`;
    known.push(`${first.guess} ${limit}`);
  }
  if (secondHas.length > 0) known.push(`${second.guess} has ${named(secondHas)}`);
  return `${hasFamas(first)}, and ${second.guess} ${AMOUNTS[second.famas]}${whereTheyDiffer(clauses(...known))}`;
}

function digitsCompared({ first, second, isFewer, settled }: DigitsCompared): string {
  const only = isFewer ? 'only ' : '';
  return `${hasDigits(first)}, and ${second.guess} ${only}${AMOUNTS[held(second)]}${whereTheyDiffer(inAndOut(settled))}`;
}

const bothHave = ({ first, second }: Added): string =>
  `${hasDigits(first)} and ${second.guess} ${AMOUNTS[held(second)]}`;

function addedAtMost(added: Added): string {
  const { length, shared, others, isBroken } = added;
  const sharing = shared.length === 0 ? '' : `, sharing ${named(shared)}`;
  const rest = others.length === 0 ? 'no other digit can be in' : `of the others only ${named(others)} can be in`;
  const makes = isBroken ? 'falls short of' : 'just makes';
  return `${bothHave(added)}${sharing}; ${rest}: that ${makes} ${AMOUNTS[length]}`;
}

function addedAtLeast(added: Added): string {
  const { length, shared, others, isBroken } = added;
  const sharing = shared.length === 0 ? 'none' : `at most ${named(shared)}`;
  const rest = others.length === 0 ? '' : `; ${are(others, 'in too')}`;
  const makes = isBroken ? 'is more than' : 'is all';
  return `${bothHave(added)}, sharing ${sharing}${rest}: that ${makes} ${AMOUNTS[length]}`;
}

function grounds(count: Count): string {
  const why = groundsCase(count);
  switch (why.kind) {
    case 'secretFound':
      return `the secret has ${AMOUNTS[why.length]} digits, and ${are(why.digits, 'in')}`;
    case 'secretLeft':
      return `the secret has ${AMOUNTS[why.length]} digits, and only ${are(why.digits, 'left')}`;
    case 'oneDigitFits':
      return `only one digit can still go ${PLACES[why.place]}`;
    case 'noDigitFits':
      return `no digit can still go ${PLACES[why.place]}`;
    case 'onePlaceLeft':
      return `the ${why.digit} is in, and has only one place left`;
    case 'noPlaceLeft':
      return `the ${why.digit} is in, and has no place left`;
    case 'fitNowhere':
      return `no place is left for ${named(why.digits)}`;

    case 'digits':
      return clauses(hasDigits(why.answer), inAndOut(why.settled));
    case 'otherDigits': {
      const among = `${hasDigits(why.answer)}, which leaves ${AMOUNTS[why.rest]} among ${listed(why.others)}`;
      const known = inAndOut(why.settled);
      return known ? `${among}; ${known}` : among;
    }
    case 'famasFound':
      return clauses(hasFamas(why.answer), claim(why.famas));
    case 'famasLeft':
      return clauses(hasFamas(why.answer), onlyCanBe(why.digits, 'Famas'));
    case 'toquesLeft':
      return clauses(hasToques(why.answer), onlyCanBe(why.digits, 'Toques'));
    case 'tooManyToques':
      return clauses(hasToques(why.answer), are(why.toques, 'in, at another place'));
    case 'famaOrOut': {
      const rest = why.toques.length === 0 ? 'its digits' : 'the rest';
      return `${hasTheseToques(why.answer, why.toques)}: each of ${rest} is a Fama or out`;
    }
    case 'toquesFound': {
      const noFamas = why.rest.out.length === 1 ? 'no Fama' : 'no Famas';
      return clauses(hasTheseToques(why.answer, why.toques), are(why.rest.in, 'in'), are(why.rest.out, noFamas));
    }

    case 'famasCompared':
      return famasCompared(why);
    case 'digitsCompared':
      return digitsCompared(why);
    case 'addedAtMost':
      return addedAtMost(why);
    case 'addedAtLeast':
      return addedAtLeast(why);
  }
}

function outcome({ rule, facts }: Count): string {
  return rule === 'fama-or-out' ? `${named(digitsOf(facts))} can go in no other place` : claim(facts);
}

export function guessesOrNotepad(tries: readonly number[]): string {
  if (tries.length === 0) return 'the notepad';
  return `${tries.length === 1 ? 'guess' : 'guesses'} ${listed(tries)}`;
}

export const reasons = {
  noMore: 'Nothing more follows from these answers.',
};

export const reasonSayings = {
  counted: (link: Count) => `${capitalised(grounds(link))}. So ${outcome(link)}.`,
  suppose: (fact: Fact) => `Suppose that ${claim([opposite(fact)])}.`,
  wouldFollow: (link: Count) => `${capitalised(grounds(link))}. Then ${outcome(link)}…`,
  cannotBe: (link: Count, fact: Fact) => `But ${grounds(link)}. Impossible, so ${claim([fact])}.`,
  supposedInVain: (fact: Fact) =>
    `Supposing that ${claim([opposite(fact)])} leaves an answer that doesn’t fit. So ${claim([fact])}.`,
  lookAtAnswers: (tries: readonly number[]) =>
    `Look at ${guessesOrNotepad(tries)}. {Press, hint} again for the reasoning.`,
  wrongNote: (fact: Fact) => `You noted that ${claim([fact])}, but the answers rule that out. {key, hint} says why.`,
  notesDisagree: (fact: Fact) => `You noted that ${claim([fact])}, against your other notes. {key, hint} erases it.`,
  hintNoted: () => 'The notepad now shows it. {key, hint} gives the next hint, and {key, suggest} suggests a guess.',
  nothingToDeduce: () => 'Nothing more can be deduced: {press, toPrompt} to type a guess.',
  guessAsked: () => '{Press, toPrompt} to type a guess.',
  noteNotProven: (fact: Fact, secret: Digits) =>
    `Taken back: the answers don’t prove that ${claim([fact])}. The secret could be ${secret}.`,
  onlyByListing: (fact: Fact, secrets: number) =>
    secrets === 1
      ? `No short reasoning shows it, but only one secret still fits, and there ${claim([fact])}.`
      : `No short reasoning shows it, but in all ${ENGLISH.number(secrets)} secrets that still fit, ${claim([fact])}.`,
};
