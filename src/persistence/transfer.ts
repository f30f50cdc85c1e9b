/** A whole player as one document, to take to another device. Its parts are the three files, each with its own version. */

import path from 'node:path';
import * as v from 'valibot';
import { isTaken } from '../../engines/players/names.ts';
import type { LostPart, PlayerProblem } from '../../engines/players/problems.ts';
import { type Profile, saveOf } from '../../engines/players/profile.ts';
import { formatSave, parseSave, type Save } from '../../engines/players/save-text.ts';
import { fail, ok, type Result } from '../../engines/result.ts';
import { belongingsIn } from './belongings.ts';
import { playerFrom, readPlayer, type StoredPlayer, storedCompanion } from './companion.ts';
import type { DataFolder } from './data-folder.ts';
import { decodeText } from './decode-text.ts';
import { type Content, type DocumentFormat, documentFrom, parseJson, versionAfter } from './documents.ts';
import { createFile } from './files.ts';
import { historyFrom, storedGame } from './history-file.ts';
import { OpenPlayer } from './open-player.ts';
import { onDisk } from './refusals.ts';
import { type Added, addPlayer, newPlayerFrom } from './roster.ts';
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

function lostIn({ lost, gamesBehind }: StoredPlayer): readonly LostPart[] {
  return gamesBehind > 0 ? [...lost, 'someHistory'] : lost;
}

/** A player as an export document. Damaged parts are left out, and named in `lost`. */
export function exportPlayer(
  folder: DataFolder,
  file: string,
  save: Save,
): Result<{ readonly document: Content; readonly lost: readonly LostPart[] }, PlayerProblem> {
  // Opening the player makes the companion follow a save that was renamed or edited.
  const opened = belongingsIn(folder)(file, save).areSettled ? null : OpenPlayer.open(folder, file);
  if (opened?.ok) opened.value.player.close();
  const stored = readPlayer(save, belongingsIn(folder)(file, save));
  if (!stored.ok) return stored;
  const { profile } = stored.value;
  const { name: _, ...companion } = storedCompanion(profile);
  const document = {
    kind: KIND,
    version: versionAfter(FORMAT.migrations),
    save: formatSave(save),
    companion,
    history: profile.history.map(storedGame),
  };
  const damage = opened?.ok ? opened.value.notices.find((notice) => notice.kind === 'lost') : undefined;
  return ok({ document, lost: damage?.parts ?? lostIn(stored.value) });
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
    const text = save.ok ? null : decodeText(bytes);
    if (!text || !/^\s*\{\s*("|$)/.test(text)) return save.ok ? ok({ save: save.value }) : save;
    const profile = playerIn(text, file);
    return profile.ok ? ok({ save: saveOf(profile.value), profile: profile.value }) : profile;
  });
}

/** Imports all of the player or nothing: the `.txt`, which makes the player exist, is written last. */
export function importPlayer(folder: DataFolder, save: Save, profile?: Profile): Result<Added, PlayerProblem> {
  const write = (file: string): void => createFile(path.join(folder.saves, file), formatSave(save));
  return addPlayer(folder, (taken) =>
    isTaken(save.name, taken)
      ? fail({ kind: 'badName', name: save.name, cause: 'taken' })
      : ok(profile ? newPlayerFrom(folder, profile) : { name: save.name, write }),
  );
}
