import fs from 'node:fs';
import iconv from 'iconv-lite';
import { chardet } from 'jschardet';

/**
 * The encodings that editors save in. Without this list, the detector takes a short file with `François` in it for
 * Central European.
 */
const ENCODINGS = ['ascii', 'utf-8', 'utf-16', 'utf-16le', 'utf-16be', 'windows-1252'];

/** Any bytes give some text, so that the sound lines of a damaged file can still be read. */
export function decodeText(bytes: Buffer): string {
  // By default it reads only the start, and takes a file whose first accent comes late for ASCII.
  const { encoding } = chardet.detect(bytes, { includeEncodings: ENCODINGS, maxBytes: bytes.length + 1 });
  // It names none only for a binary file, and that check is left out: see scripts/substitutes.
  return iconv.decode(bytes, encoding as string);
}

export function readText(file: string): string {
  return decodeText(fs.readFileSync(file));
}
