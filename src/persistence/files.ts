import fs from 'node:fs';
import path from 'node:path';
import { isOneOf } from '../../engines/lists.ts';
import { ok } from '../../engines/result.ts';
import type { DataFolder } from './data-folder.ts';
import { bytesOfPath, nameOfBytes } from './file-names.ts';
import { isAlive, OWNER_PATTERN, SELF } from './processes.ts';
import { onDisk, refusalIn } from './refusals.ts';

const STAGED_NAME = `.trigal-${SELF}.tmp`;
const ANY_STAGED_NAME = new RegExp(String.raw`^\.trigal-(${OWNER_PATTERN})\.tmp`);

const HELD_TRIES = 20;
const HELD_PAUSE_MS = 25;

/** Blocks the thread: a save must be over before anything else happens. */
export function pause(ms: number): void {
  Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, ms);
}

/** `lstat`, or `null` if nothing has that name. Any other error throws. */
export function entryAt(location: string): fs.Stats | null {
  try {
    return fs.lstatSync(bytesOfPath(location));
  } catch (error) {
    if (refusalIn(error) === 'ENOENT' || refusalIn(error) === 'ENOTDIR') return null;
    throw error;
  }
}

/** Whether it is an ordinary file, or a link to one. Reading anything else may wait for ever. */
export function isFile(location: string): boolean {
  const bytes = bytesOfPath(location);
  return fs.existsSync(bytes) && fs.statSync(bytes).isFile();
}

/** The names in a folder; none if the folder is not there yet. */
export function namesIn(folder: string): string[] {
  return entryAt(folder) ? fs.readdirSync(folder, 'buffer').map(nameOfBytes) : [];
}

/**
 * Retries a rename or a removal on Windows, where a virus scanner or an indexer holds a new file open for a moment.
 * Windows reports that with the same error as a lack of permission.
 */
function retryWhileHeld(files: readonly string[], change: () => void): void {
  for (let left = HELD_TRIES; left > 0; left--) {
    try {
      change();
      return;
    } catch (error) {
      if (process.platform !== 'win32' || !isOneOf(['EPERM', 'EACCES', 'EBUSY'], refusalIn(error))) throw error;
    }
    pause(HELD_PAUSE_MS);
  }
  // Opening the files throws if the real cause is a lack of permission.
  for (const file of files.filter(isFile)) fs.closeSync(fs.openSync(bytesOfPath(file), 'r+'));
  throw Object.assign(new Error('held open'), { code: 'EBUSY' });
}

/**
 * A new name survives a power cut only once its folder is flushed. Node can't ask that of Windows, so there a power cut
 * may undo the last renames.
 */
function flushFolderOf(file: string): void {
  if (process.platform === 'win32') return;
  const descriptor = fs.openSync(bytesOfPath(path.dirname(file)), 'r');
  try {
    fs.fsyncSync(descriptor);
  } catch (error) {
    // Some network disks can't flush a folder.
    if (!isOneOf(['EINVAL', 'ENOTSUP'], refusalIn(error))) throw error;
  } finally {
    fs.closeSync(descriptor);
  }
}

/** Makes a folder and its missing parents, private as the XDG specification asks. */
export function makeFolder(folder: string): void {
  const first = fs.mkdirSync(folder, { recursive: true, mode: 0o700 });
  for (let made = folder; first && made.length >= first.length; made = path.dirname(made)) flushFolderOf(made);
}

export function rename(from: string, to: string): void {
  retryWhileHeld([from, to], () => fs.renameSync(bytesOfPath(from), bytesOfPath(to)));
  flushFolderOf(to);
}

export function remove(file: string): void {
  retryWhileHeld([file], () => fs.unlinkSync(bytesOfPath(file)));
}

/** Makes a hard link, and returns whether that worked. FAT and many network disks have no hard links. */
function link(from: string, to: string): boolean {
  try {
    fs.linkSync(bytesOfPath(from), bytesOfPath(to));
    return true;
  } catch {
    return false;
  }
}

