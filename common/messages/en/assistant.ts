import { tileName, type Value } from '../../../engines/voltorb/board.ts';
import type { Doubt } from '../../../engines/voltorb/notebook.ts';
import type { Ending } from '../../../engines/voltorb/round.ts';
import type { SessionField } from '../../menus.ts';
import { ENGLISH } from '../formats.ts';
import { aValue, linesNamed } from './deductions.ts';
import { coins, lineName } from './voltorb.ts';

const { counted } = ENGLISH;

function askTile(tile: number, value: Value, doubt: Doubt): string {
  const name = tileName(tile);
  const entered = aValue(value);
  switch (doubt.kind) {
    case 'faceUp':
      return `You entered ${aValue(doubt.value)} at ${name}. Change it to ${entered}?`;
    case 'certain':
      return `By what you typed, ${name} must be ${aValue(doubt.value)}. Was it really ${entered}?`;
    case 'ruledOut':
      return `By what you typed, ${name} can’t be ${entered}. Enter it anyway?`;
    case 'nothingFits':
      return `No board fits what you typed. Enter ${entered} at ${name} anyway?`;
  }
}

export const assistant = {
  title: 'Assistant',
  question: 'What are you playing?',
  about: {
    voltorb: 'Copy a board from your console; get its odds and best move.',
    toque: 'Enter your friend’s answers; get the next guess.',
  },
  howToType:
    'Type or click each clue: 061 is a sum of 6 with 1 Voltorb.\n\nChange the level with {keys, changeLevel}, and your coins with {key, session}.',
  howToCorrect:
    'A typo? {key, undoEntry} takes back the last tile, {key, editClues} goes to the clues, and {keys, changeLevel} change the level.',
  anyLevel: 'Any level',
  session: 'Session',
  fields: { coins: 'Coins', level: 'Level', streak: 'Streak', target: 'Target' },
  noTarget: 'none',
  payouts: 'What the last boards paid',
  noPayouts: 'Finish a board, and it will show here.',
  thisBoard: 'This board',
  reached: 'reached!',
  rounds: (rounds: number) => `≈${counted(rounds, 'round', 'rounds')}`,
  nextGuess: 'Try next',
  theSecret: 'The secret',
  howToAnswer:
    'Type the Toques, then the Famas: 21 is 2 Toques and 1 Fama. If you tried another guess, put it first, with a space.',
  answerFor: (guess: string | undefined) => (guess ? `Toques and Famas for ${guess}` : 'Guess, Toques and Famas'),
};

export const assistantSayings = {
  typeClue: (line: number) => `Type the clue of ${lineName(line)}: its sum, then its Voltorbs.`,
  enterTile: (tile: number) => `Flip ${tileName(tile)} on your console, then press what turned up.`,
  backToAdvice: (tile: number) =>
    `Flip ${tileName(tile)} on your console. {key, toAdvice} takes the cursor back to it.`,
  enterCashOut: () => 'Choose Quit on your console, then {press, cashedOut}.',
  targetInHand: (amount: number) =>
    `Cash out: that makes ${ENGLISH.number(amount)}, which reaches your target. Then {press, cashedOut}.`,
  acceptLevel: (level: number) => `{Press, toAdvice} to play it at level ${level}.`,
  acceptAnyLevel: () => 'If it is from another game, {press, toAdvice} to play it at any level.',
  suspectClues: (lines: readonly number[]) => `Look for a typo in ${linesNamed(lines, 'or')}.`,
  sessionField: (field: SessionField) =>
    ({
      coins: 'Type the coins in your Coin Case, and press Enter.',
      level: 'Type the level of the board on your console.',
      streak: 'Type how many rounds in a row ended with 8 or more flips and no Voltorb.',
      target: 'Type the coins that you are saving for, or pick a prize’s price with ← →.',
    })[field],
  badAmount: (least: number, most: number) => `Type a whole number from ${least} to ${ENGLISH.number(most)}.`,
  roundsToTarget: (amount: number, count: number) =>
    `${ENGLISH.number(amount)} to go: about ${counted(count, 'round', 'rounds')}, if you follow the coach.`,
  levelSet: (level: number | null) =>
    level ? `The board is at level ${level}.` : 'Any level: every board that fits the clues is as likely as another.',
  pasteIsNotClues: () => 'Nothing was pasted: that is not up to ten clues, such as 6/1 3/2 5/0.',
  tooManyAnswers: (count: number) => `The assistant keeps ${count} answers at most. Remove one, or start over.`,
  cluesMissing: () => 'Type all ten clues first.',
  nothingToUndo: () => 'There is no tile to take back.',
  boardOver: (ending: Ending, amount: number) => {
    const result = {
      won: `Board cleared: ${coins(amount)}!`,
      lost: 'A Voltorb: no coins.',
      cashedOut: `You cashed out ${coins(amount)}.`,
    }[ending];
    return `${result} Type the next board’s clues, or {press, newBoard}.`;
  },
  askTile,
  askPaste: () => 'No board of this level fits the pasted clues and tiles. Enter them anyway?',
  certainEntered: (entered: readonly number[]) =>
    `Now flip ${entered.length > 1 ? 'these on your console, in this order' : 'this on your console'}: ${entered.map(tileName).join(' ')}.`,
  nothingCertain: () => 'No face-down tile has a certain number.',
  askNewBoard: () => 'Erase this board and start another?',
  typeAnswer: () => 'Try the guess, and type its Toques and then its Famas, as in 21.',
  correctAnswer: () => 'Type the right answer over this one, or remove it.',
  badAnswer: () => 'error! Type the Toques and then the Famas, as in 21. Another guess goes first.',
  answerContradicts: (wrongAnswers: readonly number[]) => {
    if (wrongAnswers.length === 0)
      return 'No secret fits: more than one answer must be wrong. Pick one with {key, pickAnswer}.';
    const numbers = wrongAnswers.map((index) => index + 1);
    return `No secret fits. Correcting answer ${ENGLISH.listed(numbers, 'or')} would fix that: pick it with {key, pickAnswer}.`;
  },
  secretCracked: (secret: string) => `Solved: the secret is ${secret}. {Press, clearAnswers} for another game.`,
  askClearAnswers: () => 'Erase these answers and start another game?',
};
