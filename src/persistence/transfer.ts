/** A whole player as one document, to take to another device. Its parts are the three files, each with its own version. */

import path from 'node:path';
import * as v from 'valibot';
import { lastNumber } from '../../engines/history/history.ts';
import { isTaken } from '../../engines/players/names.ts';
import type { LostPart, PlayerProblem } from '../../engines/players/problems.ts';
import { type Profile, saveOf } from '../../engines/players/profile.ts';
import { formatSave, parseSave, type Save } from '../../engines/players/save-text.ts';
import { fail, ok, type Result } from '../../engines/result.ts';
import { companionPath, historyPath, playerFrom, readPlayer, removeCompanions, storedCompanion } from './companion.ts';
import type { DataFolder } from './data-folder.ts';
import { decodeText } from './decode-text.ts';
import {
  type Content,
  type DocumentFormat,
  documentFrom,
  parseJson,
  versionAfter,
  writeDocument,
} from './documents.ts';
import { createFile } from './files.ts';
import { historyFrom, storedGame, writeHistory } from './history-file.ts';
import { onDisk } from './refusals.ts';
import { type Added, addPlayer } from './roster.ts';
import { MAX_SAVE_BYTES, readInto, saveIn } from './save-files.ts';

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

/** A player as an export document. Damaged parts are left out, and named in `lost`. */
export function exportPlayer(
  folder: DataFolder,
  file: string,
  save: Save,
): Result<{ readonly document: Content; readonly lost: readonly LostPart[] }, PlayerProblem> {
  const { profile, states, lost } = readPlayer(folder, file, save);
  for (const [state, location] of [
    [states.companion, companionPath(folder, file)],
    [states.history, historyPath(folder, file)],
  ]) {
    if (state === 'newer') return fail({ kind: 'newer', file: location });
    if (state === 'unreadable') return fail({ kind: 'unreadable', file: location });
  }
  const document = {
    kind: KIND,
    version: versionAfter(FORMAT.migrations),
    save: formatSave(save),
    companion: storedCompanion(profile, profile),
    history: profile.history.map(storedGame),
  };
  return ok({ document, lost });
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
  const { profile, states, lost } = playerFrom(
    save.value,
    (format) => documentFrom(companion, format),
    historyFrom(history),
  );
  if (Object.values(states).includes('newer')) return fail({ kind: 'newer', file });
  return lost.length > 0 ? fail({ kind: 'damagedExport', file, parts: lost }) : ok(profile);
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
    const text = save.ok ? null : decodeText(bytes);
    if (!text || !/^\s*\{\s*("|$)/.test(text)) return save.ok ? ok({ save: save.value }) : save;
    const profile = playerIn(text, file);
    return profile.ok ? ok({ save: saveOf(profile.value), profile: profile.value }) : profile;
  });
}

/** Imports all of the player or nothing: the `.txt`, which makes the player exist, is written last. */
export function importPlayer(folder: DataFolder, save: Save, profile?: Profile): Result<Added, PlayerProblem> {
  const write = (file: string): void => {
    try {
      if (profile) {
        writeHistory(historyPath(folder, file), profile.history, lastNumber(profile.history));
        writeDocument(companionPath(folder, file), storedCompanion(profile, profile));
      }
      createFile(path.join(folder.saves, file), formatSave(save));
    } catch (error) {
      removeCompanions(folder, file);
      throw error;
    }
  };
  return addPlayer(folder, (taken) =>
    isTaken(save.name, taken)
      ? fail({ kind: 'badName', name: save.name, cause: 'taken' })
      : ok({ name: save.name, write }),
  );
}
