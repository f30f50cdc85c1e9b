import type { Habit, Reading } from '../../../engines/rpsls/habits.ts';
import { FREE_PLAY, type Tally, type Target } from '../../../engines/rpsls/match.ts';
import { MOVE_NAMES, type Move } from '../../../engines/rpsls/moves.ts';
import { excerpt } from '../../fit-text.ts';

import { ENGLISH } from '../formats.ts';

const NAMES = ['Rock', 'Spock', 'Paper', 'Lizard', 'Scissors'];

/** By the winner, then by how many places before it the loser stands: one or two. */
const VERBS = [
  ['crushes', 'crushes'],
  ['vaporizes', 'smashes'],
  ['disproves', 'covers'],
  ['eats', 'poisons'],
  ['decapitates', 'cuts'],
];

const validMoves = `The moves are: ${MOVE_NAMES.join(', ')}.`;

export const rpsls = {
  names: NAMES,
  sentence: (winner: Move, loser: Move) =>
    `${NAMES[winner]} ${VERBS[winner][((winner - loser + 5) % 5) - 1]} ${MOVE_NAMES[loser]}`,
  sameHand: 'The same hand',
  outcomes: { won: 'You win', lost: 'You lose', tied: 'A tie' },
  you: 'You',
  computer: 'Computer',
  tally: (rounds: number, ties: number) =>
    `${ENGLISH.counted(rounds, 'round', 'rounds')}, ${ENGLISH.counted(ties, 'tie', 'ties')}`,
  noRounds: 'No rounds yet.',
  format: (target: Target) => (target === FREE_PLAY ? 'Free play' : `Match to ${target}`),
  formatDetail: (target: Target) =>
    target === FREE_PLAY ? 'As many rounds as you like' : `The first to ${target} wins takes it`,
  opponent: 'Opponent',
  opponents: { random: 'Random', adaptive: 'Adaptive' },
  opponentDetails: {
    random: 'Picks each hand with the same chance.',
    adaptive: 'Learns your habits from past rounds, and uses them.',
  },
  waiting: ({ won, lost }: Tally) => `Continue: ${won}–${lost}`,
  /** `moves` are those that the word could begin. */
  notAHand: (word: string, moves: readonly Move[]) =>
    moves.length > 0
      ? `"${excerpt(word, 60)}" could be ${moves.map((move) => MOVE_NAMES[move]).join(' or ')}, in English or Spanish. Type more of it.`
      : `Unknown move "${excerpt(word, 60)}". ${validMoves}`,
  lines: {
    playerChooses: (move: Move) => `Player chooses ${MOVE_NAMES[move]}`,
    computerChooses: (move: Move) => `Computer chooses ${MOVE_NAMES[move]}`,
    endings: { won: 'Player wins!', lost: 'Computer wins!', tied: 'Player and Computer tie!' },
    validMoves,
  },
};

function patternOf(habit: Habit): string {
  switch (habit.kind) {
    case 'favourite':
      return `you played ${MOVE_NAMES[habit.hand]}`;
    case 'stays':
    case 'switches':
      return `${habit.after ? `after ${habit.after === 'won' ? 'winning' : 'losing'} ` : ''}you ${habit.kind === 'stays' ? 'repeated your hand' : 'switched hands'}`;
    case 'cycle':
      return habit.length === 2 ? 'you alternated two hands' : `you kept to a cycle of ${habit.length} hands`;
    case 'copies':
      return 'you copied the computer’s last hand';
    case 'beatsLast':
      return 'you countered the computer’s last hand';
    case 'nextHand':
      return 'you went on to the next hand in the row';
  }
}

export const rpslsSayings = {
  habit: (reading: Reading) => {
    if ('times' in reading) return `A habit: ${patternOf(reading)} ${reading.times} times in ${reading.chances}.`;
    return reading.kind === 'tooFewRounds'
      ? 'Too few rounds to spot a habit.'
      : 'No habit shows: your hands look random.';
  },
  chooseHand: () => 'Choose a hand. Under each are the two that it beats.',
  matchOver: (outcome: 'won' | 'lost', { won, lost }: Tally) =>
    outcome === 'won' ? `You win the match, ${won} to ${lost}!` : `The computer wins the match, ${lost} to ${won}.`,
  askRestart: () => 'Start the score over? Your statistics are kept.',
};
