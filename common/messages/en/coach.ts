import { tileName } from '../../../engines/voltorb/board.ts';
import type { Advice, BestMove } from '../../../engines/voltorb/coach/advice.ts';
import type { Goal } from '../../../engines/voltorb/coach/goals.ts';
import type { CoachMode } from '../../../engines/voltorb/coach/outlook.ts';
import type { Milestone, Reason } from '../../../engines/voltorb/coach/reason.ts';
import type { PositionProblem } from '../../../engines/voltorb/coach/study.ts';
import { excerpt } from '../../fit-text.ts';
import { ENGLISH } from '../formats.ts';
import { coinsLost, lineName } from './voltorb.ts';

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
  if (aim === 'level')
    return flips === 1 ? `one more flip keeps level ${level}` : `${flips} more flips keep level ${level}`;
  return flips === 1 ? 'one more flip adds to the streak' : `${flips} more flips add to the streak`;
}

function reason(why: Reason): string {
  if (why.kind === 'cashOut') {
    if (!why.proven) return 'Cash out: so far the coach has found nothing better.';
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
      return `${flip} (${percent(why.risk)} risk): it is no 2 or 3, but ${milestone(why.toward)}.`;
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
      return `Check ${lineName(what.line)}: no five tiles add up to ${what.clue.sum} with ${counted(what.clue.voltorbs, 'Voltorb', 'Voltorbs')}.`;
    case 'sumsDiffer':
      return `The rows add up to ${what.rows}, but the columns to ${what.columns}.`;
    case 'voltorbsDiffer':
      return `The rows have ${counted(what.rows, 'Voltorb', 'Voltorbs')}, but the columns ${what.columns}.`;
    case 'otherLevels':
      return `These clues fit only ${what.levels.length === 1 ? 'level' : 'levels'} ${ENGLISH.listed(what.levels)}.`;
    case 'tilesBreakLine':
      return `The face-up tiles of ${lineName(what.line)} don’t fit its clue, ${what.clue.sum}/${what.clue.voltorbs}.`;
    case 'tilesFitNothing':
      return 'The clues are possible, but no board of this level has those face-up tiles.';
    case 'neverDealt':
      return 'These clues fit only boards that the cartridge never deals, at any level.';
    case 'noBoard':
      return 'The totals agree, but no board fits all ten clues at once.';
    case 'exploded':
      return 'A Voltorb is face up, so the round is over.';
    case 'cleared':
      return 'The board is already cleared: every 2 and 3 is face up.';
  }
}

export const coach = {
  odds: 'Odds',

  legend: ['% risk of a Voltorb', '✓ safe for certain', '+ may be a 2 or 3', '  no +: not a 2 or 3'],
  gridLegend: '% risk of a Voltorb, + may hide a 2 or 3, - can’t, * best, [1] face up',
  goalNames: {
    career: 'For the long run',
    win: 'To win',
    coins: 'For coins',
    keep: 'For the level',
    streak: 'For the streak',
  } satisfies Record<Goal, string>,
  /** The chance that matters to the goal, and the coins where they do. Each figure comes written out. */
  forecast: (goal: Goal, chance: string, coins: string): string =>
    ({
      career: `You win ${chance} of the time. Average: ${coins}\u00a0coins.`,
      coins: `You win ${chance} of the time. Average: ${coins}\u00a0coins.`,
      win: `You win ${chance} of the time.`,
      keep: `You keep the level ${chance} of the time.`,
      streak: `You add to the streak ${chance} of the time.`,
    })[goal],
  isBest: '★ The best move',
  seemsBest: '★ Seems the best',
  asGood: 'As good as ★',
  seemsAsGood: 'Seems as good as ★',
  costsCoins: (about: string, amount: number) => `Costs ${about}${coinsLost(amount)}`,
  costCountsLater: 'in the long run',
  chanceFallsTo: (chance: string) => `Your chance drops to ${chance}`,
  notProven: 'best found so far',
  move: (best: BestMove) => (best === 'cash-out' ? 'Cash out' : `Flip ${tileName(best)}`),
  valueInFull: (goal: Goal, advice: Advice) =>
    `${GOALS[goal]}: ${value(goal, advice)}, ${advice.proven ? 'proven' : atMost(goal, advice)}.`,
  proven: 'proven best',
  noMoreSteps: 'Nothing more follows from any one line.',
  searching: 'searching',
  foreign: 'Level not counted',
  tryAnyLevel: (name: string) => `If the board is from another game, set ${name} to any.`,
  badClues: (name: string, text: string) =>
    `${name} is "${excerpt(text, 40)}", but must be five clues of sum/Voltorbs, such as 6/1,3/2,5/0,5/1,5/2.`,
  badKnown: (name: string, text: string) =>
    `${name} is "${excerpt(text, 40)}", but must be five rows of dots and numbers, such as ....1-....1-11111-....1-....3.`,
};

export const coachSayings = {
  coachMode: (coachMode: CoachMode) =>
    ({
      off: 'The coach is off.',
      odds: 'Tiles show their risk, and + if they may pay. {Press, coach} again for the best move.',
      advice: 'Advice is on: ★ marks the best move.',
    })[coachMode],
  goalChosen: (goal: Goal): string =>
    ({
      career: 'The goal is the most coins in the long run: levels and streaks count too.',
      win: 'The goal is to clear this board, whatever it costs.',
      coins: 'The goal is the most coins from this board, cashing out if that pays.',
      keep: 'The goal is not to drop a level.',
      streak: 'The goal is to end the round with 8 or more flips and no Voltorb.',
    })[goal],
  thinking: () => 'Looking for the best move…',
  positionProblem: (positionProblem: PositionProblem) => problem(positionProblem),
  boardsFit: (boards: number) => `${counted(boards, 'board fits', 'boards fit')} the clues and the face-up tiles.`,
  foreignBoard: (boards: number) =>
    `Not a standard board: all ${ENGLISH.number(boards)} that fit are taken as equally likely.`,
  reason,
};
