/** The reducer's messages that name a key or something drawn, as the line modes say them. An empty one is not said. */

import type { Slip } from '../../../engines/course/board-task.ts';
import type { Lesson } from '../../../engines/course/lessons.ts';
import type { AnswerProblem } from '../../../engines/toque/answer-text.ts';
import type { Digits, Length } from '../../../engines/toque/digits.ts';
import type { Fact } from '../../../engines/toque/facts.ts';
import type { GameRefusal } from '../../../engines/toque/play.ts';
import { linesOf, tileName, VOLTORB } from '../../../engines/voltorb/board.ts';
import type { CoachMode } from '../../../engines/voltorb/coach/outlook.ts';
import type { Deduction } from '../../../engines/voltorb/deduction/steps.ts';
import { linesRead, type Stride } from '../../../engines/voltorb/deduction/strides.ts';
import { type Comparison, groupsByTile, type LineCount } from '../../../engines/voltorb/deduction/ways.ts';
import type { Explanation } from '../../../engines/voltorb/deduction/why.ts';
import { comparisonCase, MOST_WAYS_TOLD } from '../deduction-cases.ts';
import { capitalised, ENGLISH } from '../formats.ts';
import { courseSayings } from './course.ts';
import { aValue, deductionSayings, linesNamed } from './deductions.ts';
import { claim, guessesOrNotepad } from './reasons.ts';
import { toque } from './toque.ts';
import { lineName } from './voltorb.ts';

const { listed } = ENGLISH;

const TASKS: Partial<Record<Lesson, (tile: number) => string>> = {
  basics: () => 'One is left, where neither the row nor the column is dead. Type that tile.',
  safeLines: () => 'Type the tiles of the line with no Voltorbs. They can all go on one line.',
  marks: () => 'Mark a tile that must be a Voltorb. For B3, you would type mark B3 O.',
  deadLines: () => 'Mark a dead line. For row 3, you would type mark row 3.',
  noThrees: (tile) =>
    `Mark ${tileName(tile)} with everything that it can hide. For a 1 or a 3, you would type mark ${tileName(tile)} 1 3.`,
  bestGuess: () => 'Nothing is safe. Type the best guess.',
  cashOut: () => 'Nothing is safe. Type cash, or the best tile.',
  counting: () => 'Find one more digit that is in or out. Type the digit, and then the word in or out.',
  supposing: (digit) => `Suppose that the ${digit} is in. Then type what that shows: ${digit} in, or ${digit} out.`,
  digits: () => 'Find a digit that must be in or out. Type the digit, and then the word in or out.',
  places: () => 'Find a digit whose place is known. Type the digit, and then first, second, third, fourth or fifth.',
};

function slip(wrong: Slip): string {
  switch (wrong.kind) {
    case 'notFramed':
      return `Taken back: this exercise doesn’t ask for ${tileName(wrong.tile)}.`;
    case 'greyLine':
      return `Taken back: ${tileName(wrong.tile)} is in ${lineName(wrong.line)}, which has no 2 or 3 left.`;
    case 'notSafeLine':
      return `Taken back: ${linesOf(wrong.tile).map(lineName).join(' and ')} both have Voltorbs. Find the line with 0.`;
    case 'noFlip':
      return 'Taken back: that flips a tile, and this exercise asks for a mark.';
    case 'ruledOut':
      return `Taken back: ${tileName(wrong.tile)} can’t be ${aValue(wrong.mark)}. Type why ${tileName(wrong.tile)} for the reason.`;
    default:
      return courseSayings.slip(wrong);
  }
}

function hintStride(index: number, length: number, stride: Stride): string {
  const step = length > 1 ? `Step ${index + 1} of ${length}. ` : '';
  if (stride.kind !== 'summary') return step + deductionSayings.hintStride(0, 1, stride);
  return `${step}This one is long: it takes the sums and Voltorbs of ${linesNamed(linesRead(stride.steps))}.`;
}

function waysOfLine(lineCount: LineCount): string {
  const { line, tile, ways } = lineCount;
  const opening = `${capitalised(lineName(line))} can be filled in ${ways.length} ways`;
  if (ways.length <= MOST_WAYS_TOLD) {
    const told = ways.map((way) => way.map((value) => (value === VOLTORB ? 'Voltorb' : value)).join(', '));
    return `${opening}: ${told.join('; or ')}. ${tileName(tile)} is a Voltorb in ${lineCount.bad}.`;
  }
  const [first, ...others] = groupsByTile(lineCount).map(({ value, size }) => `${aValue(value)} in ${size}`);
  return `${opening}. ${tileName(tile)} is ${listed([`${first} of those ways`, ...others])}.`;
}

