/** The games that others can play too: days, puzzles, codes and cards. */

import { printable } from '../../../engines/characters.ts';
import { type Day, partsOf, weekdayOf } from '../../../engines/daily/dates.ts';
import type { Card } from '../../../engines/game.ts';
import type { GameCodeProblem } from '../../../engines/sharing/game-codes.ts';
import { tileName } from '../../../engines/voltorb/board.ts';
import type { Ending } from '../../../engines/voltorb/round.ts';
import { clockTime, ENGLISH } from '../formats.ts';

const MONTHS = 'January February March April May June July August September October November December'.split(' ');
const WEEKDAYS = 'Monday Tuesday Wednesday Thursday Friday Saturday Sunday'.split(' ');

export const daily = {
  title: 'Daily games',
  date: (day: Day) => {
    const [, month, date] = partsOf(day);
    return `${WEEKDAYS[weekdayOf(day)]} ${date} ${MONTHS[month - 1]}`;
  },
  month: (day: Day) => {
    const [year, month] = partsOf(day);
    return `${MONTHS[month - 1]} ${year}`;
  },
  weekdays: WEEKDAYS.map((name) => name.slice(0, 2)),
  today: 'today',
  toPlay: 'To play',
  left: (games: readonly string[]) => `Today: ${ENGLISH.listed(games)}`,
  waiting: 'Continue',
  results: { won: 'Solved', lost: 'Not solved' },
  board: (level: number, grade: string) => `Level ${level}, ${grade.toLowerCase()}. No guess is needed.`,
  secret: 'The same secret for everyone.',
  strict: 'A guess must fit every answer so far.',
  run: 'Days in a row',
  bestRun: 'Most in a row',
  spread: 'Wins by guesses',
  dailySpread: 'Daily wins, by guesses',
  legend: '✓ both solved  ● played\n… unfinished',
};

const GRADE_NAMES = { easy: 'Easy', medium: 'Medium', hard: 'Hard' };

export const puzzles = {
  title: 'Puzzles',
  rating: 'Rating',
  ratedDetails: {
    voltorb: 'One move at a time: deduce, guess or cash out.',
    toque: 'One step at a time: deduce, or name the secret.',
  },
  dealing: 'Dealing a puzzle…',
  practice: 'Practice',
  drill: 'This is practice: nothing is at stake.',
  origins: {
    new: 'Only your first try counts. Asking for help counts as a miss.',
    missed: 'You missed this one before, so it is not rated.',
    own: 'From a game of yours.',
  },
};

export const codes = {
  byCode: 'By code',
  title: 'Type a code',
  detail: 'Play the same board or secret that a friend played.',
  example: 'Such as ABCD-EFGH-JKMN for a board, or ABC-DEF for a secret. Or paste a friend’s whole message.',
  waiting: 'Unfinished games',
};

export const noGuess = {
  title: 'No-guess boards',
  gradeLabel: (grade: string) => `${grade} board`,
  grades: GRADE_NAMES,
  gradeDetails: {
    easy: 'No guess needed: safe lines, dead lines and Voltorbs do it.',
    medium: 'You must also rule out 3s, or cross two lines.',
    hard: 'Some line must be worked out in full.',
  },
  level: 'Level',
  levelDetail: 'For the next new board. Puzzles don’t change your coins.',
  waiting: (level: number) => `Continue: level ${level}`,
  record: (won: number, played: number) => `${ENGLISH.number(won)} of ${ENGLISH.number(played)} cleared`,
  cleared: 'Cleared',
  run: 'In a row',
  bestRun: 'Most in a row',
  promise: 'No guess is needed: some tile can always be proven safe.',
};

const { counted } = ENGLISH;

function brief({ won, ms, guesses }: Card): string {
  if (!won) return 'not solved';
  const figures: string[] = [];
  if (guesses) figures.push(counted(guesses, 'guess', 'guesses'));
  if (ms !== undefined) figures.push(clockTime(ms));
  return figures.length > 0 ? figures.join(', ') : 'solved';
}

/** `invitationIn` reads a card back, so its words for a count of hints must stay among those that it knows. */
export const cards = {
  hintsTaken: (count: number) => counted(count, 'hint', 'hints'),
  riskyFlips: (count: number) => counted(count, 'risky flip', 'risky flips'),
  signs: { '■': 'proven', '?': 'guessed', '!': 'after a hint', '★': 'cleared', '✗': 'Voltorb', $: 'stopped' },
  daysInARow: (days: number) => `${counted(days, 'day', 'days')} in a row`,
  par: (count: number) => `par ${count}`,
  you: 'You',
  friend: 'Friend',
  rows: { won: 'Solved', guesses: 'Guesses', ms: 'Time', hints: 'Hints', risks: 'Risky flips' },
  bestTime: 'Best time',
};

export const challengeSayings = {
  dayNotYet: () => 'That day’s games are not out yet.',
  firstAttemptCounts: () => 'Only the first try counts. It waits if you leave, even past midnight.',
  boardIsPlayed: () => 'This is how your try at this board ended.',
  askPlayDayAgain: (gameName: string, solved: boolean) =>
    `That day’s ${gameName}: ${daily.results[solved ? 'won' : 'lost'].toLowerCase()}. Play it again, just for fun?`,
  earlierDay: () => 'An earlier day can be played, but doesn’t add to your days in a row.',
  dealtNoGuess: () => 'Clear the board by deduction alone. {key, hint} gives a hint.',
  dealtByCode: () => 'Flip every 2 and 3. This board doesn’t change your coins.',
  badGameCode: (gameCodeProblem: GameCodeProblem) => {
    if (gameCodeProblem.kind === 'codeCharacter')
      return `That code is mistyped: no code has "${printable(gameCodeProblem.character)}".`;
    return gameCodeProblem.kind === 'codeLength'
      ? `That code is mistyped: it has ${gameCodeProblem.length} characters, not ${gameCodeProblem.lengths.join(' or ')}.`
      : 'That code is mistyped. Check each character.';
  },
  askGiveUpBoard: () => 'Give up this board, and see it?',
  boardGivenUp: () => 'Given up. Your coins and level are as they were.',
  unpaidBoardOver: (ending: Ending, tile: number) =>
    ending === 'lost' ? `Boom! A Voltorb on ${tileName(tile)}. {key, review} reviews your moves.` : 'Board cleared!',
  yourFigures: (own: Card, friend: Card | undefined) =>
    `You: ${brief(own)}.${friend ? ` Friend: ${brief(friend)}.` : ''}`,
  playedBefore: (own: Card, friend: Card | undefined) => `Played before. ${challengeSayings.yourFigures(own, friend)}`,
  friendToBeat: (theirs: Card) => `Your friend’s result: ${brief(theirs)}. Yours will stand beside it.`,
  daysInARow: (days: number, otherGame: string | null) => {
    const next = otherGame ? `{Press, otherDaily} for the day’s ${otherGame}.` : 'Both games are played.';
    return days > 0 ? `${cards.daysInARow(days)}. ${next}` : next;
  },
  noGameInText: (lack: 'none' | 'several'): string =>
    lack === 'none'
      ? 'That text has no code or date in it, or its code is mistyped.'
      : 'That text names several games. Paste only one of them.',
};
