import { type Dice, pick } from '../../engines/random.ts';
import { readHabits } from '../../engines/rpsls/habits.ts';
import { type Format, FREE_PLAY, leadOf, type Match, matchOutcome, roundsOf } from '../../engines/rpsls/match.ts';
import { MOVES, type Move, rotate } from '../../engines/rpsls/moves.ts';
import { adaptiveHands, bestReplies } from '../../engines/rpsls/opponents.ts';
import { playMatch, startMatch, throwAgainst } from '../../engines/rpsls/play.ts';
import { must } from './boards.ts';

type Player = (match: Match, dice: Dice) => Move;

const lastOfComputer = (match: Match): Move => match.history.at(-1)?.computer ?? 0;

export const PLAYERS = {
  'one repeated move': () => 2,
  'a cycle': (match) => MOVES[roundsOf(match.tally) % MOVES.length],
  'beats its last move': (match) => rotate(lastOfComputer(match), 1),
  'beats its last move, either way': (match, dice) => rotate(lastOfComputer(match), 1 + dice(2)),
  'knows its method': (match, dice) => {
    const hands = adaptiveHands(match.history, leadOf(match));
    return pick(bestReplies(MOVES.map((hand) => Number(hands.includes(hand)))), dice);
  },
  random: (_, dice) => pick(MOVES, dice),
} satisfies Record<string, Player>;

export function playAdaptive(player: Player, rounds: number, dice: Dice): Match {
  let match = startMatch({ opponent: 'adaptive', target: FREE_PLAY });
  for (let round = 0; round < rounds; round++)
    match = must(playMatch(match, throwAgainst(match, player(match, dice), dice)));
  return match;
}

/** Random hands until the match ends or has `rounds`. The first round after which a habit would be named, if any. */
export function falseAlarmIn(format: Omit<Format, 'rival'>, rounds: number, dice: Dice): number | null {
  let match = startMatch(format);
  for (let round = 1; round <= rounds && !matchOutcome(match); round++) {
    match = must(playMatch(match, throwAgainst(match, pick(MOVES, dice), dice)));
    if ('times' in readHabits(match)) return round;
  }
  return null;
}
