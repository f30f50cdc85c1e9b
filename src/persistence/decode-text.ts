import { isUtf8 } from 'node:buffer';

function utf16Of(bytes: Buffer): 'utf-16le' | 'utf-16be' | null {
  if (bytes[0] === 0xff && bytes[1] === 0xfe) return 'utf-16le';
  if (bytes[0] === 0xfe && bytes[1] === 0xff) return 'utf-16be';
  // Without a byte-order mark, the commas of line 1 give it away.
  const zeroBeside = (offset: number): boolean =>
    bytes.some((byte, index) => byte === 0x2c && index % 2 === offset && bytes[index ^ 1] === 0);
  if (!bytes.includes(0)) return null;
  if (zeroBeside(0)) return 'utf-16le';
  return zeroBeside(1) ? 'utf-16be' : null;
}

/** The text in bytes as editors save it: UTF-8, UTF-16 or Windows-1252. `null` if they are none of these. */
export function decodeText(bytes: Buffer): string | null {
  const encoding = utf16Of(bytes) ?? (isUtf8(bytes) ? 'utf-8' : 'windows-1252');
  const decoder = new TextDecoder(encoding);
  // Some Node releases read Windows-1252 as Latin-1, losing € and the curly quotes, unless they are streaming.
  const text = decoder.decode(bytes, { stream: true }) + decoder.decode();
  return text.includes('\0') ? null : text;
}
