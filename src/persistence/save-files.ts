import fs from 'node:fs';
import path from 'node:path';
import { printable } from '../../engines/characters.ts';
import type { Listing } from '../../engines/players/listing.ts';
import { nameKey } from '../../engines/players/names.ts';
import type { PlayerProblem } from '../../engines/players/problems.ts';
import { parseSave, type Save } from '../../engines/players/save-text.ts';
import { fail, ok, type Result } from '../../engines/result.ts';
import type { DataFolder } from './data-folder.ts';
import { decodeText } from './decode-text.ts';
import { bytesOfPath, isSaveName, stemOf } from './file-names.ts';
import { namesIn } from './files.ts';
import { onDisk } from './refusals.ts';

export const MAX_SAVE_BYTES = 64 * 1024;
/** One byte more than a save may have, which shows that a file is too large. */
const CHUNK_BYTES = MAX_SAVE_BYTES + 1;
const readBuffer = Buffer.allocUnsafe(CHUNK_BYTES);

/** Reads until the file ends, the buffer is full, or what has been read `isEnough`. Gives a view of `buffer`. */
export function readInto(buffer: Buffer, location: string, isEnough?: (start: Buffer) => boolean): Buffer {
  const descriptor = fs.openSync(bytesOfPath(location), 'r');
  try {
    let length = 0;
    while (length < buffer.length && !isEnough?.(buffer.subarray(0, length))) {
      const read = fs.readSync(descriptor, buffer, length, Math.min(buffer.length - length, CHUNK_BYTES), null);
      if (read === 0) break;
      length += read;
    }
    return buffer.subarray(0, length);
  } finally {
    fs.closeSync(descriptor);
  }
}

/** Parses a save's bytes. `file` is its name in messages. */
export function saveIn(bytes: Buffer, file: string): Result<Save, PlayerProblem> {
  if (bytes.length > MAX_SAVE_BYTES) return fail({ kind: 'tooLarge', file });
  const text = decodeText(bytes);
  const save = parseSave(text);
  if (save.ok) return save;
  return fail(text.includes('\0') ? { kind: 'notText', file } : { kind: 'damaged', file, error: save.error });
}

export function listingOf(directory: string, file: string): Listing {
  const location = path.join(directory, file);
  // Opening a named pipe would wait for ever.
  const save = onDisk(file, () =>
    fs.statSync(bytesOfPath(location)).isFile()
      ? saveIn(readInto(readBuffer, location), file)
      : fail({ kind: 'notAFile', file }),
  );
  return { file, name: save.ok ? save.value.name : stemOf(file), save };
}

/** Every player, unsorted. */
export function readPlayers({ saves }: DataFolder): Result<Listing[], PlayerProblem> {
  return onDisk(saves, () =>
    ok(
      namesIn(saves)
        .filter(isSaveName)
        .map((file) => listingOf(saves, file)),
    ),
  );
}

/** Intl takes 15 ms to start, so only what is shown is sorted. */
function alphabetical(listings: readonly Listing[]): Listing[] {
  const { compare } = new Intl.Collator('es', { numeric: true });
  return listings.toSorted((a, b) => compare(a.name, b.name) || compare(a.file, b.file));
}

/** Every player, in alphabetical order. */
export function listPlayers(folder: DataFolder): Result<Listing[], PlayerProblem> {
  const players = readPlayers(folder);
  return players.ok ? ok(alphabetical(players.value)) : players;
}

/**
 * The listings that a NAME on the command line stands for. A loosely written file name counts only as a last resort.
 * In the trash, `fileOf` gives the name that a file had before it was deleted.
 */
export function matching(listings: readonly Listing[], name: string, fileOf = ({ file }: Listing) => file): Listing[] {
  const key = nameKey(name);
  const isExact = (listing: Listing): boolean =>
    printable(fileOf(listing)) === name || listing.file === name || nameKey(listing.name) === key;
  const isLooseFileName = (listing: Listing): boolean =>
    [fileOf(listing), stemOf(fileOf(listing))].map(nameKey).includes(key);
  const exact = listings.filter(isExact);
  return exact.length > 0 ? exact : listings.filter(isLooseFileName);
}

export function findPlayer(folder: DataFolder, name: string): Result<Listing, PlayerProblem> {
  const players = readPlayers(folder);
  if (!players.ok) return players;
  const found = matching(players.value, name);
  if (found.length > 1) return fail({ kind: 'ambiguous', name, files: alphabetical(found).map(({ file }) => file) });
  return found.length === 1 ? ok(found[0]) : fail({ kind: 'unknown', name });
}

/** Looks only at file names, so that the first screen stays quick. */
export function hasPlayers(folder: DataFolder): boolean {
  const found = onDisk(folder.saves, () => ok(namesIn(folder.saves).some(isSaveName)));
  return found.ok && found.value;
}

/** The player who was opened last, if their save is still there and sound. */
export function lastPlayerIn(folder: DataFolder, file = ''): Listing | null {
  const found = onDisk(folder.saves, () => ok(namesIn(folder.saves).includes(file)));
  const listing = found.ok && found.value && isSaveName(file) ? listingOf(folder.saves, file) : null;
  return listing?.save.ok ? listing : null;
}
