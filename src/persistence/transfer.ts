/** Exporting a player from the data folder, and importing one into it. */

import path from 'node:path';
import { isTaken } from '../../engines/players/names.ts';
import type { LostPart, PlayerProblem, StorageNotice } from '../../engines/players/problems.ts';
import { type Profile, saveOf } from '../../engines/players/profile.ts';
import { formatSave, type Save } from '../../engines/players/save-text.ts';
import { fail, ok, type Result } from '../../engines/result.ts';
import { profileFrom } from './companion.ts';
import type { DataFolder } from './data-folder.ts';
import { decodeText } from './decode-text.ts';
import type { Content } from './documents.ts';
import { exportOf, lostIn, readExport } from './export-format.ts';
import { stemOf } from './file-names.ts';
import { createFile } from './files.ts';
import { findWhole, gatherWhole } from './found-player.ts';
import { lockPlayer, whileHolding } from './locks.ts';
import { onDisk } from './refusals.ts';
import { type Added, addPlayer, newPlayerFrom } from './roster.ts';
import { MAX_SAVE_BYTES, readInto, saveIn } from './save-files.ts';
import { survey } from './survey.ts';

/** Several times the largest player, also pretty-printed and in UTF-16. */
const MAX_EXPORT_BYTES = 8 * 1024 * 1024;

interface Export {
  readonly document: Content;
  /** The damaged parts, which are left out. */
  readonly lost: readonly LostPart[];
  /** On whose data it is. The player gets them again when they are next opened. */
  readonly notices: readonly StorageNotice[];
}

export function exportPlayer(folder: DataFolder, file: string): Result<Export, PlayerProblem> {
  const lock = lockPlayer(folder, file);
  // A player who is open elsewhere can still be read.
  const found = lock.ok ? whileHolding(lock, file, () => gatherWhole(folder, file)) : findWhole(folder, file);
  if (!found.ok) return found;
  const { save, profile, notices } = found.value;
  return ok({ document: exportOf(profile, save), lost: lostIn(found.value), notices });
}

/** An import is whole, or it is refused. */
function playerIn(text: string, file: string): Result<Profile, PlayerProblem> {
  const stored = readExport(text, file);
  if (!stored.ok) return stored;
  const parts = lostIn(stored.value);
  return parts.length > 0 ? fail({ kind: 'damagedExport', file, parts }) : ok(stored.value.profile);
}

/** Reads a file to import: a three-line save, or a whole exported player. */
export function readImport(file: string): Result<{ readonly save: Save; readonly profile?: Profile }, PlayerProblem> {
  return onDisk(file, () => {
    // Reading goes past the size of a save only if the file starts like JSON.
    const isTooLarge = (start: Buffer): boolean =>
      start.length > MAX_SAVE_BYTES && !start.subarray(0, 64).includes('{');
    const bytes = readInto(Buffer.allocUnsafe(MAX_EXPORT_BYTES + 1), file, isTooLarge);
    if (bytes.length > MAX_EXPORT_BYTES) return fail({ kind: 'tooLargeToImport', file });
    const save = saveIn(bytes, file);
    // The file is tried as a save first, since a player's name may start with a brace too.
    if (save.ok) return ok({ save: save.value });
    const text = decodeText(bytes);
    const startsLikeJson = /^\s*\{\s*("|$)/.test(text);
    if (!startsLikeJson) return save;
    const profile = playerIn(text, file);
    return profile.ok ? ok({ save: saveOf(profile.value), profile: profile.value }) : profile;
  });
}

function hasLeftCompanion(folder: DataFolder, name: string): boolean {
  const { unclaimed, nameOn } = survey(folder);
  const names = unclaimed.flatMap((label) => nameOn(label) ?? stemOf(label.namedAfter));
  return isTaken(name, names);
}

/**
 * Imports all of the player or nothing: the `.txt`, which makes the player exist, is written last. A bare save starts
 * with nothing, unless a companion that is no save's has its name.
 */
export function importPlayer(folder: DataFolder, save: Save, profile?: Profile): Result<Added, PlayerProblem> {
  const write = (file: string): void => createFile(path.join(folder.saves, file), formatSave(save));
  return onDisk(folder.companions, () => {
    const player =
      !profile && hasLeftCompanion(folder, save.name)
        ? { name: save.name, write }
        : newPlayerFrom(folder, profile ?? profileFrom(save));
    const refusal = fail({ kind: 'badName', name: save.name, cause: 'taken' });
    return addPlayer(folder, (taken) => (isTaken(save.name, taken) ? refusal : ok(player)));
  });
}
