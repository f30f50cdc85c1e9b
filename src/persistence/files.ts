import fs from 'node:fs';
import path from 'node:path';
import type { PlayerProblem } from '../../engines/players/problems.ts';
import { fail, ok, type Result } from '../../engines/result.ts';
import type { DataFolder } from './data-folder.ts';
import { isAlive, OWNER_PATTERN, SELF } from './owners.ts';

const STAGED_NAME = `.trigal-${SELF}.tmp`;
const ANY_STAGED_NAME = new RegExp(String.raw`^\.trigal-(${OWNER_PATTERN})\.tmp`);

function errnoOf(error: unknown): string | undefined {
  const code = (error as NodeJS.ErrnoException | null)?.code;
  return typeof code === 'string' && /^(E[A-Z]+|UNKNOWN)$/.test(code) ? code : undefined;
}

/** Turns a refusal by the system into a coded problem about `file`. A fault of the program still throws. */
export function onDisk<T>(file: string, work: () => Result<T, PlayerProblem>): Result<T, PlayerProblem> {
  try {
    return work();
  } catch (error) {
    const errno = errnoOf(error);
    if (!errno) throw error;
    return fail({ code: 'disk', file, errno });
  }
}

/** The names in a folder; none if the folder is not there yet. */
export function namesIn(folder: string): string[] {
  return fs.existsSync(folder) ? fs.readdirSync(folder) : [];
}

/** For files whose staying behind does no harm. */
export function removeIfPossible(file: string): void {
  try {
    fs.unlinkSync(file);
  } catch {
    // Already gone, or in a read-only folder: a later start clears it.
  }
}

/** Returns the length in bytes. */
export function writeWhole(file: string, data: string | Uint8Array): number {
  const descriptor = fs.openSync(file, 'w');
  try {
    fs.writeFileSync(descriptor, data);
    fs.fsyncSync(descriptor);
    return Buffer.byteLength(data);
  } finally {
    fs.closeSync(descriptor);
  }
}

/** Puts a file's new content in a temporary file, and returns how many bytes that should now have. */
type Writer = (staged: string) => number;

/** Gives `file` all of its new content, or leaves it as it was. */
export function replaceFile(file: string, content: string | Uint8Array | Writer): void {
  const old = fs.statSync(file, { throwIfNoEntry: false });
  const target = old ? fs.realpathSync(file) : file;
  const folder = path.dirname(target);
  fs.mkdirSync(folder, { recursive: true });
  // Fails at once where conf would retry for a second.
  fs.accessSync(folder, fs.constants.W_OK);
  const staged = path.join(folder, STAGED_NAME);
  try {
    const length = typeof content === 'function' ? content(staged) : writeWhole(staged, content);
    if (fs.statSync(staged).size !== length) {
      throw Object.assign(new Error('short write'), { code: 'ENOSPC' });
    }
    if (old && old.mode !== fs.statSync(staged).mode) fs.chmodSync(staged, old.mode);
    fs.renameSync(staged, target);
  } catch (error) {
    removeIfPossible(staged);
    throw error;
  }
}

export function copyFile(from: string, to: string): void {
  replaceFile(to, fs.readFileSync(from));
}

/** The time now, or the first millisecond after it that is free: `20261225T054249123Z`, which sorts and is legal in any file name. */
export function freeStamp(isUsed: (stamp: string) => boolean): string {
  for (let time = Date.now(); ; time++) {
    const stamp = new Date(time).toISOString().replace(/[-:.]/g, '');
    if (!isUsed(stamp)) return stamp;
  }
}

/** Renames a file out of the way, keeping it beside where it was. */
export function setAside(file: string, why: 'damaged' | 'orphaned'): void {
  const prefix = `${file}.${why}-`;
  fs.renameSync(file, prefix + freeStamp((stamp) => fs.existsSync(prefix + stamp)));
}

/** Removes the temporary files of processes that were killed while writing. */
export function clearLeftovers(folder: DataFolder): void {
  for (const place of [folder.root, folder.saves, folder.trash, folder.companions]) {
    onDisk(place, () => {
      for (const name of namesIn(place)) {
        const owner = ANY_STAGED_NAME.exec(name)?.[1];
        if (owner && !isAlive(owner)) removeIfPossible(path.join(place, name));
      }
      return ok(null);
    });
  }
}
