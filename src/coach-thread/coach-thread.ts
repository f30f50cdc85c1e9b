import { Worker } from 'node:worker_threads';
import type { Answer, Question } from '../../common/coach-protocol.ts';

/** The coach, in a thread of its own that starts with the first question. One question is open at a time. */
export class CoachThread {
  private worker: Worker | null = null;
  private onAnswer: (answer: Answer) => void = () => {};
  private readonly latest = new Int32Array(new SharedArrayBuffer(4));

  /** Cancels the open question, and asks this one unless it is `null`. */
  ask(question: Question | null, onAnswer: (answer: Answer) => void): void {
    const id = Atomics.add(this.latest, 0, 1) + 1;
    this.onAnswer = onAnswer;
    if (!question) return;
    this.worker ??= this.start();
    this.worker.postMessage({ id, question });
  }

  /** A running thread would keep the process alive. */
  stop(): void {
    this.ask(null, () => {});
    void this.worker?.terminate();
  }

  private start(): Worker {
    // The build puts the worker's bundle beside this one.
    const worker = new Worker(new URL('./coach-worker.js', import.meta.url), { workerData: this.latest });
    return worker.on('message', ({ id, answer }: { id: number; answer: Answer }) => {
      if (id === Atomics.load(this.latest, 0)) this.onAnswer(answer);
    });
  }
}
