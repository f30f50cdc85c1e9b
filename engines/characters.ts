import truncate from 'cli-truncate';
import stringWidth from 'string-width';

/** Controls, line separators, half a surrogate pair, and the marks that reorder the text around them. */
const CONTROLS = /[\p{Cc}\p{Cs}\u2028\u2029\u202a-\u202e\u2066-\u2069]/gu;

export function hasControl(text: string): boolean {
  return text.search(CONTROLS) >= 0;
}

/** Pasted text as a terminal would deliver it: with its line breaks and tabs, and no other control. */
export function asPasted(text: string): string {
  return text.replace(/\r\n?/g, '\n').replace(/[^\P{Cc}\n\t]/gu, '');
}

/** Outside text made safe to print: nothing in the result can act on a terminal. */
export function printable(text: string): string {
  return text.replace(CONTROLS, '\ufffd');
}

/**
 * Created on first use, since the first screen doesn't need it, and then kept, since a prompt splits text on every key.
 */
let segmenter: Intl.Segmenter | undefined;

export function graphemes(text: string): string[] {
  segmenter ??= new Intl.Segmenter();
  return Array.from(segmenter.segment(text), ({ segment }) => segment);
}

/** A name from a file can be very long, and measuring it all would be slow. */
const LONGEST_MEASURED = 1024;

/** As much of the text's start as fits in `columns`, ending in `ellipsis` if some is left out. */
export function cutToColumns(text: string, columns: number, ellipsis = ''): string {
  const cut = (room: number): string =>
    truncate(text.slice(0, LONGEST_MEASURED), room, { truncationCharacter: ellipsis });
  const kept = cut(columns);
  // Before version 6, which needs Node 22, cli-truncate keeps a wide character that straddles the edge.
  return stringWidth(kept) > columns ? cut(columns - 1) : kept;
}

/** Normalises typed text for matching: full-width characters, capitals, dashes and surrounding space. Not for names. */
export function plainly(typed: string): string {
  return typed
    .normalize('NFKC')
    .toLowerCase()
    .replace(/[\u2010-\u2015\u2212]/g, '-')
    .replaceAll('、', ',')
    .trim();
}

/** A whole number as people write it: `6666`, `6,666`, `6.666` or `6 666`. */
export function parseAmount(typed: string): number | null {
  const text = plainly(typed);
  return /^(\d+|\d{1,3}([,. ]\d{3})+)$/.test(text) ? Number(text.replace(/\D/g, '')) : null;
}
