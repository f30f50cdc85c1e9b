import fs from 'node:fs';
import path from 'node:path';
import type { PlayerProblem } from '../../engines/players/problems.ts';
import { fail, ok, type Result } from '../../engines/result.ts';
import type { DataFolder } from './data-folder.ts';
import { digest } from './file-names.ts';
import { namesIn, onDisk, removeIfPossible } from './files.ts';
import { isAlive, OWNER_PATTERN, pidOf, SELF } from './owners.ts';

export type Release = () => void;

const CLAIM_NAME = new RegExp(String.raw`^(\w+)\.(${OWNER_PATTERN})\.lock$`);
/** Enough to get past a rival that claimed in the same instant. */
const TRIES_FOR_A_PLAYER = 4;
/** About two seconds: these locks are held for a few milliseconds at a time. */
const TRIES_FOR_A_TURN = 250;
const LONGEST_PAUSE_MS = 15;

/** The id of another live process with a claim on `key`. Clears dead processes' claims on the way. */
function rivalFor(folder: DataFolder, key: string): number | undefined {
  for (const name of namesIn(folder.locks)) {
    const [, claimed, owner] = CLAIM_NAME.exec(name) ?? [];
    if (!owner || owner === SELF) continue;
    if (!isAlive(owner)) removeIfPossible(path.join(folder.locks, name));
    else if (claimed === key) return pidOf(owner);
  }
  return undefined;
}

/**
 * Each process creates an empty claim under its own name, and then holds the lock if it sees no other live
 * claim. Of two that race, at least one sees the other. No process ever removes a live one's file, so a
 * suspended holder keeps its lock and taking over from a dead one can't race.
 */
function acquire(folder: DataFolder, file: string, tries: number): Result<Release, PlayerProblem> {
  const key = digest(file.normalize('NFC'));
  const claim = path.join(folder.locks, `${key}.${SELF}.lock`);
  return onDisk(folder.locks, () => {
    for (let left = tries - 1; ; left--) {
      let pid = rivalFor(folder, key);
      if (pid === undefined) {
        fs.mkdirSync(folder.locks, { recursive: true });
        fs.closeSync(fs.openSync(claim, 'w'));
        pid = rivalFor(folder, key);
        if (pid === undefined) return ok(() => removeIfPossible(claim));
        removeIfPossible(claim);
      }
      if (left === 0) return fail({ code: 'inUse', file, pid });
      Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 1 + Math.random() * LONGEST_PAUSE_MS);
    }
  });
}

export function lockPlayer(folder: DataFolder, file: string): Result<Release, PlayerProblem> {
  return acquire(folder, file, TRIES_FOR_A_PLAYER);
}

export function whileHolding<T>(
  lock: Result<Release, PlayerProblem>,
  file: string,
  work: () => Result<T, PlayerProblem>,
): Result<T, PlayerProblem> {
  if (!lock.ok) return lock;
  try {
    return onDisk(file, work);
  } finally {
    lock.value();
  }
}

/** Waits for this process's turn at something that all players share: the set of saves, or the settings. */
export function inTurn<T>(
  folder: DataFolder,
  shared: 'saves' | 'settings',
  work: () => Result<T, PlayerProblem>,
): Result<T, PlayerProblem> {
  return whileHolding(acquire(folder, shared, TRIES_FOR_A_TURN), folder[shared], work);
}
