import path from 'node:path';
import type { Listing } from '../../engines/players/listing.ts';
import { freeName, nameKey } from '../../engines/players/names.ts';
import type { PlayerProblem } from '../../engines/players/problems.ts';
import { newProfile, type Profile, saveOf } from '../../engines/players/profile.ts';
import { formatSave } from '../../engines/players/save-text.ts';
import { fail, ok, type Result } from '../../engines/result.ts';
import { askSystem } from '../system.ts';
import { gatherFiles } from './belongings.ts';
import { readPlayer, writeCompanions } from './companion-files.ts';
import type { DataFolder } from './data-folder.ts';
import { writeDocument } from './document-store.ts';
import { isSaveName, shortened, stemOf } from './file-names.ts';
import {
  copyFile,
  createFile,
  dateOfStamp,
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
import { type Label, labelAt } from './labels.ts';
import { lockPlayer, whileHolding, withSharedLock } from './locks.ts';
import { companionPath, EXTENSIONS, historyPath, removeCompanionAndHistory } from './places.ts';
import { onDisk } from './refusals.ts';
import { type Added, addPlayer, newPlayerFrom } from './roster.ts';
import { listingOf, matching } from './save-files.ts';
import { survey } from './survey.ts';
import { gamesIn, type Unclaimed, unclaimedIn } from './unclaimed.ts';

/** A save in the trash is `<its stem>.<stamp>.txt`, and its companion and history are that with their extensions added. */
const STAMP = /\.(\d{8}T\d{9}Z)\.txt$/;

function stampIn(file: string): string {
  return STAMP.exec(file)?.[1] ?? '';
}

function originalStem(file: string): string {
  return stemOf(file.replace(STAMP, '.txt'));
}

function listDeleted(folder: DataFolder): Listing[] {
  const files = namesIn(folder.trash).filter(isSaveName);
  const listings = files.map((file) => ({ ...listingOf(folder.trash, file), deleted: dateOfStamp(stampIn(file)) }));
  const named = listings.map((each) => (each.save.ok ? each : { ...each, name: originalStem(each.file) }));
  return named.sort((a, b) => stampIn(b.file).localeCompare(stampIn(a.file)));
}

/** It has a slash, so it is never the name of a file in the trash. */
function fileOfUnclaimed({ location }: Unclaimed): string {
  return `companions/${path.basename(location)}`;
}

export function isOfUnclaimed(file: string): boolean {
  return file.includes('/');
}

function listUnclaimed(folder: DataFolder): Listing[] {
  return unclaimedIn(survey(folder)).flatMap((each) => {
    const games = gamesIn(each);
    if (games === null) return [];
    return { file: fileOfUnclaimed(each), name: each.name, save: ok(saveOf(newProfile(each.name))), games };
  });
}

/** The deleted players, newest first, and then the companions and histories that belong to no save. */
export function listTrash(folder: DataFolder): Result<Listing[], PlayerProblem> {
  return onDisk(folder.trash, () => ok([...listDeleted(folder), ...listUnclaimed(folder)]));
}

/** A path in the trash that no save has. */
function freePathInTrash(folder: DataFolder, file: string): string {
  makeFolder(folder.trash);
  if (process.platform === 'win32') askSystem('attrib', ['+h', folder.trash]);
  const stamps = new Set(namesIn(folder.trash).map(stampIn));
  const stamped = (stamp: string): string => path.join(folder.trash, `${shortened(stemOf(file))}.${stamp}.txt`);
  return stamped(freeStamp((stamp) => stamps.has(stamp) || entryAt(stamped(stamp)) !== null));
}

/** Keeps a version of a player that their own files can't take. */
export function writeInTrash(folder: DataFolder, file: string, profile: Profile): void {
  const destination = freePathInTrash(folder, file);
  writeCompanions({ companion: `${destination}.json`, history: `${destination}.jsonl` }, profile);
  createFile(destination, formatSave(saveOf(profile)));
}

/** Puts a save in the trash with a copy of its companion and history. The caller holds the player's lock. */
export function putInTrash(folder: DataFolder, file: string, how: 'move' | 'copy'): void {
  const destination = freePathInTrash(folder, file);
  // Copied, not moved: a kill between the two steps must leave the `.txt` with its companion, wherever it is.
  for (const extension of EXTENSIONS) {
    const kept = companionPath(folder, file, extension);
    if (isFile(kept)) copyFile(kept, destination + extension);
  }
  const source = path.join(folder.saves, file);
  // A link would dangle in another folder, so what it points to is copied. Anything that is not a file is only renamed.
  const mustCopy = isFile(source) && (how === 'copy' || entryAt(source)?.isSymbolicLink());
  if (mustCopy) {
    copyFile(source, destination);
    if (how === 'move') remove(source);
  } else rename(source, destination);
}

export function deletePlayer(folder: DataFolder, file: string): Result<null, PlayerProblem> {
  return withSharedLock(folder, 'saves', () =>
    whileHolding(lockPlayer(folder, file), file, () => {
      const gathered = gatherFiles(folder, file);
      if (!gathered.ok) return gathered;
      putInTrash(folder, file, 'move');
      removeCompanionAndHistory(folder, file);
      return ok(null);
    }),
  );
}

/** A save that was edited during play may have gone to the trash with another player's companion. */
function isFor(label: Label, name: string): boolean {
  return nameKey(label.name ?? name) === nameKey(name);
}

/** `newName` is given if the player's own has been taken since. */
function restoreCompanions(folder: DataFolder, source: string, file: string, oldName: string, newName?: string): void {
  if (isFile(`${source}.jsonl`)) copyFile(`${source}.jsonl`, historyPath(folder, file));
  const companion = `${source}.json`;
  const label = labelAt(companion);
  if (newName && label && isFor(label, oldName))
    writeDocument(companionPath(folder, file), { ...label.content, name: newName }, companion);
  else if (isFile(companion)) copyFile(companion, companionPath(folder, file));
}

function restoreDeleted(folder: DataFolder, file: string): Result<Added, PlayerProblem> {
  const source = path.join(folder.trash, file);
  return addPlayer(folder, (taken) => {
    if (!namesIn(folder.trash).includes(file)) return fail({ kind: 'notInTrash', name: originalStem(file) });
    const { save } = listingOf(folder.trash, file);
    const oldName = save.ok ? save.value.name : originalStem(file);
    const name = freeName(oldName, taken);
    const renamed = save.ok && name !== oldName ? { ...save.value, name } : undefined;
    const write = (newFile: string): void => {
      restoreCompanions(folder, source, newFile, oldName, renamed?.name);
      const destination = path.join(folder.saves, newFile);
      if (renamed) {
        createFile(destination, formatSave(renamed), source);
        removeIfPossible(source);
      } else renameWithoutReplacing(source, destination);
      for (const extension of EXTENSIONS) removeIfPossible(source + extension);
    };
    const keptStem = name === oldName ? originalStem(file) : '';
    return ok({ name, stem: keptStem || name, write });
  });
}

/** The files stay where they are, in case their own save comes back. */
function restoreUnclaimed(folder: DataFolder, unclaimed: Unclaimed): Result<Added, PlayerProblem> {
  const stored = readPlayer(saveOf(newProfile(unclaimed.name)), unclaimed);
  if (!stored.ok) return stored;
  // The new player needs no notice about the file that they were made from.
  const told = [unclaimed.key()];
  return addPlayer(folder, (taken) =>
    ok(newPlayerFrom(folder, { ...stored.value.profile, name: freeName(unclaimed.name, taken) }, told)),
  );
}

/** `file` is as the trash lists it. */
export function restorePlayer(folder: DataFolder, file: string): Result<Added, PlayerProblem> {
  return onDisk(file, () => {
    const listed = isOfUnclaimed(file) ? unclaimedIn(survey(folder)) : [];
    const unclaimed = listed.find((each) => fileOfUnclaimed(each) === file);
    return unclaimed ? restoreUnclaimed(folder, unclaimed) : restoreDeleted(folder, file);
  });
}

/** A deleted player comes before any file that belongs to no save. */
export function findNewestInTrash(folder: DataFolder, name: string): Result<Listing, PlayerProblem> {
  return onDisk(folder.trash, () => {
    const [deleted] = matching(listDeleted(folder), name, ({ file }) => `${originalStem(file)}.txt`);
    const found = deleted ?? matching(listUnclaimed(folder), name, ({ file }) => path.basename(file))[0];
    return found ? ok(found) : fail({ kind: 'notInTrash', name });
  });
}
