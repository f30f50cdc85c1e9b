/** The settings file. People edit it by hand, so it may have comments and trailing commas, and is changed in place. */

import { applyEdits, getNodeValue, modify, type Node, type ParseError, parseTree } from 'jsonc-parser';
import { parseKeyMap } from '../../common/key-map.ts';
import { CHOICES, type Settings } from '../../common/settings.ts';
import type { PlayerProblem, StorageNotice } from '../../engines/players/problems.ts';
import { fail, ok, type Result } from '../../engines/result.ts';
import type { DataFolder } from './data-folder.ts';
import { readText } from './decode-text.ts';
import { replaceFile } from './files.ts';
import { withSharedLock } from './locks.ts';
import { readIfPossible } from './reading.ts';

const VERSION = 1;
/** Only what the player has chosen is stored, so the language follows the locale until they choose one. */
const BLANK = `{\n  "version": ${VERSION}\n}\n`;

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

interface Parsed {
  /** The node of each setting's value. Of two with one name, the last counts. */
  readonly values: ReadonlyMap<string, Node>;
  /** Where the text first goes wrong, if it does. */
  readonly faultAt?: number;
}

function parse(text: string): Parsed {
  const errors: ParseError[] = [];
  const tree = parseTree(text, errors, { allowTrailingComma: true, allowEmptyContent: true });
  if (errors.length > 0) return { values: new Map(), faultAt: errors[0].offset };
  if (tree?.type !== 'object') return { values: new Map(), faultAt: tree?.offset };
  const pairs = (tree.children ?? []).map(({ children = [] }) => children);
  return { values: new Map(pairs.map(([key, value]) => [key.value, value])) };
}

/** The file's text, or why it must be left alone. */
function soundText(folder: DataFolder): Result<string, StorageNotice> {
  const stored = readIfPossible(folder.settings, () => ({
    state: 'read',
    value: readText(folder.settings),
  }));
  if (stored.state === 'missing') return ok(BLANK);
  if (stored.state !== 'read') return fail({ kind: 'settingsUnreadable' });
  const text = stored.value;
  const { values, faultAt } = parse(text);
  if (faultAt !== undefined)
    return fail({ kind: 'settingsDamaged', line: text.slice(0, faultAt).split(/\r\n?|\n/).length });
  return values.get('version')?.value > VERSION ? fail({ kind: 'settingsNewer' }) : ok(text);
}

/** Each setting is checked by itself, so that a slip costs only that one. Changes nothing on disk. */
export function readSettings(folder: DataFolder): StoredSettings {
  const text = soundText(folder);
  if (!text.ok) return { settings: {}, notices: [text.error] };
  const read = [...parse(text.value).values].map(([key, node]) => readSetting(key, getNodeValue(node)));
  return {
    settings: Object.assign({}, ...read.flatMap((each) => (each.ok ? each.value : []))),
    notices: read.flatMap((each) => (each.ok ? [] : each.error)),
  };
}

function withSetting(text: string, [key, value]: [string, unknown]): string {
  const old = parse(text).values.get(key);
  if (old) return applyEdits(text, [{ offset: old.offset, length: old.length, content: JSON.stringify(value) }]);
  // Added at the end, it would come between the last setting and that line's comment.
  const options = { formattingOptions: { insertSpaces: true, tabSize: 2 }, getInsertionIndex: () => 0 };
  return applyEdits(text, modify(text, [key], value, options));
}

/**
 * Makes the change in what is on disk now, which another terminal may have written. A file that can't be parsed, or is
 * newer, is left alone, and the notice on it is returned.
 */
export function saveSettings(
  folder: DataFolder,
  change: Partial<Settings>,
): Result<StorageNotice | null, PlayerProblem> {
  return withSharedLock(folder, 'settings', () => {
    const text = soundText(folder);
    if (!text.ok) return ok(text.error);
    replaceFile(folder.settings, Object.entries(change).reduce(withSetting, text.value));
    return ok(null);
  });
}
