import type { Session } from '../test/support/session.ts';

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
