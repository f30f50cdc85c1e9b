import iconv from 'iconv-lite';
import { chardet } from 'jschardet';

/**
 * The encodings that editors save in. Without this list, the detector takes a short file with `François` in it for
 * Central European.
 */
const ENCODINGS = ['ascii', 'utf-8', 'utf-16', 'utf-16le', 'utf-16be', 'windows-1252'];

/** `null` if the bytes are not text. */
export function decodeText(bytes: Buffer): string | null {
  // By default it reads only the start, and takes a file whose first accent comes late for ASCII.
  const { encoding } = chardet.detect(bytes, { includeEncodings: ENCODINGS, maxBytes: bytes.length + 1 });
  return encoding && iconv.decode(bytes, encoding);
}
