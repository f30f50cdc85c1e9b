import { isMultiplier, LINES, lineLabel, SIDE, tileName, type Value, VOLTORB } from '../../../engines/voltorb/board.ts';
import { type Candidates, EXPLODES, valuesIn } from '../../../engines/voltorb/deduction/candidates.ts';
import { type Deduction, otherPayers, ruledOut, toldTiles } from '../../../engines/voltorb/deduction/steps.ts';
import { linesRead, type SharedRule, type Stride } from '../../../engines/voltorb/deduction/strides.ts';
import type { Explanation } from '../../../engines/voltorb/deduction/why.ts';
import { capitalised, ENGLISH, ones } from '../formats.ts';
import { lineName } from './voltorb.ts';

const { listed, counted } = ENGLISH;

const voltorbs = (count: number): string => (count === 1 ? 'one Voltorb' : `${count || 'no'} Voltorbs`);
const named = (tiles: readonly number[], last?: string): string => listed(tiles.map(tileName), last);
export const aValue = (value: Value): string => (value === VOLTORB ? 'a Voltorb' : `a ${value}`);

/** `rows 1 and 3 and column B` or, with another last word, `row 1 or 3 or column B` */
export function linesNamed(lines: readonly number[], last?: string): string {
  const some = (word: string, of: readonly number[]): string[] =>
    of.length === 0 ? [] : [`${word}${of.length === 1 || last ? '' : 's'} ${listed(of.map(lineLabel), last)}`];
  return listed(
    [
      ...some(
        'row',
        lines.filter((line) => line < SIDE),
      ),
      ...some(
        'column',
        lines.filter((line) => line >= SIDE),
      ),
    ],
    last,
  );
}

function deduction(step: Deduction): string {
  const { rule, line, clue, left, before, leaves } = step;
  const name = capitalised(lineName(line));
  const head = `${name} adds up to ${clue.sum} with ${voltorbs(clue.voltorbs)}.`;
  const tiles = named(leaves.map(({ tile }) => tile));
  const one = leaves.length === 1;
  const where = (matches: (candidates: Candidates) => boolean): string =>
    named(LINES[line].filter((_, place) => matches(before[place])));
  const paid = left.found.filter(isMultiplier);
  const exposed = leaves.filter(({ candidates }) => candidates === EXPLODES).map(({ tile }) => tile);
  const areVoltorbs = exposed.length === 1 ? 'is a Voltorb' : 'are Voltorbs';
  const others =
    exposed.length > 0
      ? ` ${named(exposed)} can’t be, so ${exposed.length === 1 ? 'it' : 'they'} ${areVoltorbs}.`
      : (['', ' The other tile is a Voltorb.'][left.voltorbs] ?? ' The rest are Voltorbs.');
  const lastNumber = `${head} One number is left to find, and it must be a ${left.sum}.${others}`;
  const toFind = `The ${left.numbers} numbers left to find make ${left.sum}`;
  switch (rule) {
    case 'no-voltorbs':
      return `${name} has no Voltorbs, so all of its tiles are safe.`;
    case 'dead-line': {
      const rest = [['', 'a 1'][left.numbers] ?? '1s', ['', 'a Voltorb'][left.voltorbs] ?? 'Voltorbs'].filter(Boolean);
      const are = left.numbers + left.voltorbs === 1 ? 'is' : 'are';
      if (paid.length > 0)
        return `${head} Its ${listed(paid)} ${paid.length === 1 ? 'is' : 'are'} found, so only ${listed(rest)} ${are} left.`;
      if (clue.sum === 0) return `${head} It has no numbers, so it hides no 2 or 3.`;
      return clue.sum === 1
        ? `${head} Its one number is a 1, so it hides no 2 or 3.`
        : `${head} That takes ${clue.sum} numbers worth 1 each, so it hides no 2 or 3.`;
    }
    case 'voltorbs-found':
      return `${name} has ${voltorbs(clue.voltorbs)}, on ${where((candidates) => candidates === EXPLODES)}. So ${tiles} ${one ? 'is' : 'are'} safe.`;
    case 'only-voltorbs':
      return `${name} has ${voltorbs(clue.voltorbs)}, and only ${where((candidates) => (candidates & EXPLODES) !== 0)} can hide ${clue.voltorbs === 1 ? 'it' : 'them'}. So ${tiles} ${areVoltorbs}.`;
    case 'no-threes':
      return left.numbers === 1
        ? lastNumber
        : `${head} ${toFind}: only 2+${ones(left.numbers - 1)} does, so none is a 3.`;
    case 'last-number':
      return lastNumber;
    case 'no-ones':
      if (left.numbers === 1) return lastNumber;
      return `${head} ${toFind}, ${left.sum === 3 * left.numbers ? 'so all are 3s' : 'too much for any to be a 1'}.${exposed.length > 0 ? ` So ${named(exposed)} ${areVoltorbs}.` : ''}`;
    case 'must-pay': {
      const outcomes = toldTiles(step).map(
        ({ tiles: alike, values }) => `${named(alike)} ${alike.length === 1 ? 'is a' : 'are'} ${listed(values, 'or')}`,
      );
      const rest = otherPayers(step);
      const room =
        rest.tiles.length === 0 ? `Only ${tiles} can add that` : `${named(rest.tiles)} can add only ${rest.most}`;
      return `${name} still needs ${left.sum} from ${counted(left.numbers, 'number', 'numbers')}: ${ones(left.numbers)} and ${left.extra} more. ${room}, so ${outcomes.join(', ')}.`;
    }
    case 'listing':
      return `${head} No way to fill it has ${ruledOut(step)
        .map(({ value, tiles: ruled }) => `${aValue(value)} on ${named(ruled, 'or')}`)
        .join(', or ')}.`;
  }
}

