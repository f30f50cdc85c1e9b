import type { ShouldStop } from '../../engines/voltorb/coach/interruption.ts';
import type { Memo } from '../../engines/voltorb/coach/memo.ts';
import type { Answer } from '../state/coach-protocol.ts';

/** What the coach has at hand while it works on one question. */
export interface Desk {
  readonly memo: Memo;
  readonly reply: (answer: Answer) => void;
  readonly isCancelled: ShouldStop;
}

/** Stops after so long from now, or when the question is cancelled. */
export function within(ms: number, { isCancelled }: Desk): ShouldStop {
  const deadline = performance.now() + ms;
  return () => performance.now() > deadline || isCancelled();
}
