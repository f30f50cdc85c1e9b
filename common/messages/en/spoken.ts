import type { DailyGame } from '../../../engines/daily/games.ts';
import { hintsOf, tileName, VALUES, type Value, VOLTORB } from '../../../engines/voltorb/board.ts';
import { endingOf, type Round } from '../../../engines/voltorb/round.ts';
import type { Verb } from '../../../engines/voltorb/spoken-command.ts';
import { capitalised, ENGLISH } from '../formats.ts';
import { coins, lineName } from './voltorb.ts';

const { counted, listed } = ENGLISH;
const nameOf = (value: Value): string => (value === VOLTORB ? 'Voltorb' : String(value));

/** What is face down is told once the round is over. */
function tile(round: Round, at: number): string {
  if (round.faceUp[at] || endingOf(round)) return `${tileName(at)} is ${nameOf(round.board[at])}`;
  const marks = VALUES.filter((value) => round.marks[at][value]).map(nameOf);
  return `${tileName(at)} ${marks.length > 0 ? `marked ${listed(marks, 'or')}` : 'hidden'}`;
}

const EXAMPLES: Partial<Record<Verb, string>> = {
  flip: 'flip B3',
  mark: 'mark B3 O 1',
  row: 'row 3',
  column: 'column B',
};

/** The line games, which are heard rather than seen. */
export const spoken = {
  standing: (level: number, amount: number) => `Level ${level}, ${coins(amount)}.`,
  tile,
  line: (round: Round, line: number, tiles: readonly number[]) => {
    const { sum, voltorbs } = hintsOf(round.board)[line];
    return `${capitalised(lineName(line))}: sum ${sum}, ${counted(voltorbs, 'Voltorb', 'Voltorbs')}.${tiles.length > 0 ? ` ${tiles.map((each) => tile(round, each)).join(', ')}.` : ''}`;
  },
  invitation: 'Flip every 2 and 3, and no Voltorb. Type a tile, such as B3, or help.',
  flipped: (at: number, value: Value, amount: number) =>
    value === VOLTORB ? `Voltorb on ${tileName(at)}!` : `${value} on ${tileName(at)}. ${coins(amount)}.`,
  endings: {
    won: (amount: number) => `Board cleared! You win ${coins(amount)}.`,
    lost: (_: number) => 'You lose this round.',
    cashedOut: (amount: number) => `Cashed out ${coins(amount)}.`,
  },
  endingsWithoutCoins: { won: 'Board cleared!', lost: '', cashedOut: 'Given up.' },
  stakes: (game: DailyGame, isDaily: boolean): string =>
    `${isDaily ? 'A daily game: only this first try counts.' : 'This game changes no totals.'}${game === 'voltorb' ? ` It pays no coins, so cash gives it up.${isDaily ? ' It needs no guess.' : ''}` : ''}`,
  backToCoins: 'This round is a usual one, for coins and levels.',
  afterRound: (code: string) => `Its code is ${code}. Type new for another round.`,
  roundIsOver: 'The round is over. Type new for another.',
  roundNotOver: 'This round is still on. Win it, or type cash.',
  marked: 'Marked.',
  safe: (at: number) => `${tileName(at)} is safe.`,
  guess: (at: number) =>
    `You must guess: no line proves a useful tile safe. ${tileName(at)} may be a 2 or 3, and its lines have the lowest share of Voltorbs.`,
  wrongMark: (at: number) => `Your mark on ${tileName(at)} can’t be right.`,
  cannotPay: (tiles: readonly number[]) =>
    `Lines with no 2 or 3 left to find rule out a 2 or 3 on ${listed(tiles.map(tileName))}.`,
  misheard: (line: string, verb: Verb | null) =>
    verb
      ? `"${line}" is not understood. Type it as: ${EXAMPLES[verb] ?? verb}`
      : `"${line}" is not a command, nor a tile from A1 to E5. Type help.`,
  help: (forCoins: boolean) =>
    [
      'B3, or flip B3: flips that tile. Columns are A to E, and rows 1 to 5.',
      'mark B3 O 1: puts those marks on, or takes them off. O is a Voltorb.',
      'row 3, column B, board: reads it out.',
      'hint: the next deduction.',
      forCoins ? 'cash: ends the round and keeps its coins.' : 'cash: gives this board up.',
      'new: deals, after a round.',
      'quit: leaves. A player’s round waits.',
    ].join('\n'),
  whichPlayer: 'Who are you?',
  whichGame: 'What do you want to play?',
  daily: (game: string, played: boolean) => `Today’s ${game}${played ? ', already played' : ''}`,
  notAChoice: (line: string, choices: number) => `"${line}" is not a choice. Type a number from 1 to ${choices}.`,
  toLeave: 'Type quit to leave.',
};
