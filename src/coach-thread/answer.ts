import type { Answer, OutlookQuestion, Question } from '../../common/coach-protocol.ts';
import { analyseGuesses, analyseRound } from '../../engines/history/analysis.ts';
import { type ShouldStop, stopIf, unlessStopped } from '../../engines/interruption.ts';
import { makePuzzle } from '../../engines/puzzles/making.ts';
import { ok } from '../../engines/result.ts';
import { crack } from '../../engines/toque/master.ts';
import { reviewGuesses } from '../../engines/toque/review.ts';
import { TILES } from '../../engines/voltorb/board.ts';
import { type Advice, Adviser, type Effort } from '../../engines/voltorb/coach/advice.ts';
import { forecastOf } from '../../engines/voltorb/coach/endings.ts';
import type { Memo } from '../../engines/voltorb/coach/memo.ts';
import type { Findings } from '../../engines/voltorb/coach/outlook.ts';
import { reviewRound } from '../../engines/voltorb/coach/review.ts';
import { study } from '../../engines/voltorb/coach/study.ts';

/** The coach's work on one question. */
export interface Job {
  readonly memo: Memo;
  readonly reply: (answer: Answer) => void;
  readonly isCancelled: ShouldStop;
}

/** Says to stop once `ms` have passed, or when the question is cancelled. */
function within(ms: number, { isCancelled }: Job): ShouldStop {
  const deadline = performance.now() + ms;
  return () => performance.now() > deadline || isCancelled();
}

/** Most best moves are proven in this time. For the others, a first answer is sent and the search goes on. */
const FIRST_LOOK_MS = 300;
const PROGRESS_MS = 250;
const FORECAST_MS = 500;
const FLIP_MS = 200;

/** Replies in stages: the odds, the best move with its forecast, and the value of every other flip. */
function giveOutlook({ position, goal, budgetMs }: OutlookQuestion, job: Job): void {
  const start = performance.now();
  const elapsed = (): number => performance.now() - start;
  const studied = study(position, job.isCancelled);
  if (!studied.ok) {
    job.reply({ outlook: studied });
    return;
  }
  const { fitting, odds } = studied.value;
  let found: Findings = {
    boards: fitting.count,
    odds,
    advice: null,
    forecast: null,
    afterFlips: [],
    searchingMs: goal && 0,
  };
  const report = (news: Partial<Findings>): void => {
    found = { ...found, ...news };
    job.reply({ outlook: ok(found) });
    stopIf(job.isCancelled());
  };
  report({});
  if (!goal) return;

  const adviser = new Adviser(studied.value, goal, job.memo);
  const reportAdvice = (advice: Advice, searching: boolean): void => {
    const endings = job.isCancelled() ? null : adviser.endingsAfter(advice.best, within(FORECAST_MS, job));
    report({ advice, forecast: endings && forecastOf(endings, position), searchingMs: searching ? elapsed() : null });
  };
  const reportFlips = (widest?: number): void => {
    const afterFlips = TILES.map((tile) => {
      stopIf(job.isCancelled());
      const shouldStop = within(widest ? FLIP_MS / 20 : FLIP_MS, job);
      return position.known[tile] === null ? adviser.afterFlip(tile, { widest, shouldStop }) : null;
    });
    report({ afterFlips });
  };
  const first = adviser.best({ shouldStop: within(FIRST_LOOK_MS, job) });
  reportAdvice(first, !first.proven);
  reportFlips(1);
  if (!first.proven) {
    // The search starts again from the memo, and takes a moment to get back to where it was.
    const better = (advice: Advice): Advice => (advice.value < first.value && !advice.proven ? first : advice);
    const shouldStop: Effort['shouldStop'] = (soFar) => {
      if (elapsed() - (found.searchingMs ?? 0) >= PROGRESS_MS && !job.isCancelled())
        report({ advice: better(soFar), searchingMs: elapsed() });
      return elapsed() > budgetMs || job.isCancelled();
    };
    reportAdvice(better(adviser.best({ shouldStop })), false);
  }
  reportFlips();
}

const REVIEW_SEARCH_MS = 1000;
/** Shorter than a review's, since 200 games of the history may be waiting for analysis. */
const ANALYSIS_SEARCH_MS = 250;

/** The final answer to a question; `null` if it has already been sent with `reply`. */
export function lastAnswerTo(question: Question, job: Job): Answer | null {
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
      if ('log' in question) return { analysis: analyseGuesses(question.log) };
      const nextEffort = (): Effort => ({ shouldStop: within(ANALYSIS_SEARCH_MS, job) });
      return { analysis: analyseRound(question.replay, { goal: question.goal, memo, nextEffort, isCancelled }) };
    }
    case 'puzzle':
      return { puzzle: makePuzzle(question.order) };
    case 'crack':
      return { crack: crack(question.log, question.length) };
    case 'gameReview':
      return { gameReview: reviewGuesses(question.log) };
  }
}

/** Works out a question, replying as often as there is something new to show, until it is cancelled. */
export function answer(question: Question, job: Job): void {
  const last = unlessStopped(() => lastAnswerTo(question, job));
  if (last) job.reply(last);
}
