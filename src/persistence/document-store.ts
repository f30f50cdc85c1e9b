/** Keeps a document in a file, with conf. */

import path from 'node:path';
import Conf, { type Options } from 'conf';
import { readText } from './decode-text.ts';
import { type Content, type Document, type DocumentFormat, documentFrom, parseJson } from './documents.ts';
import { flush, replaceFile } from './files.ts';
import { readIfPossible } from './reading.ts';

/**
 * conf's own migrations and schemas are not used. Its migrations rewrite the file on opening, which fails on a full or
 * read-only disk and skips our check of the length. Its schemas take longer to compile than Trigal takes to start. Both
 * jobs are done in `deserialize` instead: an older file is migrated in memory, and stays as it is on disk until the
 * next save.
 */
function confAt(file: string, options: Pick<Options<Content>, 'serialize' | 'deserialize'>): Conf {
  return new Conf({ cwd: path.dirname(file), configName: path.basename(file), fileExtension: '', ...options });
}

export function readDocument<T>(file: string, format: DocumentFormat<T>): Document<T> {
  // The text that conf offers is no use, since it takes every file for UTF-8.
  const deserialize = (): Content => documentFrom(parseJson(readText(file)), format);
  // The store is what `deserialize` gave, which conf's types don't know of.
  return readIfPossible(file, () => ({ ...confAt(file, { deserialize }).store }) as Document<T>);
}

/**
 * conf writes to a temporary file whose length is then checked, since conf doesn't notice the short write that a nearly
 * full disk gives.
 */
export function writeDocument(file: string, content: Content, permissionsFrom = file): void {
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
  replaceFile(file, write, permissionsFrom);
}
