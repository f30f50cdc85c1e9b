/** Drawings as data: rows of styled text that can be joined, measured and clicked. `Drawing` puts one on screen. */

import stringWidth from 'string-width';
import type { Target } from '../common/mouse.ts';
import { range, sum } from '../engines/lists.ts';

export interface Style {
  readonly colour?: string;
  readonly background?: string;
  readonly bold?: boolean;
  readonly dim?: boolean;
  readonly inverse?: boolean;
  readonly underline?: boolean;
}

export interface Span extends Style {
  readonly text: string;
  /** What a click on it does. */
  readonly target?: Target;
}

export type Row = readonly Span[];
export type Picture = readonly Row[];

/** A row for each line of the text. */
export function written(text: string | readonly string[], style: Style = {}): Picture {
  const lines = typeof text === 'string' ? text.split('\n') : text;
  return lines.map((line) => [{ text: line, ...style }]);
}

function widthOfRow(row: Row): number {
  return sum(row.map(({ text }) => stringWidth(text)));
}

export function widthOf(picture: Picture): number {
  return Math.max(0, ...picture.map(widthOfRow));
}

const spaces = (columns: number): Row => (columns > 0 ? [{ text: ' '.repeat(columns) }] : []);

/** At the top left of a box of this size. */
export function padded(picture: Picture, columns: number, rows = picture.length): Picture {
  return range(rows).map((index) => {
    const row = picture[index] ?? [];
    return [...row, ...spaces(columns - widthOfRow(row))];
  });
}

/** In the middle of a box of this size, as one block. */
export function inMiddle(picture: Picture, columns: number, rows = picture.length): Picture {
  const indent = spaces((columns - widthOf(picture)) >> 1);
  const above = range(Math.max(0, rows - picture.length) >> 1).map((): Row => []);
  return padded([...above, ...picture.map((row) => [...indent, ...row])], columns, rows);
}

/** From left to right, level at the top. */
export function beside(pictures: readonly Picture[], gap = 0): Picture {
  const rows = Math.max(0, ...pictures.map((picture) => picture.length));
  const last = pictures.length - 1;
  const columns = pictures.map((picture, index) => padded(picture, widthOf(picture) + (index < last ? gap : 0), rows));
  return range(rows).map((row) => columns.flatMap((column) => column[row]));
}

/** From top to bottom. Empty pictures take no gap. */
export function stacked(pictures: readonly Picture[], gap = 0): Picture {
  const between = range(gap).map((): Row => []);
  return pictures
    .filter(({ length }) => length > 0)
    .flatMap((picture, index) => [...(index > 0 ? between : []), ...picture]);
}

/** A row on coloured paper, made three rows tall with half blocks, which leave a gap above and below. */
export function thickened(row: Row): Picture {
  const edge = (block: string): Row =>
    row.map(({ text, background }) => ({
      text: (background ? block : ' ').repeat(stringWidth(text)),
      colour: background,
    }));
  return [edge('▄'), row, edge('▀')];
}

/** All of it, blanks included, so that a finger needn't be exact. */
export function withTarget(picture: Picture, target: Target | undefined): Picture {
  return target ? picture.map((row) => row.map((span) => ({ ...span, target }))) : picture;
}

export function spanAt(row: Row, column: number): Span | undefined {
  let end = 0;
  return row.find(({ text }) => {
    end += stringWidth(text);
    return column < end;
  });
}
