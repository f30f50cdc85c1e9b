import type { Readable } from 'node:stream';
import type { Key } from '../../common/keys.ts';
import { relaysKeys } from './capabilities.ts';
import { KeyDecoder } from './key-decoder.ts';

/** While handling a flood of keys, yield to the event loop this often, so that signals and Ctrl-C still get through. */
const SLICE_MS = 25;
const FLOOD_KEYS = 10_000;

/** Hands each key of `input` to `press`, in order. */
export function listenToKeys(input: Readable, press: (key: Key) => void): void {
  const decoder = new KeyDecoder(relaysKeys(process.env));
  let queue: Key[] = [];
  let timer: NodeJS.Timeout | undefined;
  let reads = 0;

  const drain = (): void => {
    const deadline = performance.now() + SLICE_MS;
    let pressed = 0;
    while (pressed < queue.length && performance.now() < deadline) press(queue[pressed++]);
    queue = queue.slice(pressed);

    if (queue.length > 0) setImmediate(drain);
  };

  const enqueue = (keys: Key[]): void => {
    const busy = queue.length > 0;
    const backlog = queue.length + keys.length;
    // Ctrl-C waits its turn, so that the moves typed before it count, unless it is there to stop a flood.
    const interrupt = busy && backlog > FLOOD_KEYS && keys.find((key) => key.name === 'ctrl-c');
    queue = interrupt ? [interrupt] : queue.concat(keys);
    if (!busy && queue.length > 0) drain();

    clearTimeout(timer);
    const patience = decoder.patienceMs;
    if (patience === null) return;
    const readsSoFar = reads;
    // Timers run before reads do, so after a busy spell the rest of the sequence may already be waiting.
    timer = setTimeout(() => setImmediate(() => reads === readsSoFar && enqueue(decoder.giveUp())), patience);
  };

  input.on('data', (bytes: Buffer) => {
    reads++;
    enqueue(decoder.push(bytes));
  });
}
