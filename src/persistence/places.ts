/** A save's *place* is the two names in `companions/` that come from its file's. This moves files in and out of places. */

import path from 'node:path';
import type { DataFolder } from './data-folder.ts';
import { writeDocument } from './document-store.ts';
import type { Content } from './documents.ts';
import { shortened } from './file-names.ts';
import { asidePath, copyFile, entryAt, isFile, removeIfPossible, rename } from './files.ts';
import { historyOf, keyOf, type Label, labelAt, waitingRoomOf } from './labels.ts';

/** What the companion and the history add to their save's name, in `companions/` and in the trash. */
export const EXTENSIONS = ['.json', '.jsonl'] as const;

export function companionPath(
  folder: DataFolder,
  file: string,
  extension: (typeof EXTENSIONS)[number] = '.json',
): string {
  return path.join(folder.companions, shortened(file) + extension);
}

export function historyPath(folder: DataFolder, file: string): string {
  return companionPath(folder, file, '.jsonl');
}

/** Leaves what can't be removed. */
export function removeCompanionAndHistory(folder: DataFolder, file: string): void {
  for (const extension of EXTENSIONS) removeIfPossible(companionPath(folder, file, extension));
}

function setAside(location: string): void {
  if (entryAt(location)) rename(location, asidePath(location, 'orphaned'));
}

function moveWithoutLoss(from: string, to: string): void {
  if (from === to) return;
  setAside(to);
  rename(from, to);
}

/** Leaves its history in the waiting room. */
function moveCompanion(label: Label, to: string): void {
  const history = historyOf(label);
  if (history) moveWithoutLoss(history, waitingRoomOf(label));
  moveWithoutLoss(label.location, to);
}

/** Empties a save's place. What was there waits for its own save to come back. */
export function clearPlace(folder: DataFolder, file: string): void {
  const label = labelAt(companionPath(folder, file));
  if (label) moveCompanion(label, label.location.replace(/json$/, `orphaned-${keyOf(label)}.json`));
  for (const extension of EXTENSIONS) setAside(companionPath(folder, file, extension));
}

/** The last step of a move, which a kill may have left undone. */
export function fetchHistory(folder: DataFolder, label: Label, file: string): void {
  const waitingRoom = waitingRoomOf(label);
  if (entryAt(waitingRoom)) moveWithoutLoss(waitingRoom, historyPath(folder, file));
}

export function moveInto(folder: DataFolder, label: Label, file: string): void {
  clearPlace(folder, file);
  moveCompanion(label, companionPath(folder, file));
  fetchHistory(folder, label, file);
}

/** The companion comes last, so a copy that was cut short is made again. */
export function copyInto(folder: DataFolder, label: Label, file: string, changes: Content): void {
  clearPlace(folder, file);
  const history = historyOf(label);
  if (history && isFile(history)) copyFile(history, historyPath(folder, file));
  writeDocument(companionPath(folder, file), { ...label.content, ...changes });
}

/** Moves what is in one save's place to another's. */
export function changePlace(folder: DataFolder, from: string, to: string): void {
  const label = labelAt(companionPath(folder, from));
  if (label) {
    moveInto(folder, label, to);
    return;
  }
  for (const extension of EXTENSIONS) {
    const left = companionPath(folder, from, extension);
    if (entryAt(left)) moveWithoutLoss(left, companionPath(folder, to, extension));
  }
}