function waysOfTile(comparison: Comparison): string {
  const { own, rival = own } = comparison;
  const name = tileName(own.tile);
  const other = tileName(rival.tile);
  const sum = `Its two shares of Voltorbs add up to ${own.score} hundredths`;
  const verdict = {
    alone: `${sum}. The lowest sum is the best guess.`,
    better: `${sum}, and those of ${other} to ${rival.score}, so ${name} is the better guess.`,
    worse: `${sum}, and those of ${other} to ${rival.score}, so ${other} is the better guess.`,
    tie: `${sum}, as those of ${other} do.`,
  }[comparisonCase(comparison)];
  return [...own.lines.map(waysOfLine), verdict].join('\n');
}

export const spokenSayings = {
  // Each screen's own opening says these.
  lessonOnWays: () => '',
  dealt: () => '',
  resumed: () => '',
  dealtNoGuess: () => '',
  dealtByCode: () => '',
  typeGuess: () => '',
  chooseSecret: () => '',
  chooseHand: () => '',
  chooseLesson: () => '',
  numberFlipped: () => '',
  shared: () => '',

  coachMode: (coachMode: CoachMode): string => (coachMode === 'off' ? 'The coach is off.' : 'The coach is on.'),
  hintStride,
  chainStep: (index: number, length: number, deduced: Deduction) =>
    `Step ${index + 1} of ${length}. ${deductionSayings.deduction(deduced)}`,
  finding: (explanation: Explanation) => deductionSayings.finding({ ...explanation, chain: [] }),
  lessonTask: (lesson: Lesson, tile: number) => TASKS[lesson]?.(tile) ?? courseSayings.lessonTask(lesson, tile),
  flipFramed: (tiles: readonly number[]) =>
    tiles.length === 1
      ? `Type ${tileName(tiles[0])} to flip it.`
      : `Flip ${listed(tiles.map(tileName))}: type their names, one by one or all on one line.`,
  slip,
  hintLines: (lines: readonly number[]) => `Think about ${linesNamed(lines)}.`,
  guessIsDue: (few: readonly number[]) => `Count the ways for ${listed(few.map(tileName))}.`,
  waysOfTile,
  lookAtLine: (line: number) => `Think about ${lineName(line)}.`,
  flipNow: (tile: number) => `Type ${tileName(tile)}.`,
  markVoltorbNow: (tile: number) => `Type mark ${tileName(tile)} O.`,
  markLineNow: (line: number) => `Type mark ${lineName(line)}.`,
  nothingNoted: (aboutPlace: boolean): string =>
    aboutPlace
      ? 'That is true, but this exercise asks which place a digit is in.'
      : 'That is true, but this exercise asks for a new digit that is in or out.',
  onePressShort: (fact: Fact) => `The answers don’t prove that ${claim([fact])}. Think again about that place.`,

  badDigits: (problem: AnswerProblem | GameRefusal) => toque.digitsProblem(problem),
  badHiddenSecret: (length: Length) => toque.digitsProblem({ kind: 'empty', wanted: length }),
  badAnswer: () => 'Type the Toques and then the Famas, as in 2 1. Another guess goes first.',
  alreadyTried: (guess: Digits, attempt: number) =>
    `You tried ${guess} as guess ${attempt}. Type it again to repeat it.`,
  lookAtAnswers: (tries: readonly number[]) => `Think about ${guessesOrNotepad(tries)}.`,
  wrongNote: (fact: Fact) => `You noted that ${claim([fact])}, but the answers rule that out.`,
  notesDisagree: (fact: Fact) => `You noted that ${claim([fact])}, against your other notes, so it is erased.`,
  hintNoted: () => 'Noted.',
  nothingToDeduce: () => 'Nothing more can be deduced.',

  typeClue: (line: number) => `Clue of ${lineName(line)}:`,
  pasteIsNotClues: () => 'Nothing was taken. Type each clue as its sum, a slash and its Voltorbs, such as 6/1.',
  enterTile: (tile: number) => `Flip ${tileName(tile)} on your console, and type what turned up: O, 1, 2 or 3.`,
  acceptAnyLevel: () => 'If it is from another game, type level any.',
  acceptLevel: (level: number) => `Type level ${level} to play it at that level.`,
  answerContradicts: (wrongAnswers: readonly number[]) => {
    if (wrongAnswers.length === 0) return 'No secret fits: more than one answer must be wrong. Type log to hear them.';
    const numbers = wrongAnswers.map((index) => index + 1);
    return `No secret fits. Check answer ${listed(numbers, 'or')}, and type correct, its number and the right answer.`;
  },
};
