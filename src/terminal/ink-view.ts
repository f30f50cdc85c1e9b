import { EventEmitter } from 'node:events';
import { type Instance, render } from 'ink';
import type { ReactElement } from 'react';

/** What Ink takes for its standard input. It holds at most one key, so Ink can't run two together. */
class KeyFeed extends EventEmitter {
  readonly isTTY = true;
  private waiting: string | null = null;

  offer(bytes: string): void {
    this.waiting = bytes;
    this.emit('readable');
    this.waiting = null;
  }

  read(): string | null {
    const bytes = this.waiting;
    this.waiting = null;
    return bytes;
  }

  setEncoding(): void {}
  setRawMode(): void {}
  ref(): void {}
  unref(): void {}
}

/** What Ink takes for its standard output. In debug mode each write is one whole frame, unthrottled. */
class FrameSink extends EventEmitter {
  /** Set before each frame. */
  columns = 1;
  frame = '';

  write(frame: string): boolean {
    this.frame = frame;
    return true;
  }
}

/** Ink with stand-ins for both streams: elements and single keys go in, whole frames come out, all synchronously. */
export class InkView {
  private readonly feed = new KeyFeed();
  private readonly sink = new FrameSink();
  private instance: Instance | null = null;

  draw(element: ReactElement, columns: number): string {
    this.sink.columns = columns;
    if (this.instance) this.instance.rerender(element);
    else {
      this.instance = render(element, {
        // The stand-ins have only the few members of a stream that Ink uses.
        stdin: this.feed as unknown as NodeJS.ReadStream,
        stdout: this.sink as unknown as NodeJS.WriteStream,
        debug: true,
        exitOnCtrlC: false,
        patchConsole: false,
        isScreenReaderEnabled: false,
      });
    }
    return this.sink.frame;
  }

  /** Gives a key to the menu or prompt that was drawn last. */
  press(text: string): void {
    this.feed.offer(text);
  }
}
