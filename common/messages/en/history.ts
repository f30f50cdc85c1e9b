import { hasWon, type Played } from '../../../engines/games.ts';
import { attemptsAtResult } from '../../../engines/toque-fama/game.ts';
import { tileName } from '../../../engines/voltorb/board.ts';
import type { BestMove } from '../../../engines/voltorb/coach/advice.ts';
import { ENGLISH } from '../formats.ts';
import { rpsls } from './rpsls.ts';

const { counted, percent } = ENGLISH;

function result(entry: Played): string {
  const { game, played } = entry;
  if (game === 'rpsls')
    return `${hasWon(entry) ? 'Won' : 'Lost'} ${played.tally.won}–${played.tally.lost} · ${rpsls.opponents[played.opponent]}`;
  if (game === 'voltorb')
    return `Level ${played.level}: ${played.cashedOut ? 'stopped' : hasWon(entry) ? 'cleared' : 'lost'}`;
  const guesses = counted(attemptsAtResult(played, 0), 'guess', 'guesses');
  if (played.mode === 'solo') return hasWon(entry) ? `Won in ${guesses}` : `Lost after ${guesses}`;
  const rival = played.guest ?? { easy: 'easy', normal: 'normal', master: 'master', friend: 'guest' }[played.mode];
  return `${hasWon(entry) ? 'Won' : 'Lost'} in ${ENGLISH.number(attemptsAtResult(played, 0))} · ${rival}`;
}

export const history = {
  title: 'History',
  empty: 'The games that you finish will show here.',
  columns: { day: 'Day', game: 'Game', result: 'Result', accuracy: 'Accuracy' },
  kinds: { daily: 'daily', code: 'code' },
  duel: 'duel',
  result,
  assisted: 'with help',
  unassisted: 'no help',
  legend: '* with help',
  share: 'Share',
  code: 'Code',
  retry: 'Your mistakes',
  retryText: 'This move cost you a lot. Any move that is nearly as good as the best will pass.',
};

export const historySayings = {
  shared: () => 'The terminal was asked to put this on the clipboard. If it didn’t, select it here or after you quit.',
  analysing: (count: number) => `The coach is going over ${counted(count, 'game', 'games')}…`,
  nothingToRetry: () => 'There is no costly mistake to try again.',
  retriesDone: () => 'That is all for now.',
  findBetterMove: (move: BestMove) =>
    `Here you ${move === 'cash-out' ? 'cashed out' : `flipped ${tileName(move)}`}. Find a better move.`,
  findSharperGuess: (guess: string) => `Here you tried ${guess}. Find a guess that tells more.`,
  guessTellsLess: (share: number, guess: string) => `That tells ${percent(share)} of what ${guess} would. Try another.`,
  retryLearnt: () => 'Right! That mistake is fixed.',
  retryComesBack: () => 'Right. This one will come back another time.',
};
