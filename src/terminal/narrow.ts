/**
 * Latin, Greek, punctuation, arrows, box drawing and the few symbols in use take one cell each in any terminal.
 * Escape is let through, so that styled text can be asked about.
 */
const NOT_NARROW =
  // biome-ignore lint/suspicious/noControlCharactersInRegex: Escape is meant.
  /[^\x1b\x20-\x7e\xa0-\xac\xae-\u024f\u0391-\u03c9\u2010-\u2027\u202f-\u203a\u2190-\u22ff\u2500-\u25fc\u2605\u2713\u2717\u276f]/;

export function isNarrow(text: string): boolean {
  return !NOT_NARROW.test(text);
}
