import { COLUMN_LETTERS, SIDE, symbolOf, tileName, type Value } from '../../../engines/voltorb/board.ts';
import type { NextLevel } from '../../../engines/voltorb/levels.ts';
import type { RoundRefusal } from '../../../engines/voltorb/play.ts';
import type { Ending } from '../../../engines/voltorb/round.ts';
import type { Need } from '../../../engines/voltorb/sight.ts';
import type { TipName } from '../../../engines/voltorb/tips.ts';
import { capitalised, ENGLISH } from '../formats.ts';

const { counted } = ENGLISH;
export const coins = (amount: number): string => counted(amount, 'coin', 'coins');
export const coinsLost = (amount: number): string => `${ENGLISH.cost(amount)} ${amount < 1.5 ? 'coin' : 'coins'}`;
export const lineName = (line: number): string =>
  line < SIDE ? `row ${line + 1}` : `column ${COLUMN_LETTERS[line - SIDE]}`;

export const voltorb = {
  level: (level: number) => `Level ${level}`,
  nextLevel: (level: number) => `Next: level ${level}`,
  name: 'Voltorb',
  coins: 'Coins',
  actions: 'Actions',
  flipped: 'Flipped',
  streak: 'Streak',
  memo: 'memo',
  total: 'Total',
  record: 'Record',
  played: 'Rounds',
  assisted: 'with help',
  endings: { won: 'CLEARED!', lost: 'BOOM!', cashedOut: 'CASHED OUT', givenUp: 'GIVEN UP' },
  newRecord: 'NEW RECORD',
  newLevel: 'LEVEL UP',
  topLevel: 'TOP LEVEL',
  won: 'Won',
  highestLevel: 'Highest level',
  streakNeeds: (flips: number) =>
    flips > 0 ? `needs ${counted(flips, 'more flip', 'more flips')}` : '8 flips reached',
  streakNeedsInBrief: (flips: number) => `Streak: flip ${flips} more`,
  streakEnded: (ending: Ending): string => (ending === 'lost' ? 'ended by a Voltorb' : 'ended: under 8 flips'),
  streakRule: '5 rounds in a row with 8 or more flips and no Voltorb. From level 5, it opens level 8.',
};

function moveRefused(roundRefusal: RoundRefusal): string {
  switch (roundRefusal.kind) {
    case 'roundOver':
      return 'The round is over.';
    case 'alreadyFaceUp':
      return `${tileName(roundRefusal.tile)} is already face up.`;
    case 'nothingToMark':
      return `There is nothing left to mark in ${lineName(roundRefusal.line)}.`;
  }
}

function needText({ line, sum, numbers }: Need): string {
  const name = capitalised(lineName(line));
  if (numbers === 0) return `${name} has no numbers left.`;
  return `${name} needs ${sum} from ${counted(numbers, 'number', 'numbers')}.`;
}

