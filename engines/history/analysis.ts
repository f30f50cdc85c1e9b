import { sum } from '../lists.ts';
import type { LogEntry } from '../toque-fama/digits.ts';
import { reviewGuesses } from '../toque-fama/review.ts';
import { TILES } from '../voltorb/board.ts';
import { Adviser, type BestMove } from '../voltorb/coach/advice.ts';
import type { MistakeKind } from '../voltorb/coach/mistakes.ts';
import { type MoveReview, positionBefore, type Replay, type Reviewer, reviewRound } from '../voltorb/coach/review.ts';
import { study } from '../voltorb/coach/study.ts';

/** A costly move in a finished game, which the player can try again. */
export interface Blunder {
  /** How many flips or guesses came before it. */
  readonly step: number;
  /** The share of the position's value that the move gave away. */
  readonly share: number;
  /**
   * For a board, the best move and those that are nearly as good. Toque y Fama has none: a new guess is judged when it
   * is made.
   */
  readonly best: BestMove | null;
  readonly passing: readonly BestMove[];
  readonly misses: number;
  readonly learnt: boolean;
}

/** The coach's findings on a finished game, as the history stores them. */
export interface Analysis {
  /** The share of best play that the player's moves kept. */
  readonly accuracy: number;
  /** For a round played for coins: what its moves earn on average, whatever lay under the tiles. */
  readonly deserved: number | null;
  readonly mistakes: readonly MistakeKind[];
  readonly blunders: readonly Blunder[];
}

/** A move passes if it has at least this share of the best move's value. */
export const NEARLY_AS_GOOD = 0.97;
const MOST_BLUNDERS = 3;

function blunderAt(
  replay: Replay,
  step: number,
  { best, value, givenAway }: MoveReview,
  { goal, memo, nextEffort, isCancelled }: Reviewer,
): Blunder[] {
  const position = positionBefore(replay, step);
  const studied = study(position, isCancelled);
  if (!studied.ok) return [];
  const adviser = new Adviser(studied.value, goal, memo);
  // However small the mistake was, making it again must not pass.
  const least = value - Math.min((1 - NEARLY_AS_GOOD) * value, givenAway / 2);
  const passing = [...TILES.filter((tile) => position.known[tile] === null), 'cash-out' as const].filter(
    (move) => move === best || adviser.afterMove(move, nextEffort(step)).value >= least,
  );
  return [{ step, share: givenAway / value, best, passing, misses: 0, learnt: false }];
}

/** The coins expected at the start, less those that the moves gave away. Any difference from the coins won is luck. */
function coinsDeserved(replay: Replay, reviewer: Reviewer): number | null {
  const { moves } = reviewRound(replay, { ...reviewer, goal: 'coins' });
  return moves.length > 0 ? moves[0].value - sum(moves.map(({ givenAway }) => givenAway)) : null;
}

export function analyseRound(replay: Replay, reviewer: Reviewer): Analysis {
  const { moves, verdict } = reviewRound(replay, reviewer);
  const costly = [...moves.entries()]
    .filter(([, { mistake }]) => mistake)
    .sort(([, one], [, other]) => other.givenAway / other.value - one.givenAway / one.value);
  return {
    accuracy: verdict.kept,
    deserved: reviewer.goal === 'career' ? coinsDeserved(replay, reviewer) : null,
    mistakes: costly.flatMap(([, { mistake }]) => mistake?.kind ?? []),
    blunders: costly.slice(0, MOST_BLUNDERS).flatMap(([step, move]) => blunderAt(replay, step, move, reviewer)),
  };
}

export function analyseGuesses(log: readonly LogEntry[]): Analysis {
  const { guesses, verdict } = reviewGuesses(log);
  const blunders = guesses
    .map((_, step): Blunder => ({ step, share: 0.5, best: null, passing: [], misses: 0, learnt: false }))
    .filter(({ step }) => guesses[step].mistake)
    .sort((one, other) => other.share - one.share);
  return { accuracy: verdict.skill, deserved: null, mistakes: [], blunders: blunders.slice(0, MOST_BLUNDERS) };
}
