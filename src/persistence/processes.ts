import fs from 'node:fs';
import { askSystem } from '../system.ts';

/**
 * An owner names a process as `<pid>-<start>`, and is part of the name of every lock and temporary file. The start
 * tells the process from a later one that was given the same id.
 */
export const OWNER_PATTERN = String.raw`\d+-[0-9a-f]+`;

/** The process's start as Linux counts it, which no change of the clock moves. `null` if it has ended. */
function linuxStart(pid: number): string | null {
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

const ownLinuxStart = process.platform === 'linux' ? linuxStart(process.pid) : null;

/** This process as an owner. Outside Linux, the start is just a moment at which the process was already running. */
export const SELF = `${process.pid}-${ownLinuxStart ?? Date.now()}`;

/** `NaN` when the system won't tell. Windows is asked through CIM, which also knows of protected processes. */
function askStartTime(pid: number): number {
  if (process.platform === 'win32') {
    const query = `(Get-CimInstance Win32_Process -Filter 'ProcessId=${pid}').CreationDate.ToString('o')`;
    return Date.parse(askSystem('powershell', ['-NoProfile', '-NonInteractive', '-Command', query]) ?? '');
  }
  // `ps` names no zone, and may not read the local one as Node does.
  const started = askSystem('ps', ['-o', 'lstart=', '-p', String(pid)], { ...process.env, LC_ALL: 'C', TZ: 'UTC0' });
  return Date.parse(started ? `${started} UTC` : '');
}

/** A cache by owner, since asking the system is slow. */
const startTimes = new Map<string, number>();

export function pidOf(owner: string): number {
  return Number.parseInt(owner, 10);
}

function startOf(owner: string): string {
  return owner.split('-')[1];
}

/** A quick check. Outside Linux, it misses an owner that has ended and whose id now belongs to another process. */
export function hasSurelyEnded(owner: string): boolean {
  if (ownLinuxStart) return linuxStart(pidOf(owner)) !== startOf(owner);
  try {
    process.kill(pidOf(owner), 0);
    return false;
  } catch (error) {
    return (error as NodeJS.ErrnoException).code !== 'EPERM';
  }
}

export function isAlive(owner: string): boolean {
  if (owner === SELF) return true;
  if (hasSurelyEnded(owner)) return false;
  if (ownLinuxStart) return true;
  const started = startTimes.get(owner) ?? askStartTime(pidOf(owner));
  startTimes.set(owner, started);
  // An unknown start counts as alive.
  const isAnotherProcess = started > Number(startOf(owner));
  return !isAnotherProcess;
}
