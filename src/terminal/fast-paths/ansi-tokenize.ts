/**
 * The bundle gives Ink these three functions in place of @alcalzone/ansi-tokenize, which segments every text
 * and compares every cell's styles anew on each frame: over half the time of a key press.
 */
import { graphemes } from '../../../engines/characters.ts';
import { cellsOf, isNarrow, PLAIN, type Style } from '../cells.ts';
import { remembered } from './remembered.ts';

interface StyledChar {
  readonly value: string;
  /** Empty in the blanks that Ink makes itself. */
  readonly styles: readonly Style[];
}

/** Ink only hands the tokens on to the next function, so the line itself will do. */
export function tokenize(line: string): string {
  return line;
}

export const styledCharsFromTokens = remembered((line): readonly StyledChar[] =>
  cellsOf(line, isNarrow(line) ? undefined : graphemes).map(({ char, style }) => ({ value: char, styles: [style] })),
);

export function styledCharsToString(chars: readonly StyledChar[]): string {
  let line = '';
  let pen = PLAIN;
  for (const { value, styles } of chars) {
    const style = styles.length > 0 ? styles[0] : PLAIN;
    line += style === pen ? value : style.sequence + value;
    pen = style;
  }
  return pen === PLAIN ? line : line + PLAIN.sequence;
}
