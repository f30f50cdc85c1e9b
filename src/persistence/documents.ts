import fs from 'node:fs';
import path from 'node:path';
import Conf, { type Options } from 'conf';
import * as v from 'valibot';
import type { PlayerProblem } from '../../engines/players/problems.ts';
import { ok } from '../../engines/result.ts';
import { entryAt, flush, replaceFile } from './files.ts';
import { onDisk } from './refusals.ts';

export type Content = Record<string, unknown>;

/** A kind of JSON document with a `version`. */
export interface DocumentFormat<T> {
  /** Each turns one version into the next, from version 1 on. A released one is never changed. */
  readonly migrations: readonly ((older: Content) => Content)[];
  /** The schema of the present version, which is the one after the last migration. */
  readonly schema: v.GenericSchema<unknown, T>;
}

export type Document<T> =
  | { readonly state: 'read'; readonly value: T }
  | { readonly state: 'missing' | 'damaged' | 'newer' }
  /** The system refused to read the file, which may still be sound. */
  | { readonly state: 'unreadable'; readonly problem: PlayerProblem };

/** Twice the longest history, and room for tens of thousands of waiting games. */
export const MAX_DOCUMENT_BYTES = 16 * 1024 * 1024;

const VERSIONED = v.looseObject({ version: v.pipe(v.number(), v.integer(), v.minValue(1)) });

export function versionAfter(migrations: DocumentFormat<unknown>['migrations']): number {
  return migrations.length + 1;
}

/** `undefined` if the text is not JSON. */
export function parseJson(text: string): unknown {
  // Notepad may add a byte-order mark, which `trim` takes for white space.
  const parsed = v.safeParse(v.pipe(v.string(), v.trim(), v.parseJson()), text);
  return parsed.success ? parsed.output : undefined;
}

/** Brings parsed JSON up to the present version, and checks it. */
export function documentFrom<T>(json: unknown, format: DocumentFormat<T>): Document<T> {
  if (!v.is(VERSIONED, json)) return { state: 'damaged' };
  if (json.version > versionAfter(format.migrations)) return { state: 'newer' };
  const migrated = format.migrations.slice(json.version - 1).reduce<Content>((older, migrate) => migrate(older), json);
  const parsed = v.safeParse(format.schema, migrated);
  return parsed.success ? { state: 'read', value: parsed.output } : { state: 'damaged' };
}

/** Calls `read` only for an ordinary file that is not too large. Changes nothing on disk. */
export function readIfPossible<T>(file: string, read: () => Document<T>): Document<T> {
  const found = onDisk<Document<T>>(file, () => {
    if (!entryAt(file)) return ok({ state: 'missing' });
    const stats = fs.statSync(file);
    return ok(stats.isFile() && stats.size <= MAX_DOCUMENT_BYTES ? read() : { state: 'damaged' });
  });
  return found.ok ? found.value : { state: 'unreadable', problem: found.error };
}

/**
 * conf's own migrations and schemas are not used. Its migrations rewrite the file on opening, which fails on a full or
 * read-only disk and skips our check of the length. Its schemas take longer to compile than Trigal takes to start. Both
 * jobs are done in `deserialize` instead: an older file is migrated in memory, and stays as it is on disk until the
 * next save.
 */
function confAt(file: string, options: Pick<Options<Content>, 'serialize' | 'deserialize'>): Conf {
  return new Conf({ cwd: path.dirname(file), configName: path.basename(file), fileExtension: '', ...options });
}

/** conf reads UTF-8. `decode` is for a file that may come in another encoding, and is too slow to load for the rest. */
export function readDocument<T>(
  file: string,
  format: DocumentFormat<T>,
  decode?: (bytes: Buffer) => string | null,
): Document<T> {
  const deserialize = (text: string): Content =>
    documentFrom(parseJson((text.includes('\ufffd') && decode?.(fs.readFileSync(file))) || text), format);
  // The store is what `deserialize` gave, which conf's types don't know of.
  return readIfPossible(file, () => ({ ...confAt(file, { deserialize }).store }) as Document<T>);
}

/**
 * conf writes to a temporary file whose length is then checked, since conf doesn't notice the short write that a nearly
 * full disk gives.
 */
export function writeDocument(file: string, content: Content, like = file): void {
  const write = (staged: string): number => {
    let text = '';
    const serialize = (store: Content): string => {
      text = `${JSON.stringify(store)}\n`;
      return text;
    };
    confAt(staged, { serialize }).store = content;
    // conf flushes what it writes, except inside a snap. A second flush would slow every move.
    if (process.env.SNAP) flush(staged);
    return Buffer.byteLength(text);
  };
  replaceFile(file, write, like);
}