const ON_SEVERAL_LINES: Readonly<Record<SharedRule, (lines: string) => string>> = {
  'no-voltorbs': (lines) => `There are no Voltorbs in ${lines}, so all of their tiles are safe.`,
  'dead-line': (lines) => `In ${lines}, any more 2s or 3s would go over the sum. Only Voltorbs and 1s are left.`,
  'voltorbs-found': (lines) => `All the Voltorbs of ${lines} are found, so their other tiles are safe.`,
  'only-voltorbs': (lines) => `In ${lines}, the Voltorbs only fit if they fill every tile that can hide one.`,
  'no-threes': (lines) => `In ${lines}, one 2 and then 1s make up each sum, so no 3 fits.`,
  'last-number': (lines) =>
    `In ${lines}, one number is left in each, worth what the sum lacks. A tile that can’t be it is a Voltorb.`,
};

function reasoning(stride: Stride): string {
  const { steps } = stride;
  switch (stride.kind) {
    case 'step':
      return deduction(steps[0]);
    case 'alike':
      return ON_SEVERAL_LINES[stride.rule](linesNamed(linesRead(steps)));
    case 'voltorbsPlaced':
      return `In ${linesNamed(linesRead(steps.slice(0, -1)))}, each tile that can be a Voltorb is one. ${deduction(steps[steps.length - 1])}`;
    case 'summary':
      return `This one is long. The sums and Voltorbs of ${linesNamed(linesRead(steps))} lead to these marks.`;
  }
}

/** More than a few wrong marks are counted, not named. */
const marksOn = (tiles: readonly number[]): string =>
  tiles.length === 1
    ? `Your mark on ${named(tiles)}`
    : `Your marks on ${tiles.length === 2 ? named(tiles) : `${tiles.length} tiles`}`;
const corrected = (tiles: readonly number[]): string =>
  tiles.length === 0 ? '' : ` ${marksOn(tiles)} couldn’t be right, and ${tiles.length === 1 ? 'is' : 'are'} corrected.`;

function finding({ tile, finding: found, source, candidates, chain }: Explanation): string {
  const name = tileName(tile);
  const more =
    chain.length > 0 ? ` {key, why} shows ${chain.length === 1 ? 'the step' : `the ${chain.length} steps`}.` : '';
  if (!found) return `${name} may be ${listed(valuesIn(candidates).map(aValue), 'or')}.`;
  const claim = `${name} ${{ safe: 'is safe', voltorb: 'is a Voltorb', worthless: 'can’t be a 2 or 3' }[found]}`;
  return {
    steps: `${claim}.${more}`,
    wholeBoard: `${claim}, but no one line shows it: it takes all ten clues together.`,
    dealing: `${claim}, but not by the clues alone: this level never deals the boards that say otherwise.`,
  }[source];
}

export const deductionSayings = {
  deduction: (deduced: Deduction) => deduction(deduced),
  chainStep: (index: number, length: number, deduced: Deduction) => `${index + 1}/${length} ${deduction(deduced)}`,
  finding: (explanation: Explanation) => finding(explanation),
  hintLines: (lines: readonly number[], usesGrey: boolean, wrongTiles: readonly number[]) =>
    `Look at ${linesNamed(lines)}.${usesGrey ? ' A line with a grey clue hides no 2 or 3.' : ''} ${wrongTiles.length > 0 ? `${marksOn(wrongTiles)} can’t be right.` : '{Press, hint} again for the reasoning.'}`,
  hintStride: (index: number, length: number, stride: Stride) =>
    `${length === 1 ? '' : `${index + 1}/${length} `}${reasoning(stride)}`,
  safeNow: (tile: number, wrongTiles: readonly number[]) =>
    `${tileName(tile)} is safe. {key, flip} flips it.${corrected(wrongTiles)}`,
  likeliest: (tile: number, wrongTiles: readonly number[]) =>
    `Try ${tileName(tile)}: no tile that may pay scores lower. It can still be a Voltorb.${corrected(wrongTiles)}`,
  nothingToExplain: () => 'After your second guess, {key, whyGuess} says whether the earlier answers had ruled it out.',
};
