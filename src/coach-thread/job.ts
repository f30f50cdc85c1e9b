import type { ShouldStop } from '../../engines/voltorb/coach/interruption.ts';
import type { Memo } from '../../engines/voltorb/coach/memo.ts';
import type { Answer } from '../state/coach-protocol.ts';

/** The coach's work on one question. */
export interface Job {
  readonly memo: Memo;
  readonly reply: (answer: Answer) => void;
  readonly isCancelled: ShouldStop;
}

/** Stops after so long from now, or when the question is cancelled. */
export function within(ms: number, { isCancelled }: Job): ShouldStop {
  const deadline = performance.now() + ms;
  return () => performance.now() > deadline || isCancelled();
}
