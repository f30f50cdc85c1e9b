/** What a review says of one step, or of the whole game. */

import type { Digits } from '../../engines/toque/digits.ts';
import type { GameReview, GuessReview } from '../../engines/toque/review.ts';
import { type Position, shouldCashOut } from '../../engines/voltorb/coach/position.ts';
import type { MoveReview, RoundReview } from '../../engines/voltorb/coach/review.ts';
import type { Message, Messages, Saying } from '../messages/index.ts';
import type { Figures } from './figures.ts';

interface ReviewReport {
  readonly message: Message;
  readonly remark?: Saying;
}

export function reviewing(done: number, total: number): ReviewReport {
  return { message: { tone: 'plain', saying: ['reviewing', done, total] } };
}

/** `otherwise` is the remark for a game with no mistakes. */
function reportOfVerdict(saying: Saying, mistakes: number, otherwise?: Saying): ReviewReport {
  return {
    message: { tone: mistakes > 0 ? 'accent' : 'good', saying },
    remark: mistakes > 0 ? ['seeMistakes'] : otherwise,
  };
}

function remarkOn({ misled }: Pick<MoveReview, 'misled'>): Saying | undefined {
  return misled ? ['misled', misled] : undefined;
}

/** Why the starred move is the coach's. A mistake stars the hint's move instead, and its message says why. */
export function reasonOfStar({ mistake, reason }: MoveReview): Saying | undefined {
  return reason && !mistake ? ['reason', reason] : undefined;
}

/** The step after the last move is the verdict. `null` until the coach has answered. */
export function roundReviewReport(
  review: RoundReview | undefined,
  step: number,
  position: Position,
): ReviewReport | null {
  if (!review) return null;
  const { moves, verdict } = review;
  const move = moves.at(step);
  if (!move) return reportOfVerdict(['roundJudged', verdict], verdict.mistakes, remarkOn(verdict));
  if (move.mistake) return { message: { tone: 'bad', saying: ['mistake', move.mistake] } };
  return { message: { tone: 'good', saying: ['moveJudged', move, shouldCashOut(position)] }, remark: remarkOn(move) };
}

export function gameReviewReport(review: GameReview | undefined, step: number): ReviewReport | null {
  if (!review) return null;
  const guess = review.guesses.at(step);
  const { verdict } = review;
  if (guess) return { message: { tone: guess.mistake ? 'bad' : 'good', saying: ['guessJudged', guess] } };
  return reportOfVerdict(['gameJudged', verdict], verdict.mistakes);
}

/** All first guesses are equally good. */
export function skillInGuessing({ review }: Messages, { guesses, verdict }: GameReview): string {
  return review.guessSkill(verdict.mistakes, guesses.length - 1);
}

/** The guesses that it takes to finish with this one, and with the better one or the master's. */
export function averagesOf(
  { review, decimal }: Messages,
  { entry, toFinish, master, mistake }: GuessReview,
  spell = (digits: Digits) => digits,
): Figures {
  return [
    [review.yourGuess(spell(entry.guess)), decimal(toFinish)],
    [review.otherGuess(spell(mistake?.better ?? master.guess), !mistake), decimal((mistake ?? master).toFinish)],
  ];
}
