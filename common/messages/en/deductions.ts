import { lineLabel, tileName, type Value, VOLTORB } from '../../../engines/voltorb/board.ts';
import { valuesIn } from '../../../engines/voltorb/deduction/candidates.ts';
import type { Remainder } from '../../../engines/voltorb/deduction/rules.ts';
import type { Deduction } from '../../../engines/voltorb/deduction/steps.ts';
import { linesRead, type SharedRule, type Stride } from '../../../engines/voltorb/deduction/strides.ts';
import type { Explanation, Finding } from '../../../engines/voltorb/deduction/why.ts';
import { deductionCase, type MustPay, rowsAndColumns, type Tiles } from '../deduction-cases.ts';
import { capitalised, ENGLISH, ones } from '../formats.ts';
import { lineName } from './voltorb.ts';

const { listed, counted } = ENGLISH;

const named = (tiles: Tiles, last?: string): string => listed(tiles.map(tileName), last);
export const aValue = (value: Value): string => (value === VOLTORB ? 'a Voltorb' : `a ${value}`);
const isOrAre = (count: number): string => (count === 1 ? 'is' : 'are');
const areVoltorbs = (tiles: Tiles): string => (tiles.length === 1 ? 'is a Voltorb' : 'are Voltorbs');

function voltorbs(count: number): string {
  if (count === 0) return 'no Voltorbs';
  return count === 1 ? 'one Voltorb' : `${count} Voltorbs`;
}

/** `rows 1 and 3 and column B` or, with another last word, `row 1 or 3 or column B` */
export function linesNamed(lines: readonly number[], last?: string): string {
  const group = (word: string, members: readonly number[]): string[] => {
    if (members.length === 0) return [];
    const noun = members.length === 1 || last ? word : `${word}s`;
    return [`${noun} ${listed(members.map(lineLabel), last)}`];
  };
  const { rows, columns } = rowsAndColumns(lines);
  return listed([...group('row', rows), ...group('column', columns)], last);
}

function onlyLeft(left: Remainder): string {
  const rest: string[] = [];
  if (left.numbers > 0) rest.push(left.numbers === 1 ? 'a 1' : '1s');
  if (left.voltorbs > 0) rest.push(left.voltorbs === 1 ? 'a Voltorb' : 'Voltorbs');
  return `only ${listed(rest)} ${isOrAre(left.numbers + left.voltorbs)} left`;
}

function besideLastNumber(exposed: Tiles, left: Remainder): string {
  if (exposed.length > 0) {
    const they = exposed.length === 1 ? 'it' : 'they';
    return ` ${named(exposed)} can’t be, so ${they} ${areVoltorbs(exposed)}.`;
  }
  if (left.voltorbs === 0) return '';
  return left.voltorbs === 1 ? ' The other tile is a Voltorb.' : ' The rest are Voltorbs.';
}

const soVoltorbs = (exposed: Tiles): string =>
  exposed.length === 0 ? '' : ` So ${named(exposed)} ${areVoltorbs(exposed)}.`;

function mustPay({ tiles, outcomes, others }: MustPay, left: Remainder): string {
  const needs = `${left.sum} from ${counted(left.numbers, 'number', 'numbers')}: ${ones(left.numbers)} and ${left.extra} more`;
  const room =
    others.tiles.length === 0
      ? `Only ${named(tiles)} can add that`
      : `${named(others.tiles)} can add only ${others.most}`;
  const told = outcomes.map(({ tiles: alike, values }) => {
    const are = alike.length === 1 ? 'is a' : 'are';
    return `${named(alike)} ${are} ${listed(values, 'or')}`;
  });
  return `still needs ${needs}. ${room}, so ${told.join(', ')}`;
}

