import { ok } from '../../engines/result.ts';
import { TILES } from '../../engines/voltorb/board.ts';
import { type Advice, Adviser, type Effort } from '../../engines/voltorb/coach/advice.ts';
import { partsOfCost } from '../../engines/voltorb/coach/cost.ts';
import { forecastOf } from '../../engines/voltorb/coach/endings.ts';
import { stopIf } from '../../engines/voltorb/coach/interruption.ts';
import type { Findings } from '../../engines/voltorb/coach/outlook.ts';
import { study } from '../../engines/voltorb/coach/study.ts';
import type { OutlookQuestion } from '../state/coach-protocol.ts';
import { type Job, within } from './job.ts';

/** Most boards are proven in this time. The others get their figures, and then the search goes on. */
const FIRST_LOOK_MS = 300;
const PROGRESS_MS = 250;
const FORECAST_MS = 500;
const FLIP_MS = 200;

/** The odds, then the best move with its forecast, then what each other flip is worth, and why. */
export function giveOutlook({ position, goal, budgetMs }: OutlookQuestion, job: Job): void {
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
    costParts: [],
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
    report({ afterFlips, costParts: [] });
  };
  const reportCostParts = ({ best, value }: Advice): void => {
    const afterBest = adviser.endingsAfter(best, within(FORECAST_MS, job));
    const costParts = found.afterFlips.map((after, tile) => {
      stopIf(job.isCancelled());
      if (!after || after.value >= value) return null;
      return partsOfCost(value - after.value, position, afterBest, adviser.endingsAfter(tile, within(FLIP_MS, job)));
    });
    report({ costParts });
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
  if (goal === 'career' && found.advice) reportCostParts(found.advice);
}
