import { range, sum } from '../lists.ts';
import type { LogEntry } from '../toque/digits.ts';
import { reviewGuesses } from '../toque/review.ts';
import { type Replay, type Reviewer, reviewRound } from '../voltorb/coach/review.ts';

/** A mistake in a finished game, which can come back as a puzzle. */
export interface Blunder {
  /** How many flips or guesses came before it. */
  readonly step: number;
  /** It has been given as a puzzle, whether or not that was solved. */
  readonly learnt: boolean;
}

/** The coach's findings on a finished game, as the history stores them. */
export interface Analysis {
  /** As the review counts them. `null` in an analysis by an earlier release, which the coach then does again. */
  readonly mistakes: number | null;
  /** For a round of the career: what its moves earn on average, whatever lay under the tiles. */
  readonly deserved: number | null;
  readonly blunders: readonly Blunder[];
}

const MOST_BLUNDERS = 3;

function asBlunders(steps: readonly number[]): Blunder[] {
  return steps.slice(0, MOST_BLUNDERS).map((step) => ({ step, learnt: false }));
}

/** The coins expected at the start, less those that the moves gave away. Any difference from the coins won is luck. */
function coinsDeserved(replay: Replay, reviewer: Reviewer): number | null {
  const { moves } = reviewRound(replay, { ...reviewer, goal: 'coins' });
  return moves.length > 0 ? moves[0].value - sum(moves.map(({ givenAway }) => givenAway)) : null;
}

export function analyseRound(replay: Replay, reviewer: Reviewer): Analysis {
  const { moves, verdict } = reviewRound(replay, reviewer);
  const costOf = (step: number): number => moves[step].mistake?.cost ?? 0;
  const mistakes = range(moves.length).filter((step) => moves[step].mistake);
  return {
    mistakes: verdict.mistakes,
    deserved: reviewer.goal === 'career' ? coinsDeserved(replay, reviewer) : null,
    blunders: asBlunders(mistakes.sort((a, b) => costOf(b) - costOf(a))),
  };
}

/** A later mistake makes the better puzzle, since more answers bear on it. */
export function analyseGuesses(log: readonly LogEntry[]): Analysis {
  const { guesses, verdict } = reviewGuesses(log);
  const mistakes = range(guesses.length).filter((step) => guesses[step].mistake);
  return {
    mistakes: verdict.mistakes,
    deserved: null,
    blunders: asBlunders(mistakes.reverse()),
  };
}
