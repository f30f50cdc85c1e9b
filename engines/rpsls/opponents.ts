import { indexOfMax, range, sum } from '../lists.ts';
import { type Dice, pick } from '../random.ts';
import { MOVES, type Move, rotate, rpsls, type Throw } from './moves.ts';

export const OPPONENTS = ['random', 'adaptive'] as const;
export type Opponent = (typeof OPPONENTS)[number];

/** The opponents see this many past rounds and keep no state, so neither their time nor the save grows. */
export const MEMORY = 200;

/** Strategies are judged on each of these numbers of latest rounds. */
const WINDOWS = [4, 8, 20, 60];
const LONGEST_WINDOW = Math.max(...WINDOWS);
const LONGEST_MATCH = 12;
/** A strategy is trusted once its net wins in a window pass this many times the window's square root. */
const CONFIDENCE = 1.4;

/** Names a move from the rounds before `now`, or nothing when it has no idea. */
type Predictor = (history: readonly Throw[], now: number) => Move | undefined;

const NET_WIN = { won: 1, lost: -1, tied: 0 };
const NET_WINS = MOVES.map((move) => MOVES.map((other) => NET_WIN[rpsls(move, other)]));

/** The best reply to what one side has played in the latest `span` rounds. */
function byFrequency(side: keyof Throw, span: number): Predictor {
  return (history, now) => {
    const recent = history.slice(Math.max(0, now - span), now);
    if (recent.length === 0) return undefined;
    return MOVES[indexOfMax(MOVES.map((reply) => sum(recent.map((round) => NET_WINS[reply][round[side]]))))];
  };
}

/** What one side played after the longest, then latest, earlier run of rounds that is like the present one. */
function byHistory(side: keyof Throw, alike: (one: Throw, other: Throw) => boolean): Predictor {
  return (history, now) => {
    let longest = 0;
    let move: Move | undefined;
    for (let then = now - 1; then > 0 && longest < LONGEST_MATCH; then--) {
      let length = 0;
      while (length < Math.min(then, LONGEST_MATCH) && alike(history[then - 1 - length], history[now - 1 - length]))
        length++;
      if (length > longest) [longest, move] = [length, history[then][side]];
    }
    return move;
  };
}

/** Those that read the computer's side stand for a player who is studying the computer. */
const PREDICTORS: readonly Predictor[] = (['player', 'computer'] as const).flatMap((side) => [
  (history: readonly Throw[], now: number) => history[now - 1]?.[side],
  ...[10, 50].map((span) => byFrequency(side, span)),
  byHistory(side, (one, other) => one.player === other.player),
  byHistory(side, (one, other) => one.computer === other.computer),
  byHistory(side, (one, other) => one.player === other.player && one.computer === other.computer),
]);

/**
 * After Iocaine Powder: each predictor is second-guessed by all five rotations of its move, each of those
 * strategies is replayed over the recent windows, and the best plays, unless luck could explain its record.
 */
function adaptiveMove(history: readonly Throw[], dice: Dice): Move {
  const now = history.length;
  const latestFirst = range(Math.min(now, LONGEST_WINDOW)).map((age) => now - 1 - age);
  let best = { confidence: CONFIDENCE, move: pick(MOVES, dice) };
  for (const predict of PREDICTORS) {
    const next = predict(history, now);
    if (next === undefined) continue;
    const past = latestFirst.map((round) => predict(history, round));
    for (const steps of MOVES) {
      const results = past.map((move, age) =>
        move === undefined ? 0 : NET_WINS[rotate(move, steps)][history[latestFirst[age]].player],
      );
      for (const window of WINDOWS) {
        const confidence = sum(results.slice(0, window)) / Math.sqrt(window);
        if (confidence > best.confidence) best = { confidence, move: rotate(next, steps) };
      }
    }
  }
  return best.move;
}

/** The computer's move, from past rounds only. */
export function computerMove(opponent: Opponent, history: readonly Throw[], dice: Dice): Move {
  return opponent === 'random' ? pick(MOVES, dice) : adaptiveMove(history.slice(-MEMORY), dice);
}
