/** Toque y Fama's reasoning. Amounts are words, so that a numeral is always a digit of the secret. */

import type { Answer, Count, OfOneAnswer, OfTwoAnswers } from '../../../engines/toque/counting.ts';
import type { Digits } from '../../../engines/toque/digits.ts';
import { ALL_DIGITS, type DigitSet, digitsIn, digitsNoted, type Fact, opposite } from '../../../engines/toque/facts.ts';
import { digitSetOf, pack } from '../../../engines/toque/secrets.ts';
import { capitalised, ENGLISH } from '../formats.ts';

const { listed } = ENGLISH;

const AMOUNTS = ['none', 'one', 'two', 'three', 'four', 'five'];
const PLACES = ['first', 'second', 'third', 'fourth', 'fifth'];

const named = (digits: readonly number[]): string => (digits.length === 1 ? `the ${digits[0]}` : listed(digits));
const are = (digits: readonly number[], what: string): string =>
  digits.length === 0 ? '' : `${named(digits)} ${digits.length === 1 ? 'is' : 'are'} ${what}`;
const some = (amount: number, what: string): string =>
  `${amount ? AMOUNTS[amount] : 'no'} ${what}${amount === 1 ? '' : 's'}`;
const held = ({ toques, famas }: Answer): number => toques + famas;

/** Leaves out the empty ones. */
function clauses(...all: string[]): string {
  const said = all.filter(Boolean);
  return said.length < 2 ? said.join('') : `${said.slice(0, -1).join(', ')}, and ${said.at(-1)}`;
}

export function claim(facts: readonly Fact[]): string {
  const places = (note: Fact['note'], verb: string): string[] =>
    facts
      .filter((fact) => fact.place !== undefined && fact.note === note)
      .map(({ digit, place = 0 }, index) => `the ${digit} ${index === 0 ? verb : ''}${PLACES[place]}`);
  return clauses(
    are(digitsNoted(facts, 'in'), 'in'),
    listed(places('in', 'is ')),
    are(digitsNoted(facts, 'out'), 'out'),
    places('out', 'is not ').join(', nor '),
  );
}

function hasDigits(answer: Answer): string {
  const amount = AMOUNTS[held(answer)];
  return `${answer.guess} has ${held(answer) === answer.guess.length ? `all ${amount}` : `${amount} of the`} digits`;
}

function ofOneAnswer({ rule, found, digits, facts }: OfOneAnswer & Count, answer: Answer): string {
  const { guess, famas, toques } = answer;
  const own = digitSetOf(pack(guess));
  const list = digitsIn(digits);
  const settled = (among: DigitSet): string => (found ? are(list, 'in') : are(digitsIn(among & ~digits), 'out'));
  const only = (what: string): string =>
    list.length === 0
      ? 'none of its digits can be one'
      : `only ${named(list)} can be ${list.length === 1 ? 'one' : `${what}s`}`;
  switch (rule) {
    case 'digits':
      return clauses(hasDigits(answer), settled(own));
    case 'other-digits': {
      const rest = guess.length - held(answer);
      const others = ALL_DIGITS & ~own;
      if (rest === 0) return clauses(hasDigits(answer), settled(others));
      const among = `${hasDigits(answer)}, which leaves ${AMOUNTS[rest]} among ${listed(digitsIn(others))}`;
      return settled(others) ? `${among}; ${settled(others)}` : among;
    }
    case 'no-famas':
    case 'famas': {
      const placed = list.map((digit): Fact => ({ digit, place: guess.indexOf(String(digit)), note: 'in' }));
      return clauses(`${guess} has ${some(famas, 'Fama')}`, found ? claim(placed) : only('Fama'));
    }
    case 'toques':
    case 'fama-or-out': {
      const head = `${guess} has ${some(toques, 'Toque')}`;
      if (!found) return clauses(head, only('Toque'));
      if (list.length > toques) return clauses(head, are(list, 'in, at another place'));
      const all = toques === 0 ? head : `${head} (${named(list)})`;
      if (rule === 'fama-or-out') return `${all}: each of ${toques === 0 ? 'its digits' : 'the rest'} is a Fama or out`;
      const placed = facts.filter(({ note }) => note === 'in').map(({ digit }) => digit);
      const out = digitsNoted(facts, 'out');
      return clauses(all, are(placed, 'in'), are(out, out.length === 1 ? 'no Fama' : 'no Famas'));
    }
  }
}

function ofTwoAnswers({ rule, possible, missing, present, facts, answers }: OfTwoAnswers & Count): string {
  const [first, second] = answers;
  const whereTheyDiffer = (known: string): string => known && `; where they differ, ${known}`;
  if (rule === 'compare-famas') {
    const known = clauses(
      missing ? `${first.guess} ${possible ? `can have only ${named(digitsIn(possible))}` : 'has none'}` : '',
      present ? `${second.guess} has ${named(digitsIn(present))}` : '',
    );
    return `${first.guess} has ${some(first.famas, 'Fama')}, and ${second.guess} ${AMOUNTS[second.famas]}${whereTheyDiffer(known)}`;
  }
  const known = clauses(are(digitsIn(present), 'in'), are(digitsIn(missing), 'out'));
  const only = held(second) > 0 && held(second) < held(first) ? 'only ' : '';
  if (rule === 'compare-digits')
    return `${hasDigits(first)}, and ${second.guess} ${only}${AMOUNTS[held(second)]}${whereTheyDiffer(known)}`;
  const both = `${hasDigits(first)} and ${second.guess} ${AMOUNTS[held(second)]}`;
  const length = AMOUNTS[first.guess.length];
  const left = digitsIn(possible);
  const found = digitsIn(present);
  if ((possible | missing) & ~digitSetOf(pack(first.guess))) {
    const others = left.length === 0 ? 'no other digit can be in' : `of the others only ${named(left)} can be in`;
    return `${both}${present ? `, sharing ${named(found)}` : ''}; ${others}: that ${facts.length === 0 ? 'falls short of' : 'just makes'} ${length}`;
  }
  const shared = left.length === 0 ? 'none' : `at most ${named(left)}`;
  return `${both}, sharing ${shared}${present ? `; ${are(found, 'in too')}` : ''}: that is ${facts.length === 0 ? 'more than' : 'all'} ${length}`;
}

function grounds(count: Count): string {
  const broken = count.facts.length === 0;
  switch (count.rule) {
    case 'whole-secret':
      return `the secret has ${AMOUNTS[count.length]} digits, and ${count.found ? are(digitsIn(count.digits), 'in') : `only ${are(digitsIn(count.digits), 'left')}`}`;
    case 'last-digit':
      return `${broken ? 'no digit' : 'only one digit'} can still go ${PLACES[count.place]}`;
    case 'last-place':
      return `the ${count.digit} is in, and has ${broken ? 'no place' : 'only one place'} left`;
    case 'no-place':
      return `no place is left for ${named(digitsNoted(count.facts, 'out'))}`;
    case 'compare-digits':
    case 'add-digits':
    case 'compare-famas':
      return ofTwoAnswers(count);
    default:
      return ofOneAnswer(count, count.answers[0]);
  }
}

function outcome({ rule, facts }: Count): string {
  return rule === 'fama-or-out'
    ? `${named([...new Set(facts.map(({ digit }) => digit))])} can go in no other place`
    : claim(facts);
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
    `Look at ${tries.length === 0 ? 'the notepad' : `${tries.length === 1 ? 'guess' : 'guesses'} ${listed(tries)}`}. {Press, hint} again for the reasoning.`,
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
