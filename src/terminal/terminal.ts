import fs from 'node:fs';
import type { Size } from '../../common/stage.ts';
import { dieOf, ENDING_SIGNALS } from '../system.ts';

/** Presses and releases, in the SGR form, which has no limit on columns. Changes of focus tell which click gave it. */
const MOUSE_ON = '\x1b[?1000h\x1b[?1006h\x1b[?1004h';
const MOUSE_OFF = '\x1b[?1004l\x1b[?1006l\x1b[?1000l';
/** Alternate screen, hidden cursor, no wrapping at the right edge, bracketed paste. */
const ENTER = '\x1b[?1049h\x1b[?25l\x1b[?7l\x1b[?2004h';
/**
 * Undoes `ENTER`. It clears the screen first, for terminals with no alternate screen, such as GNU screen by default.
 */
const LEAVE = `${MOUSE_OFF}\x1b[0m\x1b[H\x1b[J\x1b[?2004l\x1b[?7h\x1b[?25h\x1b[?1049l`;
const DEFAULT_SIZE: Size = { columns: 80, rows: 24 };

export interface TerminalEvents {
  /** The size changed, or the program is back from a suspension: what is on screen can't be trusted. */
  readonly redraw: () => void;
  /** Called once on every way out, after the terminal is given back. Returns the exit status. */
  readonly finish: (error?: unknown) => number;
}

/** Borrows the real terminal, and gives it back as it was on every way out. */
export class Terminal {
  private borrowed = false;
  private ended = false;
  private reportsMouse = false;
  private hungUp = false;

  constructor(private readonly events: TerminalEvents) {}

  get size(): Size {
    const { columns, rows } = process.stdout;
    // Serial lines and some containers report 0×0.
    return columns && rows ? { columns, rows } : DEFAULT_SIZE;
  }

  start(): void {
    for (const signal of ENDING_SIGNALS) process.on(signal, () => this.endBySignal(signal));
    // A closed window doesn't always come with its signal.
    process.stdin.on('end', () => this.endBySignal('SIGHUP'));
    for (const stream of [process.stdin, process.stdout]) stream.on('error', () => this.endBySignal('SIGHUP'));

    process.on('uncaughtException', (error) => this.end(error));
    process.stdout.on('resize', this.events.redraw);
    if (process.platform !== 'win32') {
      process.on('SIGTSTP', this.onStopSignal);
      process.on('SIGCONT', () => this.resume());
    }
    this.borrow();
  }

  write(bytes: string): void {
    if (this.borrowed && bytes !== '') process.stdout.write(bytes);
  }

  reportMouse(wanted: boolean): void {
    if (!this.borrowed || wanted === this.reportsMouse) return;
    this.write(wanted ? MOUSE_ON : MOUSE_OFF);
    this.reportsMouse = wanted;
  }

  /** Asks the terminal to put the text on the clipboard (OSC 52). */
  copy(text: string): void {
    this.write(`\x1b]52;c;${Buffer.from(text).toString('base64')}\x07`);
  }

  /** Prints on the screen that has been given back, unless its window is closed. */
  leaveBehind(text: string): void {
    if (!this.hungUp) process.stdout.write(`${text}\n`);
  }

  /** Ctrl-Z. Raw mode turns it into a plain key, so the whole job is stopped here, as the terminal would. */
  suspend(target = 0): void {
    if (process.platform === 'win32') return;
    this.giveBack();
    process.off('SIGTSTP', this.onStopSignal);
    process.kill(target, 'SIGTSTP');
    // This runs after `fg`, or at once where there is no shell to stop the job.
    process.on('SIGTSTP', this.onStopSignal);
    this.resume();
  }

  end(error?: unknown): never {
    process.exit(this.finish(error));
  }

  private readonly onStopSignal = (): void => this.suspend(process.pid);

  private resume(): void {
    // A shell resets the terminal while the job is stopped, and Node skips setting the mode that it last set.
    process.stdin.setRawMode(false);
    this.borrow();
    // A stopped job is not told of resizes.
    process.emit('SIGWINCH');
    this.events.redraw();
  }

  private borrow(): void {
    process.stdin.setRawMode(true);
    if (!this.borrowed) process.stdout.write(ENTER);
    this.borrowed = true;
  }

  private giveBack(): void {
    if (!this.borrowed) return;
    this.borrowed = false;
    this.reportsMouse = false;
    try {
      if (process.platform === 'win32') process.stdout.write(LEAVE);
      else fs.writeSync(process.stdout.fd, LEAVE);
      process.stdin.setRawMode(false);
    } catch {
      // The window is closed, and there is nothing to give back.
    }
  }

  private finish(error?: unknown): number {
    if (this.ended) return 1;
    this.ended = true;
    this.giveBack();
    return this.events.finish(error);
  }

  private endBySignal(signal: NodeJS.Signals): void {
    if (this.ended) return;
    this.hungUp = signal === 'SIGHUP';
    const status = this.finish();
    if (status !== 0 && !this.hungUp) process.exit(status);
    dieOf(signal);
  }
}
