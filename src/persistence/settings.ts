import * as v from 'valibot';
import { parseKeyMap } from '../../common/key-map.ts';
import { DRAWINGS, LANGUAGES, type Settings, THEME_NAMES } from '../../common/settings.ts';
import type { PlayerProblem, StorageNotice } from '../../engines/players/problems.ts';
import { ok, type Result } from '../../engines/result.ts';
import { GOALS } from '../../engines/voltorb/coach/goals.ts';
import type { DataFolder } from './data-folder.ts';
import { type Document, type DocumentFormat, readDocument, versionAfter, writeDocument } from './documents.ts';
import { asidePath, rename } from './files.ts';
import { withSharedLock } from './locks.ts';

/**
 * Every key is optional, so adding one needs no new version. Only what the player has chosen is stored, so the language
 * follows the locale until they choose one.
 */
const SCHEMA = v.object({
  language: v.exactOptional(v.picklist(LANGUAGES)),
  theme: v.exactOptional(v.picklist(THEME_NAMES)),
  animations: v.exactOptional(v.boolean()),
  drawing: v.exactOptional(v.picklist(DRAWINGS)),
  mouse: v.exactOptional(v.boolean()),
  // Checked later, so that a mistake in it doesn't make the whole file count as damaged.
  keys: v.exactOptional(v.unknown()),
  goal: v.exactOptional(v.picklist(GOALS)),
  lastPlayer: v.exactOptional(v.string()),
});

type StoredSettings = v.InferOutput<typeof SCHEMA>;

const FORMAT: DocumentFormat<StoredSettings> = {
  migrations: [],
  schema: SCHEMA,
  byHand: v.looseObject({ keys: v.looseObject({}) }),
};

export function readSettings(folder: DataFolder): Document<StoredSettings> {
  return readDocument(folder.settings, FORMAT);
}

/** Merges `change` into what is on disk now, which another terminal may have written. */
export function saveSettings(folder: DataFolder, change: Partial<Settings>): Result<null, PlayerProblem> {
  return withSharedLock(folder, 'settings', () => {
    const stored = readSettings(folder);
    if (stored.state === 'newer' || stored.state === 'unreadable') return ok(null);
    if (stored.state === 'damaged') rename(folder.settings, asidePath(folder.settings, 'damaged'));
    writeDocument(folder.settings, {
      version: versionAfter(FORMAT.migrations),
      ...(stored.state === 'read' && stored.value),
      ...change,
    });
    return ok(null);
  });
}

/** Reads the settings for the full-screen program, setting a damaged file aside. */
export function openSettings(folder: DataFolder): { settings: Partial<Settings>; notices: StorageNotice[] } {
  const stored = readSettings(folder);
  if (stored.state === 'read') {
    const { keys = {}, ...settings } = stored.value;
    const map = parseKeyMap(keys);
    return map.ok ? { settings: { ...settings, keys: map.value }, notices: [] } : { settings, notices: [map.error] };
  }
  if (stored.state === 'missing') return { settings: {}, notices: [] };
  if (stored.state !== 'damaged')
    return { settings: {}, notices: [{ kind: stored.state === 'newer' ? 'settingsNewer' : 'settingsUnreadable' }] };
  saveSettings(folder, {});
  return { settings: {}, notices: [{ kind: 'settingsDamaged' }] };
}
