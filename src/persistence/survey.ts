/** Reads every save and companion, to apply the rules on whose each one is. It changes nothing. */

import path from 'node:path';
import type { Listing } from '../../engines/players/listing.ts';
import { nameKey } from '../../engines/players/names.ts';
import { type SaveLabel, type Shares, shareOut } from '../../engines/players/ownership.ts';
import type { Save } from '../../engines/players/save-text.ts';
import { ok } from '../../engines/result.ts';
import { fingerprintOf } from './companion-format.ts';
import type { DataFolder } from './data-folder.ts';
import { isSaveName, shortened } from './file-names.ts';
import { entryAt, isFile, namesIn } from './files.ts';
import { historyOf, type Label, labelAt } from './labels.ts';
import { companionPath, EXTENSIONS, historyPath } from './places.ts';
import { onDisk } from './refusals.ts';
import { listingOf } from './save-files.ts';

export interface Survey extends Shares<Label> {
  readonly players: readonly Listing[];
  /** The files that are neither a companion, nor in use as a history. Some may be histories. */
  readonly others: readonly string[];
}

/** Temporary files, macOS's metadata, and the originals of files whose sound parts are in use. */
const NOBODYS = /^\.trigal-|^\._|\.damaged-\d{8}T\d{9}Z$/;

/** A folder that can't be listed has nothing to offer. */
function namesIfAny(directory: string): string[] {
  const names = onDisk(directory, () => ok(namesIn(directory)));
  return names.ok ? names.value : [];
}

function filesAmongCompanions({ companions }: DataFolder): string[] {
  return namesIfAny(companions)
    .filter((name) => !NOBODYS.test(name))
    .sort()
    .map((name) => path.join(companions, name));
}

function placeOf(folder: DataFolder, file: string): string[] {
  return EXTENSIONS.map((extension) => companionPath(folder, file, extension));
}

/** Whether any file in `companions/` is in no save's place. It reads only names. */
export function hasStrays(folder: DataFolder): boolean {
  const inPlace = new Set(namesIfAny(folder.saves).flatMap((file) => placeOf(folder, file)));
  return filesAmongCompanions(folder).some((location) => !inPlace.has(location));
}

export function labelOfSave(file: string, save: Save): SaveLabel {
  return { file: shortened(file), name: save.name, numbers: fingerprintOf(save) };
}

/** The label of the companion in a save's place. */
export function labelInPlace(folder: DataFolder, file: string): Label | null {
  const label = labelAt(companionPath(folder, file));
  return label && { ...label, namedAfter: shortened(file), isInPlace: true };
}

/** A disk that ignores case lists a file under one spelling, and opens it under any. */
function without(listed: readonly string[], taken: readonly string[]): string[] {
  const left = new Set(listed);
  const respelt = new Set<string>();
  for (const location of taken) {
    const wasListed = left.delete(location);
    if (!wasListed && isFile(location)) respelt.add(nameKey(location));
  }
  return [...left].filter((location) => !respelt.has(nameKey(location)));
}

function latestFirst(labels: readonly Label[]): Label[] {
  const timed = labels.map((label) => ({ label, time: entryAt(label.location)?.mtimeMs ?? 0 }));
  return timed.sort((a, b) => b.time - a.time).map(({ label }) => label);
}

/** A save or a companion that can't be read is left out with its partner, so that the two stay together. */
function labelsInPlace(folder: DataFolder, players: readonly Listing[]): { saves: SaveLabel[]; labels: Label[] } {
  const saves: SaveLabel[] = [];
  const labels: Label[] = [];
  for (const { file, save } of players) {
    if (!save.ok) continue;
    const label = labelInPlace(folder, file);
    const isCompanionUnreadable = !label && entryAt(companionPath(folder, file));
    if (isCompanionUnreadable) continue;
    saves.push(labelOfSave(file, save.value));
    if (label) labels.push(label);
  }
  return { saves, labels };
}

export function survey(folder: DataFolder): Survey {
  const listed = filesAmongCompanions(folder);
  const files = listed.length > 0 ? namesIfAny(folder.saves).filter(isSaveName) : [];
  const players = files.map((file) => listingOf(folder.saves, file));
  const { saves, labels } = labelsInPlace(folder, players);

  const places = files.flatMap((file) => placeOf(folder, file));
  const strays = without(listed, places);
  const unlabelled: string[] = [];
  for (const location of strays) {
    const label = labelAt(location, strays);
    if (label) labels.push(label);
    else unlabelled.push(location);
  }
  const shares = shareOut(saves, latestFirst(labels));
  // A save that gets a companion from elsewhere gets that one's history too, and not one that is left in its place.
  const isProvided = (file: string): boolean => shares.claims.has(shortened(file));
  const displaced = files.filter(isProvided).map((file) => historyPath(folder, file));
  const paired = new Set(labels.map(historyOf));
  const others = [...unlabelled, ...displaced.filter(isFile)].filter((location) => !paired.has(location));
  return { ...shares, players, others };
}

/** Surveys the folder only when first asked. */
export function surveyOnce(folder: DataFolder): () => Survey {
  let surveyed: Survey | undefined;
  return () => {
    surveyed ??= survey(folder);
    return surveyed;
  };
}