export const voltorbSayings = {
  dealt: (level: number) => `Level ${level}. Flip every 2 and 3, and no Voltorb.`,
  dealtAssisted: () => 'The coach is still on, so this round is played with help.',
  resumed: () => 'Your round is as you left it.',
  flipped: (value: Value, amount: number) => `${value > 1 ? `×${value}!` : 'It’s a 1.'} You have ${coins(amount)}.`,
  flippedUnpaid: (value: Value) => `It’s a ${value}.`,
  safeLinesUnpaid: (flips: number) => `You flipped ${counted(flips, 'safe tile', 'safe tiles')}.`,
  marked: (tile: number, mark: Value, on: boolean) =>
    `${tileName(tile)} is ${on ? 'now' : 'no longer'} marked ${symbolOf(mark)}.`,
  allMarked: () => 'Trigal keeps the marks true until you mark by hand or undo.',
  linesNeed: (needs: readonly Need[], isNarrow: boolean) => needs.map(needText).join(isNarrow ? '\n' : ' '),
  linesNeedBriefly: (row: Need, column: Need) =>
    `${capitalised(lineName(row.line))} needs ${row.sum} from ${row.numbers}; ${lineName(column.line)}, ${column.sum} from ${column.numbers}.`,
  lineMarked: (line: number) =>
    `What is left of ${lineName(line)} is marked as Voltorb or 1. {Press, undoMarks} to take that back.`,
  marksTakenBack: (tiles: readonly number[]) =>
    `The marks on ${tiles.length === 1 ? tileName(tiles[0]) : `${tiles.length} tiles`} are as they were before.`,
  noMarksToTakeBack: () => 'There is no change of marks to take back.',
  safeLinesFlipped: (flips: number, amount: number) =>
    `You flipped ${counted(flips, 'safe tile', 'safe tiles')}, and have ${coins(amount)}.`,
  noSafeLines: () => 'No line with 0 Voltorbs has a tile left to flip.',
  couldBreakStreak: () => 'This could win in under 8 flips and end your streak. {Press, safeLines} again to do it.',
  chooseTilesYourself: () => 'In this exercise you pick each tile yourself.',
  moveRefused,
  memo: (on: boolean): string =>
    on ? 'Memo: a click now picks a tile, and the pad marks it.' : 'Memo closed: a click flips again.',
  pressAgain: (tile: number) => `You marked ${tileName(tile)} as a Voltorb. Press again to flip it anyway.`,
  askCashOut: (amount: number, level: number) =>
    `Cash out ${coins(amount)}? The next round would be at level ${level}.`,
  won: (amount: number) => `Board cleared! You win ${coins(amount)}.`,
  lost: (tile: number, amount: number) =>
    `Boom! A Voltorb on ${tileName(tile)}. ${amount > 0 ? `You lose this round’s ${coins(amount)}.` : 'No coins this round.'}`,
  cashedOut: (amount: number) => `You cashed out ${coins(amount)}.`,
  newRecord: (ending: Ending, amount: number) =>
    `${ending === 'won' ? 'Board cleared! You win' : 'You cashed out'} ${coins(amount)}. Record!`,
  roundOver: (ending: Ending, amount: number) => {
    const result = {
      won: `You won ${coins(amount)}`,
      lost: 'You lost this round',
      cashedOut: `You cashed out ${coins(amount)}`,
    }[ending];
    return `${result}. {Press, nextRound} for the next round.`;
  },
  roundNotOver: () => 'This round is still on. Win it, or cash out with {key, cashOut}, to get a new one.',
  nextLevel: ({ level, reason, streak }: NextLevel, flipped: number) =>
    ({
      wonAtTop: 'You stay at level 8: a win at the top keeps you there.',
      streak: 'On to level 8: five rounds in a row with 8 or more flips and no Voltorb!',
      promoted: `On to level ${level}: a win takes you one level up.`,
      needsStreak: `You stay at level 7: level 8 takes a streak of 5 rounds, and you have ${streak}.`,
      kept:
        flipped === 0
          ? 'You stay at level 1: there is none lower.'
          : `You stay at level ${level}: you flipped ${counted(flipped, 'number', 'numbers')}, enough to keep it.`,
      fewFlips: `Down to level ${level}: you flipped ${flipped === 0 ? 'no numbers' : `only ${counted(flipped, 'number', 'numbers')}`}.`,
      leftTop: 'Down to level 7: only a win or a streak keeps level 8.',
    })[reason],
  tip: (tip: TipName, line: number) =>
    ({
      hints: 'Tip: each clue gives its line’s sum, and then its count of Voltorbs.',
      safeLine: `Tip: ${lineName(line)} has 0 Voltorbs, so it is safe. {key, safeLines} flips all such lines.`,
      finishedLine: `Tip: ${lineName(line)} is grey: only Voltorbs and 1s are left. {key, ${line < SIDE ? 'markRow' : 'markColumn'}} marks them so.`,
      marks: 'Tip: the keys {keys, mark} note on a tile what it may hide.',
      cashOut: 'Tip: a Voltorb takes this round’s coins. {key, cashOut} cashes out and keeps them.',
    })[tip],
};
