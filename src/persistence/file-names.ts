import { createHash } from 'node:crypto';
import { freeName } from '../../engines/players/names.ts';

/** Leaves room, within the 255 bytes that file systems allow, for stamps and suffixes. */
const MAX_STEM_BYTES = 180;
const WINDOWS_DEVICE = /^(con|prn|aux|nul|(com|lpt)[\d¹²³])$/i;

export function digest(text: string): string {
  return createHash('sha256').update(text).digest('hex').slice(0, 16);
}

export function isSaveName(file: string): boolean {
  // macOS leaves a `._` file of metadata beside each file that it copies to a foreign disk.
  return /\.txt$/i.test(file) && !file.startsWith('._');
}

export function stemOf(file: string): string {
  return file.replace(/\.txt$/i, '');
}

/** The text itself if it is short enough to build a file name on, else its start and a digest of the whole. */
export function shortened(text: string): string {
  if (Buffer.byteLength(text) <= MAX_STEM_BYTES) return text;
  return `${[...text].slice(0, MAX_STEM_BYTES / 6).join('')}-${digest(text)}`;
}

/** A file name for a player that is legal on Linux, macOS and Windows, and unlike those taken on all three. */
export function fileNameFor(name: string, takenFiles: readonly string[]): string {
  const plain = shortened(name.normalize('NFC').replace(/[^\p{L}\p{M}\p{N} ()_-]|^-/gu, '_'));
  const stem = WINDOWS_DEVICE.test(plain) ? `${plain}_` : plain;
  return `${freeName(stem, takenFiles.map(stemOf), MAX_STEM_BYTES)}.txt`;
}
