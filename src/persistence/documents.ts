import fs from 'node:fs';
import path from 'node:path';
import Conf from 'conf';
import * as v from 'valibot';
import { ok } from '../../engines/result.ts';
import { entryAt, replaceFile, writeWhole } from './files.ts';
import { onDisk } from './refusals.ts';

export type Content = Record<string, unknown>;

/** A kind of JSON file that conf keeps for us. */
export interface DocumentFormat<T> {
  /** Each turns one version into the next, from version 1 on. A released one is never changed. */
  readonly migrations: readonly ((older: Content) => Content)[];
  /** Of the present version, which is the one after the last migration. */
  readonly schema: v.GenericSchema<unknown, T>;
  /** Keeps what is sound of a document that fails the schema. */
  readonly salvage?: v.GenericSchema<unknown, T>;
}

export type Document<T> =
  | { readonly state: 'read' | 'salvaged'; readonly value: T }
  /** `unreadable` is the system's refusal, which says nothing of the file. */
  | { readonly state: 'missing' | 'damaged' | 'newer' | 'unreadable' };

/** Far more than Trigal ever writes. */
const MAX_DOCUMENT_BYTES = 1024 * 1024;

class NewerVersion extends Error {}

const VERSIONED = v.looseObject({ version: v.pipe(v.number(), v.integer(), v.minValue(1)) });

/**
 * conf's own migrations rewrite the file as it is opened, which fails on a full or read-only disk and skips our
 * check of the length, and its schemas take longer to compile than Trigal takes to start. So both are done in its
 * `deserialize`: an older file is migrated in memory, and stays on disk until a save replaces it whole.
 */
function confAt<T>(file: string, { migrations, schema }: DocumentFormat<T>, onWrite?: (text: string) => void): Conf {
  const version = migrations.length + 1;
  return new Conf({
    cwd: path.dirname(file),
    configName: path.basename(file),
    fileExtension: '',
    deserialize: (text) => {
      // Notepad may add a byte-order mark, which `trim` takes for white space.
      const stored = v.parse(VERSIONED, JSON.parse(text.trim()));
      if (stored.version > version) throw new NewerVersion();
      const migrated = migrations.slice(stored.version - 1).reduce<Content>((older, migrate) => migrate(older), stored);
      return v.parse(schema, migrated) as Content;
    },
    serialize: (content) => {
      const text = `${JSON.stringify({ version, ...content })}\n`;
      onWrite?.(text);
      return text;
    },
  });
}

function parseDocument<T>(file: string, format: DocumentFormat<T>): Document<T> {
  try {
    // It has passed the schema, which conf's types don't know of.
    return { state: 'read', value: { ...confAt(file, format).store } as T };
  } catch (error) {
    if (error instanceof NewerVersion) return { state: 'newer' };
    if (error instanceof SyntaxError || v.isValiError(error)) return { state: 'damaged' };
    throw error;
  }
}

/** Changes nothing on disk. */
export function readDocument<T>(file: string, format: DocumentFormat<T>): Document<T> {
  const read = onDisk<Document<T>>(file, () => {
    if (!entryAt(file)) return ok({ state: 'missing' });
    const stats = fs.statSync(file);
    if (!stats.isFile() || stats.size > MAX_DOCUMENT_BYTES) return ok({ state: 'damaged' });
    const whole = parseDocument(file, format);
    if (whole.state !== 'damaged' || !format.salvage) return ok(whole);
    const rest = parseDocument(file, { ...format, schema: format.salvage });
    return ok(rest.state === 'read' ? { ...rest, state: 'salvaged' } : rest);
  });
  return read.ok ? read.value : { state: 'unreadable' };
}

/** conf writes beside the file, since it doesn't notice the short write that a nearly full disk gives. */
function editBeside<T>(
  file: string,
  format: DocumentFormat<T>,
  edit: (open: () => Conf, staged: string) => void,
): void {
  replaceFile(file, (staged) => {
    let length = 0;
    const measure = (text: string): void => {
      length = Buffer.byteLength(text);
    };
    edit(() => confAt(staged, format, measure), staged);
    return length;
  });
}

export function writeDocument<T>(file: string, format: DocumentFormat<T>, content: Content): void {
  editBeside(file, format, (open) => {
    open().store = content;
  });
}

/** Sets some keys of a document that is missing or sound, and keeps the others. */
export function updateDocument<T>(file: string, format: DocumentFormat<T>, change: Content): void {
  editBeside(file, format, (open, staged) => {
    if (fs.existsSync(file)) writeWhole(staged, fs.readFileSync(file));
    open().set(change);
  });
}