/** As `rename`, but the system refuses with `EEXIST` if a file is at `to`. */
export function renameWithoutReplacing(from: string, to: string): void {
  // Renaming a folder never replaces a file, so it needs no precaution.
  if (entryAt(from)?.isDirectory()) {
    rename(from, to);
    return;
  }
  // A hard link is atomic. Where there are none, the name is claimed with an empty file, which a kill may leave behind.
  const linked = link(from, to);
  if (!linked) fs.closeSync(fs.openSync(bytesOfPath(to), 'wx'));
  try {
    if (linked) {
      flushFolderOf(to);
      remove(from);
    } else rename(from, to);
  } catch (error) {
    removeIfPossible(to);
    throw error;
  }
}

/** Removes a file, ignoring any failure. For files that do no harm if they stay. */
export function removeIfPossible(file: string): void {
  try {
    fs.unlinkSync(bytesOfPath(file));
  } catch {
    // Already gone, or in a read-only folder: a later start clears it.
  }
}

export function flush(file: string): void {
  const descriptor = fs.openSync(file, 'r+');
  try {
    fs.fsyncSync(descriptor);
  } finally {
    fs.closeSync(descriptor);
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

type NewContent = string | Uint8Array | Writer;

/**
 * Writes `content` to a temporary file beside `file`, with the permissions of `permissionsFrom` if that exists, and has
 * `place` give it its name once it is whole.
 */
function writeStaged(
  file: string,
  content: NewContent,
  permissionsFrom: string,
  place: (staged: string) => void,
): void {
  const folder = path.dirname(file);
  makeFolder(folder);
  // Fails at once where conf would retry for a second.
  fs.accessSync(folder, fs.constants.W_OK);
  const staged = path.join(folder, STAGED_NAME);
  // A temporary file left from earlier may be a hard link to a save, so it must not be written through.
  if (entryAt(staged)) remove(staged);
  try {
    const length = typeof content === 'function' ? content(staged) : writeWhole(staged, content);
    const { size, mode } = fs.statSync(staged);
    if (size !== length) throw Object.assign(new Error('short write'), { code: 'ENOSPC' });
    const wanted = isFile(permissionsFrom) ? fs.statSync(bytesOfPath(permissionsFrom)).mode : mode;
    if (wanted !== mode) fs.chmodSync(staged, wanted);
    place(staged);
  } catch (error) {
    removeIfPossible(staged);
    throw error;
  }
}

/** The system lets a rename replace a read-only file, and lets root write to one. Its owner meant neither. */
function refuseIfReadOnly(file: string): void {
  const isReadOnly = isFile(file) && (fs.statSync(bytesOfPath(file)).mode & fs.constants.S_IWUSR) === 0;
  if (isReadOnly) throw Object.assign(new Error('read-only file'), { code: 'EREADONLY' });
}

/** Gives `file` all of its new content, or leaves it as it was. */
export function replaceFile(file: string, content: NewContent, permissionsFrom = file): void {
  refuseIfReadOnly(file);
  // A symbolic link is written through. If its target is missing this throws, and the link is kept.
  const target = entryAt(file)?.isSymbolicLink()
    ? nameOfBytes(fs.realpathSync.native(bytesOfPath(file), 'buffer'))
    : file;
  writeStaged(target, content, permissionsFrom, (staged) => rename(staged, target));
}

/** Throws `EEXIST` if the name is taken. */
export function createFile(file: string, content: string, permissionsFrom = file): void {
  writeStaged(file, content, permissionsFrom, (staged) => renameWithoutReplacing(staged, file));
}

export function copyFile(from: string, to: string): void {
  replaceFile(to, fs.readFileSync(bytesOfPath(from)), from);
}

/** The time now, or the first millisecond after it that is free: `20261225T054249123Z`, which sorts and is legal in any file name. */
export function freeStamp(isUsed: (stamp: string) => boolean): string {
  for (let time = Date.now(); ; time++) {
    const stamp = new Date(time).toISOString().replace(/[-:.]/g, '');
    if (!isUsed(stamp)) return stamp;
  }
}

/** `undefined` if the text is no stamp. */
export function dateOfStamp(stamp: string): Date | undefined {
  const date = new Date(stamp.replace(/(.{4})(..)(.{5})(..)(..)/, '$1-$2-$3:$4:$5.'));
  return Number.isNaN(date.getTime()) ? undefined : date;
}

/** A free name beside a file, for setting it or a copy of it aside. */
export function asidePath(file: string, why: 'damaged' | 'orphaned'): string {
  const prefix = `${file}.${why}-`;
  return prefix + freeStamp((stamp) => entryAt(prefix + stamp) !== null);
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
