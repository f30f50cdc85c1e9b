import { isNarrow } from '../cells.ts';

// biome-ignore lint/suspicious/noControlCharactersInRegex: colours start with Escape.
const STYLES = /\x1b\[[\d;]*m/g;

/**
 * The bundle puts this in front of string-width, for Ink and for us. Its emoji pattern takes 60 ms to load and
 * compile, so it is loaded only for text that needs it.
 */
export default function stringWidth(text: string): number {
  if (isNarrow(text)) return text.includes('\x1b') ? text.replace(STYLES, '').length : text.length;
  return (require('string-width') as typeof import('string-width')).default(text);
}
