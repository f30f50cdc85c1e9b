import path from 'node:path';
import type { Listing } from '../../engines/players/listing.ts';
import { freeName } from '../../engines/players/names.ts';
import type { PlayerProblem } from '../../engines/players/problems.ts';
import { type Profile, saveOf } from '../../engines/players/profile.ts';
import { formatSave } from '../../engines/players/save-text.ts';
import { fail, ok, type Result } from '../../engines/result.ts';
import { askSystem } from '../system.ts';
import { companionPath, EXTENSIONS, gatherBelongings, relabel, removeCompanions } from './belongings.ts';
import { writeCompanions } from './companion.ts';
import type { DataFolder } from './data-folder.ts';
import { isSaveName, shortened, stemOf } from './file-names.ts';
import {
  copyFile,
  createFile,
  entryAt,
  freeStamp,
  isFile,
  makeFolder,
  namesIn,
  remove,
  removeIfPossible,
  rename,
  renameWithoutReplacing,
} from './files.ts';
import { lockPlayer, whileHolding, withSharedLock } from './locks.ts';
import { onDisk } from './refusals.ts';
import { type Added, addPlayer } from './roster.ts';
import { listingOf, matching } from './save-files.ts';

/** A save in the trash is `<its stem>.<stamp>.txt`, and its companion and history are that with their extensions added. */
const STAMP = /\.(\d{8}T\d{9}Z)\.txt$/;

function stampIn(file: string): string {
  return STAMP.exec(file)?.[1] ?? '';
}

function dateIn(file: string): Date | undefined {
  const date = new Date(stampIn(file).replace(/(.{4})(..)(.{5})(..)(..)/, '$1-$2-$3:$4:$5.'));
  return Number.isNaN(date.getTime()) ? undefined : date;
}

function originalStem(file: string): string {
  return stemOf(file.replace(STAMP, '.txt'));
}

/** The newest first. */
export function listTrash(folder: DataFolder): Result<Listing[], PlayerProblem> {
  return onDisk(folder.trash, () => {
    const files = namesIn(folder.trash).filter(isSaveName);
    const listings = files.map((file) => ({ ...listingOf(folder.trash, file), deleted: dateIn(file) }));
    const named = listings.map((each) => (each.save.ok ? each : { ...each, name: originalStem(each.file) }));
    return ok(named.sort((a, b) => stampIn(b.file).localeCompare(stampIn(a.file))));
  });
}

/** A path in the trash that no save has. */
function placeInTrash(folder: DataFolder, file: string): string {
  makeFolder(folder.trash);
  if (process.platform === 'win32') askSystem('attrib', ['+h', folder.trash]);
  const stamps = new Set(namesIn(folder.trash).map(stampIn));
  const stamped = (stamp: string): string => path.join(folder.trash, `${shortened(stemOf(file))}.${stamp}.txt`);
  return stamped(freeStamp((stamp) => stamps.has(stamp) || entryAt(stamped(stamp)) !== null));
}

/** Keeps a version of a player that their own files can't take. */
export function writeInTrash(folder: DataFolder, file: string, profile: Profile): void {
  const destination = placeInTrash(folder, file);
  writeCompanions(`${destination}.json`, profile);
  createFile(destination, formatSave(saveOf(profile)));
}

/** Puts a save in the trash with a copy of its companion and history. The caller holds the player's lock. */
export function putInTrash(folder: DataFolder, file: string, how: 'move' | 'copy'): void {
  const destination = placeInTrash(folder, file);
  // Copied, not moved: a kill between the two steps must leave the `.txt` with its companion, wherever it is.
  for (const extension of EXTENSIONS) {
    const kept = companionPath(folder, file, extension);
    if (isFile(kept)) copyFile(kept, destination + extension);
  }
  const source = path.join(folder.saves, file);
  // A link would dangle in another folder, so what it points to is copied. What can't be read is moved as it is.
  if (isFile(source) && (how === 'copy' || entryAt(source)?.isSymbolicLink())) {
    copyFile(source, destination);
    if (how === 'move') remove(source);
  } else rename(source, destination);
}

export function deletePlayer(folder: DataFolder, file: string): Result<null, PlayerProblem> {
  return withSharedLock(folder, 'saves', () =>
    whileHolding(lockPlayer(folder, file), file, () => {
      const { save } = listingOf(folder.saves, file);
      const gathered = save.ok ? gatherBelongings(folder, file, save.value) : ok(null);
      if (!gathered.ok) return gathered;
      putInTrash(folder, file, 'move');
      removeCompanions(folder, file);
      return ok(null);
    }),
  );
}

export function restorePlayer(folder: DataFolder, file: string): Result<Added, PlayerProblem> {
  const source = path.join(folder.trash, file);
  return addPlayer(folder, (taken) => {
    if (!namesIn(folder.trash).includes(file)) return fail({ kind: 'notInTrash', name: originalStem(file) });
    const { save } = listingOf(folder.trash, file);
    const oldName = save.ok ? save.value.name : originalStem(file);
    const name = freeName(oldName, taken);
    const write = (restored: string): void => {
      const saveLocation = path.join(folder.saves, restored);
      const renamed = save.ok && name !== oldName;
      for (const extension of EXTENSIONS)
        if (isFile(source + extension)) copyFile(source + extension, companionPath(folder, restored, extension));
      if (renamed) {
        relabel(companionPath(folder, restored), save.value, name);
        createFile(saveLocation, formatSave({ ...save.value, name }), source);
        removeIfPossible(source);
      } else renameWithoutReplacing(source, saveLocation);
      for (const extension of EXTENSIONS) removeIfPossible(source + extension);
    };
    return ok({ name, stem: name === oldName ? originalStem(file) || name : name, write });
  });
}

export function findNewestInTrash(folder: DataFolder, name: string): Result<Listing, PlayerProblem> {
  const trash = listTrash(folder);
  if (!trash.ok) return trash;
  const [newest] = matching(trash.value, name, ({ file }) => `${originalStem(file)}.txt`);
  return newest ? ok(newest) : fail({ kind: 'notInTrash', name });
}
