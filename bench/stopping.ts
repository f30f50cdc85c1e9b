import { TILES } from '../engines/voltorb/board.ts';
import { Adviser } from '../engines/voltorb/coach/advice.ts';
import { GOALS } from '../engines/voltorb/coach/goals.ts';
import { Memo } from '../engines/voltorb/coach/memo.ts';
import type { Position } from '../engines/voltorb/coach/position.ts';
import { study } from '../engines/voltorb/coach/study.ts';
import { parseClueList } from '../engines/voltorb/position-text.ts';
import { answer } from '../src/coach-thread/answer.ts';
import { boardOf, must } from '../test/support/boards.ts';
import { openingOf } from '../test/support/plain-search.ts';
import { after, heading, ms, report, reportPeakMemory, timed } from './measuring.ts';

const BUDGET_MS = 100;
const NOTHING_KNOWN = TILES.map(() => null);
const clues = parseClueList('5/2,5/2,6/2,6/2,6/2 5/2,5/2,7/2,6/2,5/2') ?? [];

/** The most boards that the cartridge's clues were seen to allow, and a foreign board with far more. */
const POSITIONS: Record<string, Position> = {
  'a crowded level 8': { clues, known: NOTHING_KNOWN, level: 8, streak: 0, foreign: false },
  'a crowded foreign board': openingOf(boardOf('O2222-2O222-22O22-222O2-2222O'), 8, true),
};

/** The longest that the coach goes without looking for a cancellation, in its first seconds on a question. */
function longestBetweenChecks(position: Position, memo: Memo): number {
  const isOver = after(3000);
  let last = performance.now();
  let longest = 0;
  const isCancelled = (): boolean => {
    // Once it is cancelled, the time until it returns counts as one stretch.
    if (isOver()) return true;
    longest = Math.max(longest, performance.now() - last);
    last = performance.now();
    return false;
  };
  answer({ kind: 'outlook', position, goal: 'career', budgetMs: 15_000 }, { memo, reply: () => {}, isCancelled });
  return Math.max(longest, performance.now() - last);
}

export function benchStopping(): void {
  heading(`Stopping: a budget of ${BUDGET_MS} ms, and a cancellation`);
  const memo = new Memo();
  for (const [name, position] of Object.entries(POSITIONS)) {
    const [studied, listingTime] = timed(() => must(study(position)));
    const overruns = GOALS.map((goal) => {
      const [, time] = timed(() => new Adviser(studied, goal, memo).best({ shouldStop: after(BUDGET_MS) }));
      return time - BUDGET_MS;
    });
    const overrun = Math.max(...overruns);
    report(name, `${studied.fitting.count} boards, listed in ${ms(listingTime)}`);
    report('  most beyond the budget', ms(overrun), ['100 ms', overrun <= 100]);
    const wait = longestBetweenChecks(position, memo);
    // The search has its own thread, so this wait delays only the next advice, and never a key.
    report('  longest wait for a cancellation', ms(wait), position.foreign ? undefined : ['50 ms', wait <= 50]);
  }
  reportPeakMemory();
}
