import { ok } from '../../engines/result.ts';
import { crack } from '../../engines/toque-fama/master.ts';
import { reviewGuesses } from '../../engines/toque-fama/review.ts';
import { type Advice, advise } from '../../engines/voltorb/coach/advice.ts';
import type { Goal } from '../../engines/voltorb/coach/goals.ts';
import type { Memo } from '../../engines/voltorb/coach/memo.ts';
import type { Position } from '../../engines/voltorb/coach/position.ts';
import { reviewRound } from '../../engines/voltorb/coach/review.ts';
import { study } from '../../engines/voltorb/coach/study.ts';
import type { Answer, Question } from '../state/coach-protocol.ts';

export interface Desk {
  readonly memo: Memo;
  readonly reply: (answer: Answer) => void;
  readonly isCancelled: () => boolean;
}

/** On screen the search goes on toward a proof, showing its best so far, for this long at most. */
const PROOF_MS = 15_000;
const PROGRESS_MS = 250;
const REVIEW_SEARCH_MS = 1000;

function giveOutlook(position: Position, goal: Goal | null, { memo, reply, isCancelled }: Desk): void {
  const start = performance.now();
  const studied = study(position);
  if (!studied.ok) {
    reply({ outlook: studied });
    return;
  }
  const { fitting, odds } = studied.value;
  const report = (advice: Advice | null, searchingMs: number | null): void =>
    reply({ outlook: ok({ boards: fitting.count, odds, advice, searchingMs }) });
  report(null, goal && 0);
  if (!goal) return;

  let reportedAt = 0;
  const shouldStop = (soFar: Advice): boolean => {
    const elapsed = performance.now() - start;
    if (elapsed - reportedAt >= PROGRESS_MS) {
      reportedAt = elapsed;
      report(soFar, elapsed);
    }
    return elapsed > PROOF_MS || isCancelled();
  };
  report(advise(studied.value, goal, { memo, shouldStop }), null);
}

/** Works out a question, replying as often as there is something new to show. */
export function answer(question: Question, desk: Desk): void {
  const { memo, reply, isCancelled } = desk;
  switch (question.kind) {
    case 'outlook':
      giveOutlook(question.position, question.goal, desk);
      break;
    case 'roundReview': {
      const roundReview = reviewRound(question.replay, (flipsReviewed) => {
        reply({ flipsReviewed });
        const deadline = performance.now() + REVIEW_SEARCH_MS;
        return { memo, shouldStop: () => performance.now() > deadline || isCancelled() };
      });
      reply({ roundReview });
      break;
    }
    case 'crack':
      reply({ crack: crack(question.log) });
      break;
    case 'gameReview':
      reply({ gameReview: reviewGuesses(question.log) });
  }
}
