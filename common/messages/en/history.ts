import type { Accuracy } from '../../../engines/history/progress.ts';
import { type Match, matchOutcome } from '../../../engines/rpsls/match.ts';
import { attemptsAtResult, type Game } from '../../../engines/toque/game.ts';
import { type Ending, endingOf, type Round } from '../../../engines/voltorb/round.ts';
import { ENGLISH } from '../formats.ts';
import { rpsls } from './rpsls.ts';

const { counted } = ENGLISH;
const ENDINGS: Record<Ending, string> = { won: 'cleared', lost: 'lost', cashedOut: 'stopped' };

export const history = {
  title: 'History',
  empty: 'The games that you finish will show here.',
  columns: { day: 'Day', game: 'Game', result: 'Result', mistakes: 'Mistakes' },
  kinds: { daily: 'daily', code: 'code' },
  duel: 'duel',
  roundResult: (round: Round) => `Level ${round.level}: ${ENDINGS[endingOf(round) ?? 'lost']}`,
  gameResult(game: Game, won: boolean) {
    const attempts = attemptsAtResult(game, 0);
    if (game.mode === 'solo') return `${won ? 'Won in' : 'Lost after'} ${counted(attempts, 'guess', 'guesses')}`;
    const rival = game.guest ?? (game.mode === 'friend' ? 'guest' : game.mode);
    return `${won ? 'Won' : 'Lost'} in ${ENGLISH.number(attempts)} · ${rival}`;
  },
  matchResult(match: Match) {
    const { tally, rival, opponent } = match;
    const isWon = matchOutcome(match) === 'won';
    const score = `${tally.won}–${tally.lost}`;
    const name = rival && rpsls.rivals[rival.name];
    if (name) return isWon ? `Beat ${name}, ${score}` : `${name} held, ${score}`;
    return `${isWon ? 'Won' : 'Lost'} ${score} · ${rpsls.opponents[opponent]}`;
  },
  assisted: 'with help',
  unassisted: 'no help',
  legend: '* with help',
  share: 'Share',
  code: 'Code',
};

export const historySayings = {
  shared: () => 'The terminal was asked to put this on the clipboard. If it didn’t, select it here or after you quit.',
  analysing: (count: number) => `The coach is going over ${counted(count, 'game', 'games')}…`,
};

export const statistics = {
  title: 'Statistics',
  tabs: { voltorb: 'Giravoltorb', toque: 'Toque y Fama', rpsls: 'Rock…', progress: 'Progress', ranking: 'Ranking' },
  puzzlesTried: 'Puzzles tried',
  puzzleRating: 'Puzzle rating',
  accuracy: 'Accuracy',
  mistakesAmong: ({ mistakes, decisions }: Accuracy) => `${mistakes} in ${counted(decisions, 'decision', 'decisions')}`,
  ratingRange: 'Lowest and highest rating',
  weakest: 'Weakest technique',
  noWeakest: 'Try some puzzles, and it will show here.',
  drillIt: '{Press, drillWeakest} to drill it.',
  luck: (rounds: number) => `Luck in ${ENGLISH.counted(rounds, 'round', 'rounds')}`,
  coinsWon: 'Coins won',
  coinsDeserved: 'With average luck',
  luckMade: 'Difference',
  withHelp: 'With help',
  totals: 'Totals',
  roundsPlayed: 'Rounds played',
  roundsWon: 'Rounds won',
  winRate: 'Win rate',
  currentLevel: 'Current level',
  level: 'Level',
  byLevel: 'Wins by level',
  recentCoins: 'Coins in the latest rounds',
  best: 'The best of them',
  nothingYet: 'Finish a round, and it will show here.',
  attempts: 'Solved, by guesses',
  secrets: 'Solo and daily games',
  solved: 'Solved',
  dailySolved: 'Daily games solved',
  dailyRun: 'Most daily wins in a row',
  byLogicAlone: 'With no hint and no risk',
  averageAttempts: 'Average guesses in solo',
  againstPar: 'Average against par',
  givenUp: 'Given up',
  duels: 'Duels',
  wonAndLost: 'won–lost',
  hands: 'Your hands',
  use: 'Played',
  results: ['Won', 'Lost', 'Tied'],
  opponents: 'Opponents',
  matches: 'Matches won–lost',
  rounds: 'Rounds',
  notRecorded: 'Not recorded',
};
