import { analyseGuesses, analyseRound } from '../../engines/history/analysis.ts';
import { crack } from '../../engines/toque-fama/master.ts';
import { reviewGuesses } from '../../engines/toque-fama/review.ts';
import type { Effort } from '../../engines/voltorb/coach/advice.ts';
import { unlessStopped } from '../../engines/voltorb/coach/interruption.ts';
import { reviewRound } from '../../engines/voltorb/coach/review.ts';
import type { Answer, Question } from '../state/coach-protocol.ts';
import { type Job, within } from './job.ts';
import { giveOutlook } from './outlook.ts';

const REVIEW_SEARCH_MS = 1000;
/** A history may have 200 games waiting for it. */
const ANALYSIS_SEARCH_MS = 250;

/** The last answer to a question; `null` if all of them have been given on the way. */
function workOut(question: Question, job: Job): Answer | null {
  const { memo, reply, isCancelled } = job;
  switch (question.kind) {
    case 'outlook':
      giveOutlook(question, job);
      return null;
    case 'roundReview': {
      const nextEffort = (movesReviewed: number): Effort => {
        reply({ movesReviewed });
        return { shouldStop: within(REVIEW_SEARCH_MS, job) };
      };
      return { roundReview: reviewRound(question.replay, { goal: question.goal, memo, nextEffort, isCancelled }) };
    }
    case 'analysis': {
      if ('log' in question) return { analysis: analyseGuesses(question.log, isCancelled) };
      const nextEffort = (): Effort => ({ shouldStop: within(ANALYSIS_SEARCH_MS, job) });
      return { analysis: analyseRound(question.replay, { goal: question.goal, memo, nextEffort, isCancelled }) };
    }
    case 'crack':
      return { crack: crack(question.log, question.length) };
    case 'gameReview':
      return { gameReview: reviewGuesses(question.log, isCancelled) };
  }
}

/** Works out a question, replying as often as there is something new to show, until it is cancelled. */
export function answer(question: Question, job: Job): void {
  const last = unlessStopped(() => workOut(question, job));
  if (last) job.reply(last);
}
