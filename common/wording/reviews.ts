/** What a review says of one step, or of the whole game. */

import { hasGuessesToJudge } from '../../engines/history/progress.ts';
import type { Digits } from '../../engines/toque/digits.ts';
import type { Hunt } from '../../engines/toque/hunt.ts';
import type { GameReview, GuessReview, Verdict } from '../../engines/toque/review.ts';
import { type Position, shouldCashOut } from '../../engines/voltorb/coach/position.ts';
import type { RoundReview } from '../../engines/voltorb/coach/review.ts';
import type { Message, Messages, Saying } from '../messages/index.ts';
import type { Figures } from './figures.ts';

interface ReviewReport {
  readonly message: Message;
  readonly remark?: Saying;
}

export function reviewing(done: number, total: number): ReviewReport {
  return { message: { tone: 'plain', saying: ['reviewing', done, total] } };
}

function reportOfVerdict(saying: Saying, mistakes: number): ReviewReport {
  return {
    message: { tone: mistakes > 0 ? 'accent' : 'good', saying },
    remark: mistakes > 0 ? ['seeMistakes'] : undefined,
  };
}

/** The step after the last move is the verdict. `null` until the coach has answered. */
export function roundReviewReport(
  review: RoundReview | undefined,
  step: number,
  position: Position,
): ReviewReport | null {
  if (!review) return null;
  const move = review.moves.at(step);
  if (!move) return reportOfVerdict(['roundJudged', review.verdict], review.verdict.mistakes);
  if (move.mistake) return { message: { tone: 'bad', saying: ['mistake', move.mistake] } };
  return { message: { tone: 'good', saying: ['moveJudged', move, shouldCashOut(position)] } };
}

export function gameReviewReport(review: GameReview | undefined, step: number, hunt: Hunt): ReviewReport | null {
  if (!review) return null;
  const guess = review.guesses.at(step);
  const { verdict } = review;
  if (guess) return { message: { tone: guess.mistake ? 'bad' : 'good', saying: ['guessJudged', guess] } };
  const isTooShort = !hasGuessesToJudge(hunt) && verdict.mistakes === 0;
  return reportOfVerdict(isTooShort ? ['gameTooShort'] : ['gameJudged', verdict], verdict.mistakes);
}

export function skillInGuessing({ review }: Messages, { mistakes, skill }: Verdict, hunt: Hunt): string {
  return `${review.mistakesMade(mistakes)}. ${hasGuessesToJudge(hunt) ? review.guessSkill(skill) : review.tooFewGuesses}`;
}

/** The secrets that a guess leaves on average, and those that the better one or the master's does. */
export function averagesOf(
  { review }: Messages,
  { entry, expected, master, mistake }: GuessReview,
  spell = (digits: Digits) => digits,
): Figures {
  return [
    [review.yourGuess(spell(entry.guess)), Math.round(expected)],
    [review.otherGuess(spell(mistake?.better ?? master.guess), !mistake), Math.round((mistake ?? master).expected)],
  ];
}
