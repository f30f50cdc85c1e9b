/** The ladder. Each rival but the last has one habit, whose particulars are drawn for each match. */

import { wrap } from '../lists.ts';
import { type Dice, pick, shuffled } from '../random.ts';
import { MOVES, type Move, rotate, rpsls, type Throw } from './moves.ts';
import { computerMove, type Lead } from './opponents.ts';

export const LADDER = ['ox', 'hen', 'hare', 'mule', 'parrot', 'owl', 'fox', 'scarecrow'] as const;
export type RivalName = (typeof LADDER)[number];

export interface Rival {
  readonly name: RivalName;
  /** Different hands. The ox throws the first, and the hen all in turn. For the others they give the step and the reach. */
  readonly hands: readonly Move[];
  /** The rounds that the player has to reach the lead. */
  readonly rounds: number;
}

/** To win, get this many wins ahead. In 40 rounds, random hands do it about one time in six. */
export const LEAD = 8;
export const MOST_ROUNDS = 40;

/** Each rung leaves fewer rounds to read its rival in. With fewer still, a good reader would often miss the last. */
const ROUNDS_BY_RUNG = [MOST_ROUNDS, 38, 37, 36, 35, 34, 33, 32];

export function roundsAt(name: RivalName): number {
  return ROUNDS_BY_RUNG[LADDER.indexOf(name)];
}

/** How far along the row of hands it goes from its own last: 1 to 4. */
export const stepOfRival = ({ hands }: Rival): number => wrap(hands[1] - hands[0], MOVES.length);

/** How far beyond the hand that it expects: 0 matches it, and 1 or 2 beats it. So no single hand beats it for ever. */
export const reachOf = ({ hands }: Rival): number => hands[2] % 3;

/** The hand that the rival's habit calls for; `null` while the rounds that it goes by are yet to be played. */
export function habitualHand(rival: Rival, history: readonly Throw[], rounds = history.length): Move | null {
  const last = history.at(-1);
  const before = history.at(-2);
  switch (rival.name) {
    case 'ox':
      return rival.hands[0];
    case 'hen':
      return rival.hands[rounds % rival.hands.length];
    case 'hare':
      return last ? rotate(last.computer, stepOfRival(rival)) : null;
    case 'mule': {
      if (!last) return null;
      const wasBeaten = rpsls(last.player, last.computer) === 'won';
      return wasBeaten ? rotate(last.computer, stepOfRival(rival)) : last.computer;
    }
    case 'parrot':
      return last ? rotate(last.player, reachOf(rival)) : null;
    case 'owl':
      return before ? rotate(before.player, reachOf(rival)) : null;
    case 'fox':
      return last && before ? rotate(last.player, last.player - before.player + reachOf(rival)) : null;
    case 'scarecrow':
      return null;
  }
}

/** The last rival draws nothing, so that a seed gives the same hands as the adaptive opponent's. */
export function drawRival(name: RivalName, dice: Dice): Rival {
  const hands = name === 'scarecrow' ? MOVES : shuffled(MOVES, dice);
  // The hen goes round all five, since one hand played for ever would beat a shorter round.
  return { name, hands: name === 'hen' ? hands : hands.slice(0, 3), rounds: roundsAt(name) };
}

/** A rival keeps to its habit nine times in ten. The ox keeps to it only six, since a single hand is too plain. */
export function rivalsHand(rival: Rival, history: readonly Throw[], lead: Lead, dice: Dice): Move {
  if (rival.name === 'scarecrow') return computerMove('adaptive', history, dice, lead);
  const habitual = habitualHand(rival, history, lead.rounds);
  const timesInTen = rival.name === 'ox' ? 6 : 9;
  if (habitual !== null && dice(10) < timesInTen) return habitual;
  return pick(MOVES, dice);
}

/** For each round, whether the rival kept to its habit; `null` where the habit called for nothing. */
export function habitKept(rival: Rival, history: readonly Throw[]): (boolean | null)[] {
  return history.map(({ computer }, round) => {
    const habitual = habitualHand(rival, history.slice(0, round));
    return habitual === null ? null : habitual === computer;
  });
}
