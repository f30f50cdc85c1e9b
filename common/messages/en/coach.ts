import { tileName } from '../../../engines/voltorb/board.ts';
import type { Advice, BestMove } from '../../../engines/voltorb/coach/advice.ts';
import type { Goal } from '../../../engines/voltorb/coach/goals.ts';
import type { CoachMode } from '../../../engines/voltorb/coach/outlook.ts';
import type { Reason } from '../../../engines/voltorb/coach/reason.ts';
import type { PositionProblem } from '../../../engines/voltorb/coach/study.ts';
import { excerpt } from '../../fit-text.ts';
import { ENGLISH } from '../formats.ts';
import { lineName } from './voltorb.ts';

const { counted, percent, worth } = ENGLISH;
const GOALS: Record<Goal, string> = { win: 'Chance to clear it', coins: 'Coins on average' };

const value = (goal: Goal, advice: Advice): string =>
  advice.proven ? worth(goal, advice.value) : `at least ${worth(goal, advice.value, Math.floor)}`;
const atMost = (goal: Goal, advice: Advice): string => `at most ${worth(goal, advice.upper, Math.ceil)}`;

function reason(why: Reason): string {
  switch (why.code) {
    case 'cashOut':
      return why.proven
        ? 'Cash out: playing on is worth less than the coins in hand.'
        : 'Cash out: no way of playing on found so far is worth more.';
    case 'safe':
      return `Flip ${tileName(why.tile)}: it can’t be a Voltorb, and it may hide a 2 or 3.`;
    case 'firstCoin':
      return `Flip ${tileName(why.tile)}: it can’t multiply, but a 1 gives you a coin to keep.`;
    case 'safest':
      return `Flip ${tileName(why.tile)}: at ${percent(why.risk)}, no tile that may hide a 2 or 3 is safer.`;
    case 'tellsMore':
      return `Flip ${tileName(why.tile)}: at ${percent(why.risk)} it is riskier than ${tileName(why.safer)}, but what follows pays for it.`;
  }
}

function problem(what: PositionProblem): string {
  switch (what.code) {
    case 'impossibleLine':
      return `The hint of ${lineName(what.line)} can’t be: no five tiles add up to ${what.hint.sum} with ${counted(what.hint.voltorbs, 'Voltorb', 'Voltorbs')}.`;
    case 'sumsDiffer':
      return `The rows add up to ${what.rows}, but the columns to ${what.columns}.`;
    case 'voltorbsDiffer':
      return `The rows have ${counted(what.rows, 'Voltorb', 'Voltorbs')}, but the columns ${what.columns}.`;
    case 'otherLevels':
      return `These hints fit only ${what.levels.length === 1 ? 'level' : 'levels'} ${ENGLISH.listed(what.levels)}.`;
    case 'tilesBreakLine':
      return `The face-up tiles of ${lineName(what.line)} don’t fit its hint, ${what.hint.sum}/${what.hint.voltorbs}.`;
    case 'tilesFitNothing':
      return 'The hints are possible, but no board of this level has those face-up tiles.';
    case 'neverDealt':
      return 'These hints fit only boards that the cartridge never deals, at any level.';
    case 'noBoard':
      return 'The totals agree, but no board fits all ten hints at once.';
    case 'exploded':
      return 'A Voltorb is face up, so the round is over.';
    case 'cleared':
      return 'The board is already cleared: every 2 and 3 is face up.';
  }
}

