import { type ShouldStop, stopIf } from '../../interruption.ts';
import { sum } from '../../lists.ts';
import { type Value, VOLTORB } from '../board.ts';
import type { RoundResult } from '../career.ts';
import { type Hint, nextHint } from '../deduction/hint.ts';
import { startRound } from '../play.ts';
import { type Ending, endingOf, type Round } from '../round.ts';
import { type Sight, sightOf } from '../sight.ts';
import { Adviser, type BestMove, type Effort } from './advice.ts';
import { mayPay, type Odds } from './fitting.ts';
import { GOAL_RULES, type Goal } from './goals.ts';
import type { Memo } from './memo.ts';
import { type Fault, faultOf, isAsHinted } from './mistakes.ts';
import { type Position, positionOf } from './position.ts';
import { type Reason, reasonFor } from './reason.ts';
import { study } from './study.ts';

/** A finished round as the player saw it. */
export interface Replay {
  readonly end: Position;
  readonly flips: readonly number[];
  readonly ending: Ending;
}

/** A fault that has a cost: what the hint's move was worth beyond the player's. */
export interface Mistake extends Fault {
  readonly cost: number;
}

/** Counting the ways chose the tile, and the coach did not. Another that may pay was much safer. */
export interface Misled {
  readonly tile: number;
  readonly risk: number;
  readonly safer: number;
  readonly saferRisk: number;
}

/** The review of one move. Its values are in the goal's unit: coins or a chance. */
export interface MoveReview {
  readonly move: BestMove;
  readonly odds: Odds;
  readonly risk: number;
  /** The coach's move. The player's if it is as good, or a safe flip that nothing clearly beats. */
  readonly best: BestMove;
  /** Why the coach plays `best`; `null` for such a safe flip. */
  readonly reason: Reason | null;
  /** The coach's move was clearly better. */
  readonly isOutdone: boolean;
  readonly misled: Misled | null;
  /** The value of the position before the move, with best play. */
  readonly value: number;
  readonly givenAway: number;
  readonly mistake: Mistake | null;
  /** If false, the values compare the best strategies that were found in time. */
  readonly proven: boolean;
}

export interface Verdict {
  readonly ending: Ending;
  readonly mistakes: number;
  /** Of the mistakes together. It is meaningful for a goal in coins, but not for a chance. */
  readonly cost: number;
  /** The chance of surviving all of the flips that the player made. */
  readonly survival: number;
  readonly lastRisk: number;
  /** The last guess on which counting misled. */
  readonly misled: Misled | null;
}

export interface RoundReview {
  readonly moves: readonly MoveReview[];
  readonly verdict: Verdict;
}

export interface Reviewer {
  readonly goal: Goal;
  readonly memo: Memo;
  /** Called before each search with the number of moves reviewed so far. Returns that search's budget. */
  readonly nextEffort: (movesDone: number) => Effort;
  /** Stops the whole review by throwing. Catch that with `unlessStopped`. */
  readonly isCancelled?: ShouldStop;
}

/** A smaller difference between two moves would not show as a whole coin, or a whole percent. */
const LEAST_COST = { coins: 1, chance: 0.01 };
const ROUNDING = 1e-9;
/** A difference of risk that is worth telling. */
const MUCH_SAFER = 0.1;

export function replayOf({ round, streak }: Pick<RoundResult, 'round' | 'streak'>): Replay {
  return { end: positionOf(round, streak), flips: round.flips, ending: endingOf(round) ?? 'cashedOut' };
}

/** The player's decisions: the flips, and then cashing out if they did. */
export function movesOf({ flips, ending }: Replay): BestMove[] {
  return ending === 'cashedOut' ? [...flips, 'cash-out'] : [...flips];
}

export function positionBefore({ end, flips }: Replay, step: number): Position {
  const later = flips.slice(step);
  return { ...end, known: end.known.map((value, tile) => (later.includes(tile) ? null : value)) };
}

/** For a guess that counts lowest. */
function misledAt({ guesses }: Hint, odds: Odds, tile: number): Misled | null {
  const riskOf = (each: number): number => odds[each][VOLTORB];
  const useful = guesses.map((each) => each.tile).filter((each) => mayPay(odds, each));
  const [safer = tile] = useful.sort((a, b) => riskOf(a) - riskOf(b));
  const misled = { tile, risk: riskOf(tile), safer, saferRisk: riskOf(safer) };
  return misled.risk - misled.saferRisk >= MUCH_SAFER ? misled : null;
}

