/** What a review says of one step, or of the whole game. */

import { isWeakGuess } from '../../engines/history/analysis.ts';
import { hasGuessesToJudge } from '../../engines/history/progress.ts';
import { count } from '../../engines/lists.ts';
import type { Hunt } from '../../engines/toque-fama/hunt.ts';
import type { GameReview, Verdict } from '../../engines/toque-fama/review.ts';
import type { Goal } from '../../engines/voltorb/coach/goals.ts';
import type { Position } from '../../engines/voltorb/coach/position.ts';
import type { MoveReview, RoundReview } from '../../engines/voltorb/coach/review.ts';
import { explainTile } from '../../engines/voltorb/deduction/why.ts';
import type { Message, Messages, Saying } from '../messages/index.ts';

interface ReviewReport {
  readonly message: Message;
  readonly remark?: Saying;
}

export function reviewing(done: number, total: number): ReviewReport {
  return { message: { tone: 'plain', saying: ['reviewing', done, total] } };
}

/** A safe flip is a mistake only if it clears the board too early for the streak. */
export const clearsEarly = ({ move, risk }: MoveReview): boolean => move !== 'cash-out' && risk === 0;

/** The deduction that a mistake missed: the step that settles its tile, or else what does. */
export function lessonOf(move: MoveReview | undefined, position: Position): Message | null {
  const tile = move?.mistake?.tile;
  if (!move || typeof tile !== 'number' || clearsEarly(move)) return null;
  const explanation = explainTile(position, tile);
  const step = explanation.chain.at(-1);
  return step
    ? { tone: 'info', saying: ['deduction', step], spot: { line: step.line } }
    : { tone: 'info', saying: ['finding', explanation], spot: { tile } };
}

/** The step after the last move is the verdict. `null` until the coach has answered. */
export function roundReviewReport(review: RoundReview | undefined, step: number, goal: Goal): ReviewReport | null {
  if (!review) return null;
  const { moves, verdict } = review;
  const move = moves.at(step);
  if (move)
    return { message: { tone: move.givenAway > 0 ? 'bad' : 'good', saying: ['moveJudged', move, goal, move.value] } };
  return {
    message: { tone: verdict.playedWell ? 'good' : 'accent', saying: ['roundJudged', verdict] },
    remark: verdict.worst === null ? undefined : ['worstMove', verdict.worst, moves[verdict.worst].move],
  };
}

export function gameReviewReport(review: GameReview | undefined, step: number, hunt: Hunt): ReviewReport | null {
  if (!review) return null;
  const guess = review.guesses.at(step);
  if (!guess) {
    const weak = count(review.guesses, isWeakGuess);
    return {
      message: { tone: 'accent', saying: hasGuessesToJudge(hunt) ? ['gameJudged', review.verdict] : ['gameTooShort'] },
      remark: weak > 0 ? ['weakGuesses', weak] : undefined,
    };
  }
  const { entry, clash, cost, skill } = guess;
  const message: Message = clash
    ? { tone: 'accent', saying: ['guessRuledOut', entry.guess, clash] }
    : { tone: 'good', saying: ['guessFitted', entry.guess] };
  if (cost) return { message, remark: [isWeakGuess(guess) ? 'guessCostMuch' : 'guessCostLittle', cost] };
  return { message, remark: isWeakGuess(guess) ? ['guessWasWeak', skill] : undefined };
}

export function skillInGuessing({ review }: Messages, verdict: Verdict, hunt: Hunt): string {
  if (!hasGuessesToJudge(hunt)) return review.tooFewGuesses;
  const { length } = hunt.guesses;
  return [
    ...(verdict.priced < length ? [review.guessSkill(verdict.skill)] : []),
    ...(verdict.priced > 0 ? [review.guessesCost(verdict, length)] : []),
  ].join(' ');
}
