import iconv from 'iconv-lite';
import { detect } from 'jschardet';

/**
 * The encodings that editors save in. Without this list, the detector takes a short file with `François` in it for
 * Central European.
 */
const ENCODINGS = ['ascii', 'utf-8', 'utf-16', 'utf-16le', 'utf-16be', 'windows-1252'];

/** `null` if the bytes are not text. */
export function decodeText(bytes: Buffer): string | null {
  const { encoding } = detect(bytes, { detectEncodings: ENCODINGS });
  return encoding && iconv.decode(bytes, encoding);
}
