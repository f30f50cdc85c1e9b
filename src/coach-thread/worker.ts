import { parentPort, workerData } from 'node:worker_threads';
import type { Answer, Question } from '../../common/coach-protocol.ts';
import { Memo } from '../../engines/voltorb/coach/memo.ts';
import { answer } from './answer.ts';

/**
 * The id of the latest question. It is in shared memory because a busy search can't receive a message that cancels it.
 */
const latest: Int32Array = workerData;
/** Kept from move to move, so later positions of a board are mostly looked up. */
const memo = new Memo();

parentPort?.on('message', ({ id, question }: { id: number; question: Question }) => {
  const isCancelled = (): boolean => Atomics.load(latest, 0) !== id;
  const reply = (found: Answer): void => parentPort?.postMessage({ id, answer: found });
  if (!isCancelled()) answer(question, { memo, reply, isCancelled });
});
