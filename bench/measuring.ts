import { sum } from '../engines/lists.ts';
import type { Session } from '../test/support/session.ts';

export function quantile(samples: readonly number[], share: number): number {
  return samples.toSorted((a, b) => a - b)[Math.min(samples.length - 1, Math.floor(share * samples.length))];
}

export function mean(samples: readonly number[]): number {
  return sum(samples) / samples.length;
}

export function timed<T>(work: () => T): [T, number] {
  const start = performance.now();
  return [work(), performance.now() - start];
}

export function ms(time: number): string {
  return `${time.toFixed(time < 100 ? 1 : 0)} ms`;
}

export function percent(share: number): string {
  return `${(100 * share).toFixed(1)}%`;
}

export function heading(title: string): void {
  console.log(`\n${title}`);
}

/** One figure, and whether it meets its target if it has one. A miss makes the run's exit status 1. */
export function report(what: string, figure: string, target?: readonly [text: string, met: boolean]): void {
  console.log(`  ${what.padEnd(50)} ${figure}${target ? `   [${target[1] ? 'meets' : 'MISSES'} ${target[0]}]` : ''}`);
  if (target && !target[1]) process.exitCode = 1;
}

export function reportPeakMemory(): void {
  const resident = process.resourceUsage().maxRSS / 1000;
  report('most resident memory', `${resident.toFixed(0)} MB`, ['512 MB', resident <= 512]);
}

/** Returns a function that tells whether `delay` milliseconds have passed. */
export function after(delay: number): () => boolean {
  const deadline = performance.now() + delay;
  return () => performance.now() > deadline;
}

export const END_OF_FRAME = '\x1b[?2026l';

/** Writes the keys, and measures the time and the bytes up to the end of the next frame. */
export function nextFrame({ pty }: Session, keys = ''): Promise<{ ms: number; bytes: number }> {
  return new Promise((resolve) => {
    let received = '';
    const start = performance.now();
    const listener = pty.onData((data) => {
      received += data;
      if (!received.includes(END_OF_FRAME)) return;
      listener.dispose();
      resolve({ ms: performance.now() - start, bytes: Buffer.byteLength(received) });
    });
    if (keys !== '') pty.write(keys);
  });
}
