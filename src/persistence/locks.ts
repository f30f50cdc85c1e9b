import fs from 'node:fs';
import path from 'node:path';
import type { PlayerProblem } from '../../engines/players/problems.ts';
import { fail, ok, type Result } from '../../engines/result.ts';
import type { DataFolder } from './data-folder.ts';
import { digestOfName } from './file-names.ts';
import { entryAt, makeFolder, namesIn, pause, removeIfPossible } from './files.ts';
import { hasSurelyEnded, isAlive, OWNER_PATTERN, pidOf, SELF } from './processes.ts';
import { onDisk } from './refusals.ts';

export interface Lock {
  /** False if the lock's file has been removed, by hand or by a program that syncs the folder. */
  readonly isHeld: () => boolean;
  readonly release: () => void;
}

const CLAIM_NAME = new RegExp(String.raw`^(\w+)\.(${OWNER_PATTERN})\.lock$`);
/** Long enough to get past another process that claimed the lock in the same instant. */
const PLAYER_LOCK_WAIT_MS = 30;
/** The wait for any one holder. A shared lock is held for milliseconds, but many processes may be waiting for it. */
const SHARED_LOCK_WAIT_MS = 5000;
const LONGEST_PAUSE_MS = 15;

/** The id of another live process with a claim on `key`. Clears dead processes' claims on the way. */
function otherHolderOf(folder: DataFolder, key: string): number | undefined {
  for (const name of namesIn(folder.locks)) {
    const [, claimed, owner] = CLAIM_NAME.exec(name) ?? [];
    if (!owner || owner === SELF) continue;
    if (claimed === key ? !isAlive(owner) : hasSurelyEnded(owner)) removeIfPossible(path.join(folder.locks, name));
    else if (claimed === key) return pidOf(owner);
  }
  return undefined;
}

/**
 * Each process creates an empty claim under its own name, and then holds the lock if it sees no other live
 * claim. Of two that race, at least one sees the other. No process ever removes a live one's file, so a
 * suspended holder keeps its lock and taking over from a dead one can't race.
 */
function acquire(folder: DataFolder, file: string, waitMs: number): Result<Lock, PlayerProblem> {
  const key = digestOfName(file.normalize('NFC'));
  const claim = path.join(folder.locks, `${key}.${SELF}.lock`);
  return onDisk(folder.locks, () => {
    let waiting = { pid: 0, since: 0 };
    for (;;) {
      let pid = otherHolderOf(folder, key);
      if (pid === undefined) {
        makeFolder(folder.locks);
        fs.closeSync(fs.openSync(claim, 'w'));
        pid = otherHolderOf(folder, key);
        if (pid === undefined)
          return ok({ isHeld: () => entryAt(claim) !== null, release: () => removeIfPossible(claim) });
        removeIfPossible(claim);
      }
      if (pid !== waiting.pid) waiting = { pid, since: performance.now() };
      if (performance.now() - waiting.since > waitMs) return fail({ kind: 'inUse', file, pid, locks: folder.locks });
      pause(1 + Math.random() * LONGEST_PAUSE_MS);
    }
  });
}

export function lockPlayer(folder: DataFolder, file: string): Result<Lock, PlayerProblem> {
  return acquire(folder, file, PLAYER_LOCK_WAIT_MS);
}

export function whileHolding<T>(
  lock: Result<Lock, PlayerProblem>,
  file: string,
  work: () => Result<T, PlayerProblem>,
): Result<T, PlayerProblem> {
  if (!lock.ok) return lock;
  try {
    return onDisk(file, work);
  } finally {
    lock.value.release();
  }
}

/** Runs `work` while holding the lock on something that all players share: the set of saves, or the settings. */
export function withSharedLock<T>(
  folder: DataFolder,
  shared: 'saves' | 'settings',
  work: () => Result<T, PlayerProblem>,
): Result<T, PlayerProblem> {
  return whileHolding(acquire(folder, shared, SHARED_LOCK_WAIT_MS), folder[shared], work);
}
