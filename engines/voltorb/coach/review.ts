import { type ShouldStop, stopIf } from '../../interruption.ts';
import { indexOfMax, sum } from '../../lists.ts';
import { VOLTORB } from '../board.ts';
import type { RoundResult } from '../career.ts';
import { type Ending, endingOf } from '../round.ts';
import { Adviser, type BestMove, type Effort } from './advice.ts';
import { addParts, type CostParts, partsOfCost } from './cost.ts';
import type { EndingChance } from './endings.ts';
import type { Odds } from './fitting.ts';
import type { Goal } from './goals.ts';
import type { Memo } from './memo.ts';
import { type Mistake, mistakeOf } from './mistakes.ts';
import { type Position, positionOf } from './position.ts';
import { study } from './study.ts';

/** A finished round as the player saw it. */
export interface Replay {
  readonly end: Position;
  readonly flips: readonly number[];
  readonly ending: Ending;
}

/** The review of one move. Its values are in the goal's unit: coins or a chance. */
export interface MoveReview {
  readonly move: BestMove;
  readonly odds: Odds;
  readonly risk: number;
  readonly best: BestMove;
  /** The value of the position before the move, with best play. */
  readonly value: number;
  readonly givenAway: number;
  /** How `givenAway` splits into coins, level and streak. Only for the goal `career`, and only if found in time. */
  readonly parts: CostParts | null;
  readonly mistake: Mistake | null;
  /** If false, the values compare the best strategies that were found in time. */
  readonly proven: boolean;
}

export interface Verdict {
  readonly ending: Ending;
  /** The share of best play's value that the moves kept. */
  readonly kept: number;
  readonly playedWell: boolean;
  readonly mistakes: number;
  /** The sum over the moves. It is meaningful for a goal in coins, but not for a chance. */
  readonly givenAway: number;
  readonly parts: CostParts | null;
  /** The index of the move that gave away the most, if any gave away anything. */
  readonly worst: number | null;
  /** The chance of surviving all of the flips that the player made. */
  readonly survival: number;
  readonly lastRisk: number;
  readonly proven: boolean;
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

/** Play counts as good while it gives away less than this share of the value that there was. */
const SHARE_FORGIVEN = 0.05;
const ROUNDING = 1e-9;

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

function reviewMove(
  position: Position,
  move: BestMove,
  { goal, memo, nextEffort, isCancelled }: Reviewer,
  done: number,
): MoveReview[] {
  const studied = study(position, isCancelled);
  if (!studied.ok) return [];
  const { odds } = studied.value;
  const adviser = new Adviser(studied.value, goal, memo);
  const best = adviser.best(nextEffort(done));
  const played = move === best.best ? best : adviser.afterMove(move, nextEffort(done));
  const givenAway = best.value - played.value > ROUNDING * Math.max(1, best.value) ? best.value - played.value : 0;
  const risk = move === 'cash-out' ? 0 : odds[move][VOLTORB];
  const value = Math.max(best.value, played.value);
  const endingsAfter = (first: BestMove): EndingChance[] | null => {
    const { shouldStop } = nextEffort(done);
    return adviser.endingsAfter(first, () => shouldStop?.(best) === true);
  };
  const hasParts = goal === 'career' && givenAway > 0;
  return [
    {
      move,
      odds,
      risk,
      best: givenAway > 0 ? best.best : move,
      value,
      givenAway,
      parts: hasParts ? partsOfCost(givenAway, position, endingsAfter(best.best), endingsAfter(move)) : null,
      mistake: givenAway > 0 ? mistakeOf(position, odds, move, best.best) : null,
      proven: best.proven && played.proven,
    },
  ];
}

export function reviewRound(replay: Replay, reviewer: Reviewer): RoundReview {
  // Backwards, so that each search finds the later positions in the memo.
  const moves = [...movesOf(replay).entries()]
    .reverse()
    .flatMap(([step, move], done) => {
      stopIf(reviewer.isCancelled?.() === true);
      return reviewMove(positionBefore(replay, step), move, reviewer, done);
    })
    .reverse();
  const costs = moves.map(({ givenAway }) => givenAway);
  const mistakes = moves.filter(({ mistake }) => mistake);
  const kept = moves.reduce(
    (share, { value, givenAway }) => (givenAway > 0 ? share * (1 - givenAway / value) : share),
    1,
  );
  return {
    moves,
    verdict: {
      ending: replay.ending,
      kept,
      playedWell: kept >= 1 - SHARE_FORGIVEN,
      mistakes: mistakes.length,
      givenAway: sum(costs),
      parts: addParts(mistakes.map(({ parts }) => parts)),
      worst: sum(costs) > 0 ? indexOfMax(costs) : null,
      survival: moves.reduce((chance, { risk }) => chance * (1 - risk), 1),
      lastRisk: moves.at(-1)?.risk ?? 0,
      proven: moves.every(({ proven }) => proven),
    },
  };
}
