import { fileURLToPath } from 'node:url';
import { type IPty, spawn } from '@lydell/node-pty';
import xterm, { type IBufferLine, type Terminal } from '@xterm/headless';
import { inOrder, KEY, type Step } from './steps.ts';

export const PROGRAM = fileURLToPath(new URL('../../dist/trigal.js', import.meta.url));

export { KEY } from './steps.ts';

/** Nothing of the user's own reaches the program: not their locale, colours or data folder. */
export function cleanEnv(dataDir: string, extra: Record<string, string> = {}): Record<string, string> {
  const PATH = process.env.PATH ?? '';
  return { PATH, HOME: dataDir, TRIGAL_DATA_DIR: dataDir, LANG: 'en_US.UTF-8', TERM: 'xterm-256color', ...extra };
}

export interface SessionOptions {
  readonly columns?: number;
  readonly rows?: number;
  readonly env?: Record<string, string>;
  /** Run instead of Node and the program. */
  readonly command?: readonly string[];
}

export function linesOf({ buffer, rows }: Terminal): (IBufferLine | undefined)[] {
  return Array.from({ length: rows }, (_, row) => buffer.active.getLine(buffer.active.viewportY + row));
}

/** Only bounds how long a broken test hangs. */
const PATIENCE_MS = 90_000;

/** The built program in a real pseudo-terminal, seen through a terminal emulator. */
export class Session {
  readonly pty: IPty;
  readonly terminal: Terminal;
  readonly exited: Promise<{ exitCode: number; signal?: number }>;
  /** Every byte that the program has written. */
  output = '';
  private running = true;
  private readonly watchers = new Set<() => void>();

  constructor(
    dataDir: string,
    args: readonly string[],
    { columns = 80, rows = 24, env = {}, command }: SessionOptions = {},
  ) {
    const [file, ...rest] = command ?? [process.execPath, PROGRAM];
    const fullEnv = cleanEnv(dataDir, env);
    this.terminal = new xterm.Terminal({ cols: columns, rows, allowProposedApi: true });
    this.pty = spawn(file, [...rest, ...args], { cols: columns, rows, name: fullEnv.TERM, env: fullEnv });
    this.pty.onData((data) => {
      this.output += data;
      this.terminal.write(data, () => {
        for (const watcher of this.watchers) watcher();
      });
    });
    this.exited = new Promise((resolve) =>
      this.pty.onExit((status) => {
        this.running = false;
        this.terminal.write('', () => resolve(status));
      }),
    );
  }

  get screen(): string {
    return linesOf(this.terminal)
      .map((line) => line?.translateToString(true).trimEnd() ?? '')
      .join('\n');
  }

  /** Resolves once the screen shows this. */
  see(wanted: string | RegExp | ((screen: string) => boolean), name = String(wanted)): Promise<void> {
    const shows = (screen: string): boolean => {
      if (typeof wanted === 'string') return screen.includes(wanted);
      return wanted instanceof RegExp ? wanted.test(screen) : wanted(screen);
    };
    return new Promise((resolve, reject) => {
      const timer = setTimeout(() => reject(new Error(`Never saw ${name} on:\n${this.screen}`)), PATIENCE_MS);
      const check = (): void => {
        // Half a frame is not a screen yet.
        if (this.terminal.modes.synchronizedOutputMode || !shows(this.screen)) return;
        clearTimeout(timer);
        this.watchers.delete(check);
        resolve();
      };
      this.watchers.add(check);
      check();
    });
  }

  /** A step that reads the screen waits until the screen allows it, and then until it has been taken. */
  async press(...steps: Step[]): Promise<void> {
    for (const step of inOrder(steps)) {
      if (typeof step === 'string') {
        this.pty.write(step);
        continue;
      }
      await this.see((screen) => step.keysOn(screen) !== undefined, step.name);
      const before = this.screen;
      this.pty.write(step.keysOn(before) ?? '');
      await this.see((screen) => step.isReached(screen, before), `the end of ${step.name}`);
    }
  }

  async type(step: Step, wanted: Parameters<Session['see']>[0]): Promise<void> {
    await this.press(step);
    await this.see(wanted);
  }

  resize(columns: number, rows: number): void {
    this.terminal.resize(columns, rows);
    this.pty.resize(columns, rows);
  }

  quit(): Session['exited'] {
    this.pty.write(KEY.ctrlC);
    return this.exited;
  }

  kill(signal = 'SIGKILL'): Session['exited'] {
    if (this.running) this.pty.kill(signal);
    return this.exited;
  }
}
