import type { Digits } from '../../../engines/toque-fama/digits.ts';
import type { Fact, Proof } from '../../../engines/toque-fama/facts.ts';
import { isMultiplier, LINES, symbolOf, tileName } from '../../../engines/voltorb/board.ts';
import { type Candidates, EXPLODES, isSettled, PAYS, valuesIn } from '../../../engines/voltorb/deduction/candidates.ts';
import type { Deduction } from '../../../engines/voltorb/deduction/steps.ts';
import type { Explanation } from '../../../engines/voltorb/deduction/why.ts';
import { capitalised, ENGLISH } from '../formats.ts';
import { lineName } from './voltorb.ts';

const { listed } = ENGLISH;

const voltorbs = (count: number): string => (count === 1 ? 'one Voltorb' : `${count || 'no'} Voltorbs`);
const either = (candidates: Candidates): string => listed(valuesIn(candidates).map(symbolOf), 'or');

function deduction({ rule, line, hint, left, before, leaves }: Deduction): string {
  const name = capitalised(lineName(line));
  const head = `${name} adds up to ${hint.sum} with ${voltorbs(hint.voltorbs)}.`;
  const tiles = listed(leaves.map(({ tile }) => tileName(tile)));
  const one = leaves.length === 1;
  const where = (matches: (candidates: Candidates) => boolean): string =>
    listed(LINES[line].filter((_, place) => matches(before[place])).map(tileName));
  const paid = left.found.filter(isMultiplier);
  switch (rule) {
    case 'no-voltorbs':
      return `${name} has no Voltorbs, so all of its tiles are safe.`;
    case 'dead-line': {
      const rest = `only 1s${left.voltorbs === 0 ? '' : left.voltorbs === 1 ? ' and a Voltorb' : ' and Voltorbs'} are left`;
      if (paid.length > 0) return `${head} Its ${listed(paid)} ${paid.length === 1 ? 'is' : 'are'} found, so ${rest}.`;
      return hint.sum === 1
        ? `${head} Its one number is a 1, so it hides no 2 or 3.`
        : `${head} That takes ${hint.sum} numbers worth 1 each, so it hides no 2 or 3.`;
    }
    case 'voltorbs-found':
      return `${name} has ${voltorbs(hint.voltorbs)}, on ${where((candidates) => candidates === EXPLODES)}. So ${tiles} ${one ? 'is' : 'are'} safe.`;
    case 'only-voltorbs':
      return `${name} has ${voltorbs(hint.voltorbs)}, and its other tiles are numbers. So ${tiles} ${one ? 'is a Voltorb' : 'are Voltorbs'}.`;
    case 'no-threes':
      return `${head} ${left.numbers === 1 ? 'Its last number makes' : `Its ${left.numbers} hidden numbers make`} ${left.sum}, just 1 more than 1s would: one 2, and no 3.`;
    case 'last-number':
      return `${head} One number is left to find, and it must be a ${left.sum}. The rest are Voltorbs.`;
    case 'no-ones':
      return `${head} Its ${left.numbers} hidden numbers make ${left.sum}, ${left.sum === 3 * left.numbers ? 'so all are 3s' : 'too much for any to be a 1'}.`;
    case 'must-pay':
      return `${head} All 1s fall ${left.extra} short, and only ${where((candidates) => !isSettled(candidates) && (candidates & PAYS) !== 0)} can pay: ${tiles} must be a 2 or 3.`;
    case 'listing':
      return `${head} In every way to fill it, ${listed(leaves.slice(0, 3).map(({ tile, candidates }) => `${tileName(tile)} is ${either(candidates)}`))}.`;
  }
}

function finding({ tile, finding: found, source, candidates, chain }: Explanation): string {
  const name = tileName(tile);
  const more = chain.length > 0 ? ` w shows ${chain.length === 1 ? 'the step' : `the ${chain.length} steps`}.` : '';
  if (!found) return `Nothing settles ${name}: by the lines, it may be ${either(candidates)}.${more}`;
  const claim = `${name} ${{ safe: 'is safe', voltorb: 'is a Voltorb', worthless: 'can’t be a 2 or 3' }[found]}`;
  return {
    steps: `${claim}.${more}`,
    wholeBoard: `${claim}, but no one line shows it: it takes all ten hints together.`,
    dealing: `${claim}, but not by the hints alone: this level never deals the boards that say otherwise.`,
  }[source];
}

const PLACES = ['first', 'second', 'third', 'fourth', 'last'];

function claim(facts: readonly Fact[]): string {
  const [{ digit, place, note }] = facts;
  if (place === undefined)
    return `the ${listed(facts.map((fact) => fact.digit))} ${facts.length === 1 ? 'is' : 'are'} ${note === 'in' ? 'in the secret' : 'out'}`;
  return `the ${digit} is ${note === 'in' ? '' : 'not '}${listed(
    facts.map((fact) => PLACES[fact.place ?? 0]),
    'or',
  )}`;
}

export const deductionSayings = {
  deduction: (deduced: Deduction) => deduction(deduced),
  chainStep: (index: number, length: number, deduced: Deduction) => `${index + 1}/${length} ${deduction(deduced)}`,
  finding: (explanation: Explanation) => finding(explanation),
  lookAt: (line: number) => `Look at ${lineName(line)}. Press i again for the reasoning.`,
  wrongMark: (tile: number, line: number) =>
    `Your mark on ${tileName(tile)} can’t be right: look at ${lineName(line)}. i says why.`,
  hintMarked: (line: number) => `What ${lineName(line)} tells is now marked. A tile with no O mark is safe.`,
  safeNow: (tile: number) => `${tileName(tile)} is safe, as its marks show. Flip it.`,
  guessIsDue: () =>
    'No line tells any more, so a guess is due. Pick a tile that may pay, where the row and the column both have few Voltorbs.',
  likeliest: (tile: number) => `By that rule of thumb, try ${tileName(tile)}. Or press a for the exact odds.`,
  proof: ({ answers, facts }: Proof) =>
    `${answers.length === 1 ? 'Guess' : 'Guesses'} ${listed(answers.map((index) => index + 1))}: ${claim(facts)}. Ask again to note it and get a guess.`,
  noteNotProven: (fact: Fact, secret: Digits) =>
    `Taken back: the answers don’t prove that ${claim([fact])}. The secret could be ${secret}.`,
  lessonProof: (fact: Fact) =>
    `Only one digit changed between the guesses, so it is what changed the answer: ${claim([fact])}.`,
  nothingToExplain: () => 'After a guess, w says whether the earlier answers had ruled it out.',
};
