import type { Answer, Question } from '../../common/coach-protocol.ts';
import { Memo } from '../../engines/voltorb/coach/memo.ts';
import { lastAnswerTo } from '../coach-thread/answer.ts';

/** 16 MiB, which a phone can spare. */
const memo = new Memo(19);

self.onmessage = ({ data: question }: MessageEvent<Question>) => {
  const reply = (answer: Answer): void => self.postMessage({ answer, isLast: false });
  const answer = lastAnswerTo(question, { memo, reply, isCancelled: () => false });
  self.postMessage({ answer, isLast: true });
};
