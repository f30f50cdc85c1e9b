import * as v from 'valibot';
import { parseKeyMap } from '../../common/key-map.ts';
import { CHOICES, type Settings } from '../../common/settings.ts';
import type { PlayerProblem, StorageNotice } from '../../engines/players/problems.ts';
import { fail, ok, type Result } from '../../engines/result.ts';
import type { DataFolder } from './data-folder.ts';
import { decodeText } from './decode-text.ts';
import { type Content, type DocumentFormat, readDocument, versionAfter, writeDocument } from './documents.ts';
import { asidePath, rename } from './files.ts';
import { withSharedLock } from './locks.ts';

/**
 * Any object will do. Each setting is checked by itself, so that a slip costs only that one. Only what the player has
 * chosen is stored, so the language follows the locale until they choose one.
 */
const FORMAT: DocumentFormat<Content> = { migrations: [], schema: v.custom<Content>(() => true), byHand: true };

export interface StoredSettings {
  readonly settings: Partial<Settings>;
  readonly notices: StorageNotice[];
}

function readSetting(key: string, value: unknown): Result<Partial<Settings>, StorageNotice> {
  if (key === 'version') return ok({});
  if (key === 'lastPlayer') return ok(typeof value === 'string' ? { lastPlayer: value } : {});
  if (key === 'keys') {
    const map = parseKeyMap(value);
    return map.ok ? ok({ keys: map.value }) : map;
  }
  const choices = new Map<string, readonly unknown[]>(Object.entries(CHOICES)).get(key);
  if (!choices) return fail({ kind: 'settingUnknown', key });
  return choices.includes(value)
    ? ok({ [key]: value })
    : fail({ kind: 'settingWrong', key, choices: choices.map((each) => JSON.stringify(each)) });
}

/** Changes nothing on disk. */
export function readSettings(folder: DataFolder): StoredSettings {
  const stored = readDocument(folder.settings, FORMAT, decodeText);
  if (stored.state === 'missing') return { settings: {}, notices: [] };
  if (stored.state !== 'read') {
    const kinds = { newer: 'settingsNewer', unreadable: 'settingsUnreadable', damaged: 'settingsDamaged' } as const;
    return { settings: {}, notices: [{ kind: kinds[stored.state] }] };
  }
  const read = Object.entries(stored.value).map(([key, value]) => readSetting(key, value));
  return {
    settings: Object.assign({}, ...read.map((each) => each.ok && each.value)),
    notices: read.flatMap((each) => (each.ok ? [] : each.error)),
  };
}

/** Merges `change` into what is on disk now, slips and all, which another terminal may have written. */
export function saveSettings(folder: DataFolder, change: Partial<Settings>): Result<null, PlayerProblem> {
  return withSharedLock(folder, 'settings', () => {
    const stored = readDocument(folder.settings, FORMAT, decodeText);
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

/** Reads the settings for play, setting a damaged file aside. */
export function openSettings(folder: DataFolder): StoredSettings {
  const stored = readSettings(folder);
  if (stored.notices[0]?.kind === 'settingsDamaged') saveSettings(folder, {});
  return stored;
}
