import { isUtf8 } from 'node:buffer';
import { freeName } from '../../engines/players/names.ts';
import { digest } from './digest.ts';

/** Leaves room, within the 255 bytes that file systems allow, for stamps and suffixes. */
const MAX_STEM_BYTES = 180;
const WINDOWS_DEVICE = /^(con|prn|aux|nul|(com|lpt)[\d\xb9\xb2\xb3])$/i;

/** A byte of a name that is not UTF-8 is kept as half a surrogate pair, which no real name has. */
const RAW_BYTE = /([\udc80-\udcff])/gu;
const RAW_BASE = 0xdc00;

export function nameOfBytes(bytes: Buffer): string {
  if (isUtf8(bytes)) return bytes.toString();
  return String.fromCharCode(...Array.from(bytes, (byte) => (byte < 0x80 ? byte : RAW_BASE + byte)));
}

/** The path's real bytes: the inverse of `nameOfBytes`. */
export function bytesOfPath(location: string): Buffer {
  const parts = location.split(RAW_BYTE);
  return Buffer.concat(
    parts.map((part, index) => (index % 2 === 0 ? Buffer.from(part) : Buffer.of(part.charCodeAt(0) - RAW_BASE))),
  );
}

export function digestOfName(name: string): string {
  return digest(bytesOfPath(name));
}

/** macOS's metadata on a foreign disk, and the locks of Emacs and Word. Each is named after the file beside it. */
const OTHER_PROGRAMS = /^(\._|\.#|~\$)/;

export function isSaveName(file: string): boolean {
  return /\.txt$/i.test(file) && !OTHER_PROGRAMS.test(file);
}

export function stemOf(file: string): string {
  return file.replace(/\.txt$/i, '');
}

/** The text itself if a file name can be built on it, else its start and a digest of the whole. */
export function shortened(text: string): string {
  const legal = text.replace(RAW_BYTE, '_');
  if (legal === text && Buffer.byteLength(text) <= MAX_STEM_BYTES) return text;
  return `${[...legal].slice(0, MAX_STEM_BYTES / 6).join('')}-${digestOfName(text)}`;
}

/** A file name for a player that is legal on Linux, macOS and Windows, and clashes with no taken one on any of them. */
export function fileNameFor(name: string, takenFiles: readonly string[]): string {
  const plain = shortened(name.normalize('NFC').replace(/[^\p{L}\p{M}\p{N} ()_-]|^-/gu, '_'));
  const stem = WINDOWS_DEVICE.test(plain) ? `${plain}_` : plain;
  return `${freeName(stem, takenFiles.map(stemOf), MAX_STEM_BYTES)}.txt`;
}
