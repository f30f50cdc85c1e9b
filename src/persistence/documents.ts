import fs from 'node:fs';
import path from 'node:path';
import Conf, { type Options } from 'conf';
import * as v from 'valibot';
import { replaceFile } from './files.ts';

export type Document<T> =
  { readonly state: 'read'; readonly value: T } | { readonly state: 'missing' | 'damaged' | 'newer' };

function confAt(file: string, options: Options<Record<string, unknown>>): Conf {
  return new Conf({ cwd: path.dirname(file), configName: path.basename(file), fileExtension: '', ...options });
}

function parseJson(text: string): unknown {
  try {
    return JSON.parse(text.replace(/^\ufeff/, ''));
  } catch {
    return undefined;
  }
}

/** Reads a versioned JSON file, changing nothing on disk. Throws if the system refuses to read it. */
export function readDocument<T>(file: string, version: number, schema: v.GenericSchema<unknown, T>): Document<T> {
  if (!fs.existsSync(file)) return { state: 'missing' };
  if (!fs.statSync(file).isFile()) return { state: 'damaged' };
  // The wrapper keeps conf from passing `null` or `[1]` off as an empty store.
  const { content } = confAt(file, { deserialize: (text) => ({ content: parseJson(text) }) }).store;
  if (!v.is(v.object({ version: v.number() }), content)) return { state: 'damaged' };
  if (content.version > version) return { state: 'newer' };
  const parsed = v.safeParse(schema, content);
  return parsed.success && content.version === version ? { state: 'read', value: parsed.output } : { state: 'damaged' };
}

export function writeDocument(file: string, version: number, value: object): void {
  const content = { version, ...value };
  const text = `${JSON.stringify(content)}\n`;
  replaceFile(file, text, (staged) => {
    confAt(staged, { serialize: () => text }).store = content;
  });
}
