import type { Answer, Question } from '../../common/coach-protocol.ts';

/** The build puts the bundle of `coach-worker.ts` here. */
declare const COACH_SOURCE: string;

/** The coach, in a worker. A page can't share memory with one, so it cancels a search by ending the worker. */
export class PageCoach {
  private readonly source = URL.createObjectURL(new Blob([COACH_SOURCE], { type: 'text/javascript' }));
  private worker: Worker | null = null;
  private isBusy = false;

  /** Cancels the open question, and asks this one unless it is `null`. */
  ask(question: Question | null, onAnswer: (answer: Answer) => void): void {
    if (this.isBusy) {
      this.worker?.terminate();
      this.worker = null;
    }
    this.isBusy = question !== null;
    if (!question) return;
    const worker = this.worker ?? new Worker(this.source);
    this.worker = worker;
    worker.onmessage = ({ data }: MessageEvent<{ answer?: Answer; isLast: boolean }>) => {
      if (worker !== this.worker) return;
      // The last answer may lead to the next question, which can then have the same worker.
      this.isBusy = !data.isLast;
      if (data.answer) onAnswer(data.answer);
    };
    worker.postMessage(question);
  }
}
