import fs from 'node:fs';
import { ok } from '../../engines/result.ts';
import type { Document } from './documents.ts';
import { entryAt } from './files.ts';
import { onDisk } from './refusals.ts';

/** Twice the longest history, and room for tens of thousands of waiting games. */
export const MAX_DOCUMENT_BYTES = 16 * 1024 * 1024;

/** Calls `read` only for an ordinary file that is not too large. Changes nothing on disk. */
export function readIfPossible<T>(file: string, read: () => Document<T>): Document<T> {
  const found = onDisk<Document<T>>(file, () => {
    if (!entryAt(file)) return ok({ state: 'missing' });
    const stats = fs.statSync(file);
    return ok(stats.isFile() && stats.size <= MAX_DOCUMENT_BYTES ? read() : { state: 'damaged' });
  });
  return found.ok ? found.value : { state: 'unreadable', problem: found.error };
}
