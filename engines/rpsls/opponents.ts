import { sum } from '../lists.ts';
import { type Dice, pick } from '../random.ts';
import { MOVES, type Move, rpsls, type Throw } from './moves.ts';
import { type Forecast, predict } from './prediction.ts';

export const OPPONENTS = ['random', 'adaptive'] as const;
export type Opponent = (typeof OPPONENTS)[number];

/**
 * The opponents look at this many past rounds and keep no state, so a long match makes them no slower and the save no
 * larger.
 */
export const MEMORY = 200;

/** How a match stands: its rounds, and the computer's wins less its losses. */
export interface Lead {
  readonly rounds: number;
  readonly net: number;
}

const NET_WIN = { won: 1, lost: -1, tied: 0 };
const ROUNDING = 1e-9;

/** The hands with the best expected result against a forecast. */
export function bestReplies(forecast: Forecast): Move[] {
  const gains = MOVES.map((reply) => sum(MOVES.map((hand) => forecast[hand] * NET_WIN[rpsls(reply, hand)])));
  return MOVES.filter((reply) => gains[reply] > Math.max(...gains) - ROUNDING);
}

/**
 * A player who knows the method could win every round, so the opponent plays at random while it is further behind than
 * this.
 */
function lossAllowed(rounds: number): number {
  return 15 + 0.02 * rounds;
}

/** The hands from which the adaptive opponent picks at random. */
export function adaptiveHands(history: readonly Throw[], { rounds, net }: Lead): readonly Move[] {
  return net < -lossAllowed(rounds) ? MOVES : bestReplies(predict(history.slice(-MEMORY)));
}

function leadIn(history: readonly Throw[]): Lead {
  return { rounds: history.length, net: sum(history.map(({ player, computer }) => NET_WIN[rpsls(computer, player)])) };
}

/** The computer's move, from past rounds only. Pass `lead` when `history` holds only the latest rounds of the match. */
export function computerMove(opponent: Opponent, history: readonly Throw[], dice: Dice, lead = leadIn(history)): Move {
  return pick(opponent === 'random' ? MOVES : adaptiveHands(history, lead), dice);
}
