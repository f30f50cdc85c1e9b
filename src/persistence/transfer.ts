/** A whole player as one document, to take to another device. Its parts are the three files, each with its own version. */

import path from 'node:path';
import * as v from 'valibot';
import { isTaken } from '../../engines/players/names.ts';
import type { LostPart, PlayerProblem, StorageNotice } from '../../engines/players/problems.ts';
import { type Profile, saveOf } from '../../engines/players/profile.ts';
import { formatSave, parseSave, type Save } from '../../engines/players/save-text.ts';
import { fail, ok, type Result } from '../../engines/result.ts';
import { playerFrom, profileFrom, type StoredPlayer, storedCompanion } from './companion.ts';
import type { DataFolder } from './data-folder.ts';
import { decodeText } from './decode-text.ts';
import { type Content, type DocumentFormat, documentFrom, parseJson, versionAfter } from './documents.ts';
import { stemOf } from './file-names.ts';
import { createFile } from './files.ts';
import { findWhole, gatherWhole } from './found-player.ts';
import { historyFrom, storedGame } from './history-file.ts';
import { lockPlayer, whileHolding } from './locks.ts';
import { onDisk } from './refusals.ts';
import { type Added, addPlayer, newPlayerFrom } from './roster.ts';
import { MAX_SAVE_BYTES, readInto, saveIn } from './save-files.ts';
import { survey } from './survey.ts';

/** Several times the largest player, also pretty-printed and in UTF-16. */
const MAX_EXPORT_BYTES = 8 * 1024 * 1024;
const KIND = 'trigal player';

const FORMAT: DocumentFormat<{
  readonly save: string;
  readonly companion: unknown;
  readonly history: readonly unknown[];
}> = {
  migrations: [],
  schema: v.object({ kind: v.literal(KIND), save: v.string(), companion: v.unknown(), history: v.array(v.unknown()) }),
};

function lostIn({ lost, gamesBehind }: StoredPlayer): readonly LostPart[] {
  return gamesBehind > 0 ? [...lost, 'someHistory'] : lost;
}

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
  const { name: _, ...companion } = storedCompanion(profile);
  const document = {
    kind: KIND,
    version: versionAfter(FORMAT.migrations),
    save: formatSave(save),
    companion,
    history: profile.history.map(storedGame),
  };
  return ok({ document, lost: lostIn(found.value), notices });
}

function playerIn(text: string, file: string): Result<Profile, PlayerProblem> {
  const json = parseJson(text);
  if (json === undefined) return fail({ kind: 'notJson', file });
  if (!v.is(v.object({ kind: v.literal(KIND) }), json)) return fail({ kind: 'notAnExport', file });
  const document = documentFrom(json, FORMAT);
  if (document.state !== 'read') return fail({ kind: document.state === 'newer' ? 'newer' : 'notAnExport', file });
  const save = parseSave(document.value.save);
  if (!save.ok) return fail({ kind: 'damaged', file: `${file} ("save")`, error: save.error });
  const { companion, history } = document.value;
  const names = { companion: file, history: file };
  const stored = playerFrom(save.value, (format) => documentFrom(companion, format), historyFrom(history), names);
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
