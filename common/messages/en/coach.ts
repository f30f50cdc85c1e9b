import { lineLabel, tileName } from '../../../engines/voltorb/board.ts';
import type { Advice, BestMove } from '../../../engines/voltorb/coach/advice.ts';
import type { Goal } from '../../../engines/voltorb/coach/goals.ts';
import type { CoachMode } from '../../../engines/voltorb/coach/outlook.ts';
import type { Milestone, Reason } from '../../../engines/voltorb/coach/reason.ts';
import type { PositionProblem } from '../../../engines/voltorb/coach/study.ts';
import type { Ending } from '../../../engines/voltorb/round.ts';
import { excerpt } from '../../fit-text.ts';
import type { SessionField } from '../../menus.ts';
import { ENGLISH } from '../formats.ts';
import { coins, lineName } from './voltorb.ts';

const { counted, percent, worth } = ENGLISH;
const GOALS: Record<Goal, string> = {
  career: 'Coins on average, with the worth of the next level and streak',
  win: 'Chance to clear it',
  coins: 'Coins on average',
  keep: 'Chance to keep the level',
  streak: 'Chance to add to the streak',
};

const value = (goal: Goal, advice: Advice): string =>
  advice.proven ? worth(goal, advice.value) : `at least ${worth(goal, advice.value, Math.floor)}`;
const atMost = (goal: Goal, advice: Advice): string => `at most ${worth(goal, advice.upper, Math.ceil)}`;

function milestone({ aim, flips, level }: Milestone): string {
  const [more, s] = flips === 1 ? ['one more flip', 's'] : [`${flips} more flips`, ''];
  return aim === 'level' ? `${more} keep${s} level ${level}` : `${more} add${s} to the streak`;
}

function reason(why: Reason): string {
  if (why.kind === 'cashOut') {
    if (!why.proven) return 'Cash out: no way of playing on found so far is worth more.';
    return why.protects === 'streak'
      ? 'Cash out: the streak is worth more than this risk.'
      : 'Cash out: playing on is worth less than the coins in hand.';
  }
  const tile = tileName(why.tile);
  const flip = 'proven' in why && !why.proven ? `Perhaps ${tile}` : `Flip ${tile}`;
  switch (why.kind) {
    case 'safe':
      return `${flip}: it can’t be a Voltorb, and it may hide a 2 or 3.`;
    case 'sureOne':
      return `${flip}: it is a 1 for certain, ${why.toward ? `and ${milestone(why.toward)}` : 'so the flip is free'}.`;
    case 'counts':
      return `${flip} (${percent(why.risk)} risk): it can’t pay, but ${milestone(why.toward)}.`;
    case 'holdBack':
      return `${flip}, and keep ${tileName(why.last)} for last: winning before 8 flips breaks the streak.`;
    case 'firstCoin':
      return `${flip}: it can’t multiply, but a 1 gives you a coin to keep.`;
    case 'safest':
      return `${flip}: at ${percent(why.risk)}, no tile that may hide a 2 or 3 is safer.`;
    case 'tellsMore':
      return `${flip}: at ${percent(why.risk)} it is riskier than ${tileName(why.safer)}, but what follows ${why.proven ? 'pays' : 'may pay'} for it.`;
  }
}

function problem(what: PositionProblem): string {
  switch (what.kind) {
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

  legend: ['% risk of a Voltorb', '✓ safe for certain', '+ may be a 2 or 3', '  no +: never pays'],
  gridLegend: '% risk of a Voltorb, + may hide a 2 or 3, - can’t, * best, [1] face up',
  goalNames: {
    career: 'For the long run',
    win: 'To clear it',
    coins: 'For coins',
    keep: 'For the level',
    streak: 'For the streak',
  } satisfies Record<Goal, string>,
  forecast: { clears: 'Clears it', keepsLevel: 'Keeps level', addsToStreak: 'Adds streak', coins: 'Mean coins' },
  besideBest: 'Vs ★',
  isBest: 'the best',
  asGood: 'as good',
  notProven: 'best found, unproven',
  move: (best: BestMove) => (best === 'cash-out' ? 'Cash out' : `Flip ${tileName(best)}`),
  valueInFull: (goal: Goal, advice: Advice) =>
    `${GOALS[goal]}: ${value(goal, advice)}, ${advice.proven ? 'proven' : atMost(goal, advice)}.`,
  proven: 'proven best',
  noMoreSteps: 'No line tells any more.',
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
    '+ and - set the level. Type each hint as you see it: 061 is a sum of 6 with 1 Voltorb. s sets your coins and a target.',
  howToCorrect: 'A slip? u takes back the last tile, Tab goes to the hints, and + and - change the level.',
  session: 'Session',
  fields: { coins: 'Coins', level: 'Level', streak: 'Streak', target: 'Target' },
  noTarget: 'none',
  payouts: 'What the last boards paid',
  noPayouts: 'Finish a board, and it will show here.',
  thisBoard: 'This board',
  reached: 'reached!',
  rounds: (rounds: number) => `≈${counted(rounds, 'round', 'rounds')}`,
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
      career: 'The goal is the most coins in the long run: levels and streaks count too.',
      win: 'The goal is to clear this board, whatever it costs.',
      coins: 'The goal is the most coins from this board, cashing out if that pays.',
      keep: 'The goal is not to drop a level.',
      streak: 'The goal is to end the round with 8 flips and no Voltorb, for the streak.',
    })[goal],
  typeHint: (line: number) => `Type the hint of ${lineName(line)}: its sum, then its Voltorbs.`,
  thinking: () => 'Looking for the best move…',
  enterTile: (tile: number) => `Flip ${tileName(tile)} on the cartridge, then press what turned up.`,
  enterCashOut: () => 'Choose Quit on the cartridge, then press c.',
  targetInHand: (amount: number) =>
    `Cash out: that makes ${ENGLISH.number(amount)}, which reaches your target. Then press c.`,
  acceptLevel: (level: number) => `Press Enter to play it at level ${level}.`,
  suspectHints: (lines: readonly number[]) => `One slip would explain it in: ${lines.map(lineLabel).join(', ')}.`,
  sessionField: (field: SessionField) =>
    ({
      coins: 'Type the coins in your Coin Case, and press Enter.',
      level: 'Type the level of the board on the cartridge.',
      streak: 'Type how many rounds in a row ended with 8 flips or more and no Voltorb.',
      target: 'Type the coins that you are saving for, or pick a prize’s price with ← →.',
    })[field],
  badAmount: (least: number, most: number) => `Type a whole number from ${least} to ${ENGLISH.number(most)}.`,
  roundsToTarget: (amount: number, count: number) =>
    `${ENGLISH.number(amount)} to go: about ${counted(count, 'round', 'rounds')}, playing for the long run.`,
  levelSet: (level: number) => `The board is at level ${level}.`,
  pasteIsNotHints: () => 'Nothing was pasted: that is not up to ten hints, such as 6/1 3/2 5/0.',
  tooManyAnswers: (count: number) => `The assistant keeps ${count} answers at most. Remove one, or start over.`,
  hintsMissing: () => 'Type all ten hints first.',
  nothingToUndo: () => 'There is no tile to take back.',
  positionProblem: (positionProblem: PositionProblem) => problem(positionProblem),
  boardOver: (ending: Ending, amount: number) =>
    `${{ won: `Board cleared: ${coins(amount)}!`, lost: 'A Voltorb: no coins.', cashedOut: `You cashed out ${coins(amount)}.` }[ending]} Press n for the next board.`,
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
