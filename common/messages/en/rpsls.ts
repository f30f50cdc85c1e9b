import type { Habit, Reading } from '../../../engines/rpsls/habits.ts';
import { FREE_PLAY, type Tally, type Target } from '../../../engines/rpsls/match.ts';
import { MOVE_NAMES, type Move, type Outcome } from '../../../engines/rpsls/moves.ts';
import { LADDER, LEAD, type Rival, type RivalName, reachOf } from '../../../engines/rpsls/rivals.ts';
import { excerpt } from '../../fit-text.ts';
import { ENGLISH } from '../formats.ts';
import { shortestStep, type Verbs, verbOf } from '../rpsls-cases.ts';

const NAMES = ['Rock', 'Spock', 'Paper', 'Lizard', 'Scissors'];

const VERBS: Verbs = [
  ['crushes', 'crushes'],
  ['vaporizes', 'smashes'],
  ['disproves', 'covers'],
  ['eats', 'poisons'],
  ['decapitates', 'cuts'],
];

const RIVAL_NAMES: Record<RivalName, string> = {
  ox: 'Ox',
  hen: 'Hen',
  hare: 'Hare',
  mule: 'Mule',
  parrot: 'Parrot',
  owl: 'Owl',
  fox: 'Fox',
  scarecrow: 'Scarecrow',
};
const validMoves = `The moves are: ${MOVE_NAMES.join(', ')}.`;

export const rpsls = {
  names: NAMES,
  sentence: (winner: Move, loser: Move) => `${NAMES[winner]} ${verbOf(VERBS, winner, loser)} ${MOVE_NAMES[loser]}`,
  sameHand: (move: Move) => `Both played ${MOVE_NAMES[move]}`,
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
  opponents: { random: 'Random', adaptive: 'Adaptive', ladder: 'The ladder' },
  rivals: RIVAL_NAMES,
  ladderRule: `Read the rival’s habit, and get ${LEAD} wins ahead in time.`,
  within: (rounds: number) => `${rounds} rounds`,
  climbed: (beaten: number) => `${beaten} of ${LADDER.length} rivals beaten`,
  standings: { beaten: 'Beaten', open: 'Your next rival', locked: 'Locked' },
  lead: (lead: number): string => (lead < 0 ? 'Behind by' : 'Lead'),
  ofLead: (lead: number) => (lead < 0 ? `${-lead}` : `${lead} of ${LEAD}`),
  rung: (name: RivalName) => `The ladder, rival ${LADDER.indexOf(name) + 1} of ${LADDER.length}`,
  roundsLeft: 'Rounds left',
  losesTo: (hand: Move) => `✗ loses to ${MOVE_NAMES[hand]}`,
  circleRule: ['Each beats the', 'two before it.'],
  match: 'Match',
  matchLength: 'Wins in a match',
  habitRow: 'Habit',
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

function after(outcome: Outcome | null): string {
  if (!outcome) return '';
  return outcome === 'won' ? 'after winning ' : 'after losing ';
}

function patternOf(habit: Habit): string {
  switch (habit.kind) {
    case 'favourite':
      return `you played ${MOVE_NAMES[habit.hand]}`;
    case 'stays':
      return `${after(habit.after)}you repeated your hand`;
    case 'switches':
      return `${after(habit.after)}you switched hands`;
    case 'cycle':
      return habit.length === 2 ? 'you alternated two hands' : `you kept to a cycle of ${habit.length} hands`;
    case 'copies':
      return 'you copied the computer’s last hand';
    case 'beatsLast':
      return 'you countered the computer’s last hand';
    case 'nextHand':
      return 'you went on to the next hand in the circle';
  }
}

function habitOf(rival: Rival): string {
  const hands = rival.hands.map((hand) => MOVE_NAMES[hand]);
  const { places, side } = shortestStep(rival);
  const reach = reachOf(rival);
  const along = `${places} ${side === 'left' ? 'back' : 'on'} round the circle`;
  const answer = (hand: string): string =>
    reach === 0 ? `played ${hand}` : `played ${reach} on from ${hand}, which beats it`;
  return {
    ox: `favoured ${hands[0]}`,
    hen: `went round ${ENGLISH.listed(hands)}`,
    hare: `moved ${along} each round`,
    mule: `kept its hand until it lost, and then moved ${along}`,
    parrot: answer('your last hand'),
    owl: answer('your hand before last'),
    fox: `expected you to repeat your last step round the circle, and ${answer('that hand')}`,
    scarecrow: 'learnt your patterns, and you broke them in time',
  }[rival.name];
}

/** What each rival goes by. How it answers that is left to be read. */
const CLUES: Record<RivalName, string> = {
  ox: 'it watches nothing, and just likes one hand.',
  hen: 'it watches only the count of rounds, and goes in circles.',
  hare: 'it watches its own last hand.',
  mule: 'it watches whether it has just lost.',
  parrot: 'it watches your last hand.',
  owl: 'it watches your hands, but is a round late.',
  fox: 'it watches how far round the circle you have just moved.',
  scarecrow: 'it watches you for any pattern. Let it find one, and be ready.',
};

export const rpslsSayings = {
  readRival: (rivalName: RivalName) => `${RIVAL_NAMES[rivalName]} has a habit. Read it, and get ${LEAD} wins ahead.`,
  rivalLocked: (rivalName: RivalName) => `Beat ${RIVAL_NAMES[rivalName]} first.`,
  rivalBeaten: (rival: Rival, kept: readonly boolean[]) => {
    const howOften = kept.length > 0 ? `: ${kept.filter(Boolean).length} rounds of ${kept.length}` : '';
    const andAll = rival.name === LADDER.at(-1) ? ', and the whole ladder' : '';
    return `You beat ${RIVAL_NAMES[rival.name]}${andAll}! It ${habitOf(rival)}${howOften}.`;
  },
  rivalWins: (rivalName: RivalName) => `You can no longer get ${LEAD} ahead. A clue: ${CLUES[rivalName]}`,
  rivalClue: (rivalName: RivalName) => `A clue: ${CLUES[rivalName]}`,
  habit: (reading: Reading) => {
    if ('times' in reading) return `A habit: ${patternOf(reading)} ${reading.times} times in ${reading.chances}.`;
    return reading.kind === 'tooFewRounds'
      ? 'Too few rounds to spot a habit.'
      : 'No habit shows: your hands look random.';
  },
  chooseHand: () => 'Choose a hand.',
  matchOver: (outcome: 'won' | 'lost', { won, lost }: Tally) =>
    outcome === 'won' ? `You win the match, ${won} to ${lost}!` : `The computer wins the match, ${lost} to ${won}.`,
  askRestart: () => 'Start the score over? Your statistics are kept.',
};
