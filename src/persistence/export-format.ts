/** A whole player as one document. Its parts are the three files, each with its own version. */

import * as v from 'valibot';
import type { LostPart, PlayerProblem } from '../../engines/players/problems.ts';
import { type Profile, saveOf } from '../../engines/players/profile.ts';
import { formatSave, parseSave } from '../../engines/players/save-text.ts';
import { fail, type Result } from '../../engines/result.ts';
import { playerFrom, type StoredPlayer, storedCompanion } from './companion.ts';
import { type Content, type DocumentFormat, documentFrom, parseJson, versionAfter } from './documents.ts';
import { historyFrom, storedGame } from './history-format.ts';

const KIND = 'trigal player';

const FORMAT: DocumentFormat<{
  readonly save: string;
  readonly companion: unknown;
  readonly history: readonly unknown[];
}> = {
  migrations: [],
  schema: v.object({ kind: v.literal(KIND), save: v.string(), companion: v.unknown(), history: v.array(v.unknown()) }),
};

export function exportOf(profile: Profile, save = saveOf(profile)): Content {
  const { name: _, ...companion } = storedCompanion(profile);
  return {
    kind: KIND,
    version: versionAfter(FORMAT.migrations),
    save: formatSave(save),
    companion,
    history: profile.history.map(storedGame),
  };
}

/** As much of the player as can be read. `file` names the text in a refusal. */
export function readExport(text: string, file: string): Result<StoredPlayer, PlayerProblem> {
  const json = parseJson(text);
  if (json === undefined) return fail({ kind: 'notJson', file });
  if (!v.is(v.object({ kind: v.literal(KIND) }), json)) return fail({ kind: 'notAnExport', file });
  const document = documentFrom(json, FORMAT);
  if (document.state !== 'read') return fail({ kind: document.state === 'newer' ? 'newer' : 'notAnExport', file });
  const save = parseSave(document.value.save);
  if (!save.ok) return fail({ kind: 'damaged', file: `${file} ("save")`, error: save.error });
  const { companion, history } = document.value;
  const names = { companion: file, history: file };
  return playerFrom(save.value, (format) => documentFrom(companion, format), historyFrom(history), names);
}

export function lostIn({ lost, gamesBehind }: StoredPlayer): readonly LostPart[] {
  return gamesBehind > 0 ? [...lost, 'someHistory'] : lost;
}
