import { execFileSync } from 'node:child_process';
import { isatty } from 'node:tty';

/** A program of the system's that hangs must not hang Trigal. */
const PATIENCE_MS = 4000;

/** What one of the system's own programs prints; `null` if it is missing, fails or takes too long. */
export function askSystem(command: string, args: readonly string[], env = process.env): string | null {
  try {
    return execFileSync(command, args, {
      env,
      // Windows looks for a program in the current folder first.
      cwd: process.env.SystemRoot ?? '/',
      encoding: 'utf8',
      stdio: 'pipe',
      timeout: PATIENCE_MS,
      windowsHide: true,
    }).trim();
  } catch {
    return null;
  }
}

/** The last is Ctrl-Break, on Windows. */
export const ENDING_SIGNALS = ['SIGINT', 'SIGTERM', 'SIGHUP', 'SIGQUIT', 'SIGBREAK'] as const;

/** Exits by raising the signal again, so that the parent sees the cause. */
export function dieOf(signal: NodeJS.Signals): void {
  process.removeAllListeners(signal);
  process.kill(process.pid, process.platform === 'win32' ? 'SIGTERM' : signal);
}

/**
 * A closed terminal may end the input before its signal comes. Node would then abort on its way out, as it fails to put
 * that terminal back as it was.
 */
export function guardAgainstClosedTerminal(): void {
  const terminals = [0, 1, 2].filter(isatty);
  process.on('exit', () => {
    if (!terminals.every(isatty)) dieOf('SIGHUP');
  });
}