export const coach = {
  odds: 'Odds',
  advice: 'Advice',
  legend: ['% risk of a Voltorb', '✓ safe for certain', '+ may be a 2 or 3', '  without +, O or 1'],
  gridLegend: '% risk of a Voltorb, + may hide a 2 or 3, - can’t, * best, [1] face up',
  goals: GOALS,
  move: (best: BestMove) => (best === 'cash-out' ? 'Cash out' : `Flip ${tileName(best)}`),
  value,
  atMost,
  valueInFull: (goal: Goal, advice: Advice) =>
    `${GOALS[goal]}: ${value(goal, advice)}, ${advice.proven ? 'proven' : atMost(goal, advice)}.`,
  proven: 'proven best',
  searching: 'searching',
  foreign: 'Foreign: even odds',
  problem,
  badHints: (name: string, text: string) =>
    `${name} is "${excerpt(text, 40)}", but must be five hints of sum/Voltorbs, such as 6/1,3/2,5/0,5/1,5/2.`,
  badKnown: (name: string, text: string) =>
    `${name} is "${excerpt(text, 40)}", but must be five rows of dots and numbers, such as ....1-....1-11111-....1-....3.`,
};

export const assistant = {
  title: 'Assistant',
  question: 'What are you playing?',
  about: {
    voltorb: 'Copy a board from the cartridge; get its odds and best move.',
    toque: 'Enter your friend’s answers; get the next guess.',
  },
  howToType:
    'Set the level with + and -. Then type each hint as the cartridge shows it: the sum in two digits, then the Voltorbs. 061 is a sum of 6 with 1 Voltorb.',
  howToCorrect: 'A slip? u takes back the last tile, Tab goes to the hints, and + and - change the level.',
  answers: 'Answers',
  nextGuess: 'Try next',
  theSecret: 'The secret',
  howToAnswer:
    'Type the Toques, then the Famas: 21 is 2 Toques and 1 Fama. If you tried another guess, put it first: 12345\u00a021.',
  answerFor: (guess: string | undefined) => (guess ? `Toques and Famas for ${guess}` : 'Guess, Toques and Famas'),
};

export const coachSayings = {
  coachMode: (coachMode: CoachMode) =>
    ({
      off: 'The coach is off.',
      odds: 'Odds are on, so this round counts as assisted. Press a again for advice.',
      advice: 'Advice is on. g changes its goal.',
    })[coachMode],
  goalChosen: (goal: Goal): string =>
    ({
      win: 'The goal is to clear the board.',
      coins: 'The goal is to earn the most coins, cashing out if that pays.',
    })[goal],
  typeHint: (line: number) => `Type the hint of ${lineName(line)}: its sum, then its Voltorbs.`,
  enterTile: () => 'Flip a tile on the cartridge, then press here what turned up.',
  levelSet: (level: number) => `The board is at level ${level}.`,
  pasteIsNotHints: () => 'Nothing was pasted: that is not up to ten hints, such as 6/1 3/2 5/0.',
  tooManyAnswers: (count: number) => `The assistant keeps ${count} answers at most. Remove one, or start over.`,
  hintsMissing: () => 'Type all ten hints first.',
  nothingToUndo: () => 'There is no tile to take back.',
  positionProblem: (positionProblem: PositionProblem) => problem(positionProblem),
  boardOver: (how: 'cleared' | 'exploded', level: number) =>
    `${how === 'cleared' ? 'Board cleared!' : 'A Voltorb.'} Press n for the next board, at level ${level}.`,
  askNewBoard: () => 'Erase this board and start another?',
  typeAnswer: () => 'Try the guess, and type the answer that it gets.',
  correctAnswer: () => 'Type the right answer over this one, or remove it.',
  badAnswer: () => 'error! Type the Toques and then the Famas, as in 21 or 12345 21.',
  answerContradicts: (answer: number) =>
    `No secret fits the answers up to number ${answer}. Pick the wrong one with ↑.`,
  secretCracked: (secret: string) => `Solved: the secret is ${secret}. Ctrl-N starts another.`,
  askClearAnswers: () => 'Erase these answers and start another game?',
  boardsFit: (boards: number) => `${counted(boards, 'board fits', 'boards fit')} the hints and the face-up tiles.`,
  foreignBoard: (boards: number) =>
    `The cartridge never deals this board, so all ${ENGLISH.number(boards)} that fit weigh the same.`,
  reason,
};
