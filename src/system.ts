import { execFileSync } from 'node:child_process';
import { type Day, dayOf } from '../engines/daily/dates.ts';

/** A program of the system's that hangs must not hang Trigal. */
const PATIENCE_MS = 4000;

/** What one of the system's own programs prints; `null` if it is missing, fails or takes too long. */
export function askSystem(command: string, args: readonly string[], env = process.env): string | null {
  try {
    return execFileSync(command, args, {
      env,
      encoding: 'utf8',
      stdio: 'pipe',
      timeout: PATIENCE_MS,
      windowsHide: true,
    }).trim();
  } catch {
    return null;
  }
}

export function localDay(): Day {
  const now = new Date();
  return dayOf(now.getFullYear(), now.getMonth() + 1, now.getDate());
}

/** The last is Ctrl-Break, on Windows. */
export const ENDING_SIGNALS = ['SIGINT', 'SIGTERM', 'SIGHUP', 'SIGQUIT', 'SIGBREAK'] as const;

/**
 * Exits by raising the signal again, so that the parent sees the cause. Also, Node 20 aborts on a normal exit if the
 * terminal is closed.
 */
export function dieOf(signal: NodeJS.Signals): void {
  process.removeAllListeners(signal);
  process.kill(process.pid, process.platform === 'win32' ? 'SIGTERM' : signal);
}
