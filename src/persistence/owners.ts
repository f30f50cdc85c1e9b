import { execFileSync } from 'node:child_process';
import fs from 'node:fs';

/**
 * An owner is `<pid>-<birth>`, and is part of the name of every lock and temporary file. The birth tells a
 * process from a later one that was given the same id.
 */
export const OWNER_PATTERN = String.raw`\d+-[0-9a-f]+`;

/** The process's start as Linux counts it, which no change of the clock moves. `null` if it has ended. */
function linuxBirth(pid: number): string | null {
  try {
    const stat = fs.readFileSync(`/proc/${pid}/stat`, 'latin1');
    const [state, ...fields] = stat.slice(stat.lastIndexOf(')') + 2).split(' ');
    const boot = fs.readFileSync('/proc/sys/kernel/random/boot_id', 'latin1').slice(0, 8);
    // A killed process stays as a zombie until its parent collects it.
    return state === 'Z' ? null : `${boot}${fields[18]}`;
  } catch {
    return null;
  }
}

const ownLinuxBirth = linuxBirth(process.pid);

/** Elsewhere the birth is any moment at which the process was already running. */
export const SELF = `${process.pid}-${ownLinuxBirth ?? Date.now()}`;

/** Slow, so asked only about a live process whose id is on a lock. `NaN` when the system won't tell. */
function startTime(pid: number): number {
  const [command, ...args] =
    process.platform === 'win32'
      ? ['powershell', '-NoProfile', '-Command', `(Get-Process -Id ${pid}).StartTime.ToString('o')`]
      : ['ps', '-o', 'lstart=', '-p', String(pid)];
  try {
    const env = { ...process.env, LC_ALL: 'C' };
    return Date.parse(execFileSync(command, args, { env, encoding: 'utf8', stdio: 'pipe' }).trim());
  } catch {
    return Number.NaN;
  }
}

export function pidOf(owner: string): number {
  return Number.parseInt(owner, 10);
}

export function isAlive(owner: string): boolean {
  if (owner === SELF) return true;
  const [pid, birth] = [pidOf(owner), owner.split('-')[1]];
  if (ownLinuxBirth) return linuxBirth(pid) === birth;
  try {
    process.kill(pid, 0);
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code !== 'EPERM') return false;
  }
  return !(startTime(pid) > Number(birth));
}