function deduction(step: Deduction): string {
  const { line, clue, left } = step;
  const name = capitalised(lineName(line));
  const head = `${name} adds up to ${clue.sum} with ${voltorbs(clue.voltorbs)}.`;
  const toFind = `The ${left.numbers} numbers left to find make ${left.sum}`;
  const why = deductionCase(step);
  switch (why.kind) {
    case 'noVoltorbs':
      return `${name} has no Voltorbs, so all of its tiles are safe.`;
    case 'paidUp':
      return `${head} Its ${listed(why.paid)} ${isOrAre(why.paid.length)} found, so ${onlyLeft(left)}.`;
    case 'noNumbers':
      return `${head} It has no numbers, so it hides no 2 or 3.`;
    case 'singleOne':
      return `${head} Its one number is a 1, so it hides no 2 or 3.`;
    case 'allOnes':
      return `${head} That takes ${clue.sum} numbers worth 1 each, so it hides no 2 or 3.`;
    case 'voltorbsFound':
      return `${name} has ${voltorbs(clue.voltorbs)}, on ${named(why.voltorbs)}. So ${named(why.safe)} ${isOrAre(why.safe.length)} safe.`;
    case 'onlyVoltorbs': {
      const them = clue.voltorbs === 1 ? 'it' : 'them';
      return `${name} has ${voltorbs(clue.voltorbs)}, and only ${named(why.possible)} can hide ${them}.${soVoltorbs(why.exposed)}`;
    }
    case 'noThrees':
      return `${head} ${toFind}: only 2+${ones(left.numbers - 1)} does, so none is a 3.`;
    case 'lastNumber':
      return `${head} One number is left to find, and it must be a ${left.sum}.${besideLastNumber(why.exposed, left)}`;
    case 'allThrees':
      return `${head} ${toFind}, so all are 3s.${soVoltorbs(why.exposed)}`;
    case 'noOnes':
      return `${head} ${toFind}, too much for any to be a 1.${soVoltorbs(why.exposed)}`;
    case 'mustPay':
      return `${name} ${mustPay(why, left)}.`;
    case 'listing': {
      const ruledOut = why.ruledOut.map(({ value, tiles }) => `${aValue(value)} on ${named(tiles, 'or')}`);
      return `${head} No way to fill it has ${ruledOut.join(', or ')}.`;
    }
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
    case 'voltorbsPlaced': {
      const placedIn = linesNamed(linesRead(steps.slice(0, -1)));
      const crossing = steps[steps.length - 1];
      return `In ${placedIn}, each tile that can be a Voltorb is one. ${deduction(crossing)}`;
    }
    case 'summary':
      return `This one is long. The sums and Voltorbs of ${linesNamed(linesRead(steps))} lead to these marks.`;
  }
}

/** More than two wrong marks are counted, not named. */
function marksOn(tiles: Tiles): string {
  if (tiles.length === 1) return `Your mark on ${named(tiles)}`;
  return tiles.length === 2 ? `Your marks on ${named(tiles)}` : `Your marks on ${tiles.length} tiles`;
}

function corrected(tiles: Tiles): string {
  if (tiles.length === 0) return '';
  return ` ${marksOn(tiles)} couldn’t be right, and ${isOrAre(tiles.length)} corrected.`;
}

const FINDINGS: Readonly<Record<Finding, string>> = {
  safe: 'is safe',
  voltorb: 'is a Voltorb',
  worthless: 'can’t be a 2 or 3',
};

function offerOfSteps(steps: number): string {
  if (steps === 0) return '';
  return steps === 1 ? ' {key, why} shows the step.' : ` {key, why} shows the ${steps} steps.`;
}

function finding({ tile, finding: found, source, candidates, chain }: Explanation): string {
  const name = tileName(tile);
  if (!found) return `${name} may be ${listed(valuesIn(candidates).map(aValue), 'or')}.`;
  const claim = `${name} ${FINDINGS[found]}`;
  return {
    steps: `${claim}.${offerOfSteps(chain.length)}`,
    wholeBoard: `${claim}, but no one line shows it: it takes all ten clues together.`,
    dealing: `${claim}, but not by the clues alone: this level never deals the boards that say otherwise.`,
  }[source];
}

export const deductionSayings = {
  deduction: (deduced: Deduction) => deduction(deduced),
  chainStep: (index: number, length: number, deduced: Deduction) => `${index + 1}/${length} ${deduction(deduced)}`,
  finding: (explanation: Explanation) => finding(explanation),
  hintLines: (lines: readonly number[], usesGrey: boolean, wrongTiles: readonly number[]) => {
    const grey = usesGrey ? ' A line with a grey clue hides no 2 or 3.' : '';
    const next =
      wrongTiles.length > 0 ? `${marksOn(wrongTiles)} can’t be right.` : '{Press, hint} again for the reasoning.';
    return `Look at ${linesNamed(lines)}.${grey} ${next}`;
  },
  hintStride: (index: number, length: number, stride: Stride) =>
    length === 1 ? reasoning(stride) : `${index + 1}/${length} ${reasoning(stride)}`,
  safeNow: (tile: number, wrongTiles: readonly number[]) =>
    `${tileName(tile)} is safe. {key, flip} flips it.${corrected(wrongTiles)}`,
  likeliest: (tile: number, wrongTiles: readonly number[]) =>
    `Try ${tileName(tile)}: no tile that may pay has a shorter bar. It can still be a Voltorb.${corrected(wrongTiles)}`,
  nothingToExplain: () => 'After your second guess, {key, whyGuess} says whether the earlier answers had ruled it out.',
};
