import fs from 'node:fs';
import { bytesOfPath } from './file-names.ts';
import { isFile } from './files.ts';
import { MAX_DOCUMENT_BYTES } from './reading.ts';

/** A file's content, or its size if it is huge. `null` if there is no such file. */
export function contentOf(location: string | null): string | null {
  if (location === null || !isFile(location)) return null;
  const { size } = fs.statSync(bytesOfPath(location));
  return size > MAX_DOCUMENT_BYTES ? String(size) : fs.readFileSync(bytesOfPath(location), 'latin1');
}

/**
 * One of an open player's files, as this process last read or wrote it. A lock doesn't stop a sync or a restored
 * backup, and timestamps don't tell of them, since a sync may only touch a file.
 */
export class WatchedFile {
  constructor(
    readonly location: string,
    public seen: string | null,
    private readonly read = (): string | null => contentOf(location),
  ) {}

  hasChanged(): boolean {
    return isFile(this.location) && this.read() !== this.seen;
  }

  isDeleted(): boolean {
    return this.seen !== null && !fs.existsSync(bytesOfPath(this.location));
  }

  see(): void {
    this.seen = this.read();
  }
}