/** `null` if the position can't be studied. */
function reviewMove(
  position: Position,
  move: BestMove,
  { goal, memo, nextEffort, isCancelled }: Reviewer,
  done: number,
): MoveReview | null {
  const studied = study(position, isCancelled);
  if (!studied.ok) return null;
  const { odds } = studied.value;
  const adviser = new Adviser(studied.value, goal, memo);
  const best = adviser.best(nextEffort(done));
  const played = move === best.best ? best : adviser.afterMove(move, nextEffort(done));
  const shortfall = best.value - played.value;
  const givenAway = shortfall > ROUNDING * Math.max(1, best.value) ? shortfall : 0;
  const risk = move === 'cash-out' ? 0 : odds[move][VOLTORB];
  const value = Math.max(best.value, played.value);
  const least = LEAST_COST[GOAL_RULES[goal].unit];
  const isOutdone = givenAway >= least;
  const hint = nextHint(position);
  const isHinted = isAsHinted(hint, move);
  const fault = isOutdone && !isHinted ? faultOf(position, odds, hint, move) : null;
  const better = fault && fault.better !== best.best ? adviser.afterMove(fault.better, nextEffort(done)) : best;
  const cost = better.value - played.value;
  const mistake = fault && cost >= least ? { ...fault, cost } : null;
  const proven = best.proven && played.proven && better.proven;
  const misled = isOutdone && isHinted && move !== 'cash-out' ? misledAt(hint, odds, move) : null;
  const isPlain = risk === 0 && move !== 'cash-out' && !isOutdone;
  const starred = givenAway > 0 && !isPlain ? best.best : move;
  const reason = isPlain ? null : reasonFor({ ...best, best: starred }, odds, position, goal);
  return { move, odds, risk, best: starred, reason, isOutdone, misled, value, givenAway, mistake, proven };
}

/** The move that a review points to: what a mistake should have been, or else the coach's. */
export function starredMove({ mistake, best }: Pick<MoveReview, 'mistake' | 'best'>): BestMove {
  return mistake?.better ?? best;
}

export function reviewRound(replay: Replay, reviewer: Reviewer): RoundReview {
  const played = movesOf(replay);
  const moves: MoveReview[] = [];
  // Backwards, so that each search finds the later positions in the memo.
  for (let done = 0; done < played.length; done++) {
    stopIf(reviewer.isCancelled?.() === true);
    const step = played.length - 1 - done;
    const review = reviewMove(positionBefore(replay, step), played[step], reviewer, done);
    if (review) moves.unshift(review);
  }
  const costs = moves.flatMap(({ mistake }) => mistake?.cost ?? []);
  const survival = moves.reduce((chance, { risk }) => chance * (1 - risk), 1);
  return {
    moves,
    verdict: {
      ending: replay.ending,
      mistakes: costs.length,
      cost: sum(costs),
      survival,
      lastRisk: moves.at(-1)?.risk ?? 0,
      misled: moves.findLast(({ misled }) => misled)?.misled ?? null,
    },
  };
}

/** A flip, and the tiles that the hints then prove safe. */
export interface Stretch {
  readonly tile: number;
  readonly value: Value;
  readonly safe: number;
  readonly isWon: boolean;
  /** What is face up after it. */
  readonly known: Sight['known'];
}

/** How the real board would have gone from that step, by `first` and then by the hints. Each guess starts a stretch. */
export function playedOut({ board, level }: Round, { known }: Sight, first: number): Stretch[] {
  const stretches: Stretch[] = [];
  let round = startRound({ board, level, faceUp: known.map((value) => value !== null) });
  while (!endingOf(round)) {
    const hint = stretches.length > 0 ? nextHint(positionOf(round)) : null;
    const tile = hint?.tile ?? first;
    const earlier = hint?.guesses.length === 0 ? stretches.pop() : undefined;
    round = { ...round, faceUp: round.faceUp.with(tile, true) };
    const opening = earlier ? { ...earlier, safe: earlier.safe + 1 } : { tile, value: board[tile], safe: 0 };
    stretches.push({ ...opening, isWon: endingOf(round) === 'won', known: sightOf(round).known });
  }
  return stretches;
}
