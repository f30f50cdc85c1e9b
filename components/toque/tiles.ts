/** The tiles and pegs of Toque y Fama, at each size. */

import { centred } from '../../common/fit-text.ts';
import { bodyOf, type Size, type Stage } from '../../common/stage.ts';
import { range } from '../../engines/lists.ts';
import { type Score, USUAL_LENGTH } from '../../engines/toque/digits.ts';
import type { Standing } from '../../engines/toque/standing.ts';
import { type Bitmap, halfBlocks, withLargeDigits } from '../PixelArt.tsx';
import { beside, type Picture, padded, type Style, written } from '../picture.ts';
import type { Theme } from '../theme.ts';

/** A tile's size, with the gap to the next one each way. */
export const NARROW: Size = { columns: 4, rows: 1 };
const PACKED: Size = { columns: 6, rows: 1 };
export const USUAL: Size = { columns: 6, rows: 2 };
/** For a narrow window that is tall, as a phone's is. */
const TALL: Size = { columns: 6, rows: 3 };
const ROOMY: Size = { columns: 8, rows: 3 };
const LARGE: Size = { columns: 9, rows: 4 };

/** The digits, and the two that erase and enter. */
const KEYS = 12;
/** Seven guesses and the keypad. */
const ROWS_OF_TILES = 8;
const LEAST_ROWS_FOR_WIDE_RIVAL = 9;

export const NUMBER_COLUMNS = 4;

/** A guess's number, its tiles and its pegs. */
export function logColumns(size: Size): number {
  return NUMBER_COLUMNS + USUAL_LENGTH * size.columns + pegsColumns(size);
}

/** In a duel, the tiles grow only as far as leaves room for the rival's to grow too. */
export function tileSizeOn(stage: Stage, isDuel = false): Size {
  const { columns, rows } = bodyOf(stage);
  if (stage.small) return (ROWS_OF_TILES + 1) * TALL.rows <= rows ? TALL : USUAL;
  const fits = (size: Size): boolean => KEYS * size.columns <= columns && ROWS_OF_TILES * size.rows <= rows;
  const leavesRoom = (size: Size): boolean => !isDuel || logColumns(size) + logColumns(TALL) < columns;
  return [LARGE, ROOMY].filter(leavesRoom).find(fits) ?? USUAL;
}

/** The largest tiles for a rival's guesses in so much room. They are never larger than the player's own. */
export function rivalTileSizeIn({ columns, rows }: Size, own: Size): Size {
  if (rows < LEAST_ROWS_FOR_WIDE_RIVAL) return NARROW;
  return [ROOMY, TALL, USUAL].find((size) => size.rows <= own.rows && logColumns(size) <= columns) ?? NARROW;
}

/** The largest size, up to `most`, at which so many tiles fit in a column of so many rows. */
export function shrunkToFit(most: Size, tiles: number, rows: number): Size {
  const fits = (size: Size): boolean =>
    size.rows <= most.rows && size.columns <= most.columns && tiles * size.rows <= rows;
  return most === NARROW ? most : ([LARGE, ROOMY, TALL, USUAL].find(fits) ?? PACKED);
}

/** A digit by what is known of it, a slot of the row being typed, or a key that is no digit. */
export type TileKind = Standing | 'empty' | 'offered' | 'cursor' | 'repeated' | 'suggested' | 'button';

/** Without colour, a sign after the digit tells what is known. */
const SIGNS: Readonly<Partial<Record<TileKind, string>>> = {
  out: '✗',
  in: '✓',
  toque: '○',
  fama: '●',
  offered: '?',
  repeated: '!',
};

function styleOf(theme: Theme, kind: TileKind): Style {
  if (!theme.coloured) return { bold: kind !== 'out', dim: kind === 'out', inverse: kind === 'cursor' };
  if (kind === 'out') return { colour: theme.onWorthless, background: theme.worthless };
  if (kind === 'empty' || kind === 'offered') return { colour: theme.mark, background: theme.faceDown };
  if (kind === 'repeated') return { bold: true, colour: theme.onAlert, background: theme.alert };
  if (kind === 'cursor') return { bold: true, colour: theme.onFaceDown, background: theme.faceDownLit };
  const papers = {
    unknown: 'faceUp',
    in: 'inTile',
    toque: 'toqueTile',
    fama: 'famaTile',
    suggested: 'inTile',
    button: 'wheat',
  } as const;
  return { bold: true, colour: theme.onColour, background: theme[papers[kind]] };
}

const paintedColumns = (size: Size): number => size.columns - (size === LARGE ? 2 : 1);

function plainTile(theme: Theme, size: Size, character: string, kind: TileKind): Picture {
  const columns = paintedColumns(size);
  const signed = ` ${character}${SIGNS[kind] ?? ''}`.padEnd(3);
  if (size.rows < ROOMY.rows) return written(columns > 3 ? `[${signed}]` : signed, styleOf(theme, kind));
  const edge = '─'.repeat(columns - 2);
  return written([`╭${edge}╮`, `│${centred(signed, columns - 2)}│`, `╰${edge}╯`], styleOf(theme, kind));
}

function colouredTile(theme: Theme, size: Size, character: string, kind: TileKind): Picture {
  const columns = paintedColumns(size);
  const style = styleOf(theme, kind);
  const face = (lines: readonly string[]): Picture =>
    written(
      lines.map((line) => centred(line, columns)),
      style,
    );
  const edge = (block: string, colour = style.background): Picture => written(block.repeat(columns), { colour });
  const bottom = kind === 'cursor' ? edge('▀', theme.cursor) : edge('▀');
  if (size === LARGE) return [...face(withLargeDigits(character)), ...bottom];
  if (size.rows === ROOMY.rows) return [...edge('▄'), ...face([character]), ...bottom];
  // Packed rows touch, so a line parts them.
  const text = kind === 'cursor' ? `[ ${character} ]` : centred(character, columns);
  return written(text, { ...style, underline: size.rows === 1 });
}

export function tileOf(theme: Theme, size: Size, character: string, kind: TileKind): Picture {
  const draw = theme.coloured ? colouredTile : plainTile;
  return padded(draw(theme, size, character || ' ', kind), size.columns, size.rows);
}

/** Draws one line of text at the height of a tile's digit. */
export function atDigit(size: Size, picture: Picture): Picture {
  return size.rows < ROOMY.rows ? picture : [[], ...picture];
}

/** Where a later guess will go. */
export function holeOf(theme: Theme, size: Size): Picture {
  const line = (theme.coloured ? '░' : '·').repeat(paintedColumns(size));
  const hole = written(
    range(Math.max(1, size.rows - 1)).map(() => line),
    { colour: theme.worthless, dim: !theme.coloured },
  );
  return padded(hole, size.columns, size.rows);
}

const LARGE_PEGS: Readonly<Record<keyof Score, Bitmap>> = {
  toques: ['....', '....', '.##.', '#..#', '#..#', '.##.'],
  famas: ['....', '....', '.##.', '####', '####', '.##.'],
};

export function pegsColumns(size: Size): number {
  return USUAL_LENGTH * (size === LARGE ? 5 : 2) - 1;
}

/** Toques and then Famas, as the game's name has them. Misses get no peg, or the pegs would look like places. */
export function pegsOf(theme: Theme, size: Size, { toques, famas }: Score): Picture {
  const peg = (kind: keyof Score, sign: string, colour?: string): Picture =>
    size === LARGE
      ? written(halfBlocks(LARGE_PEGS[kind]), { colour })
      : atDigit(size, written(sign, { colour, bold: true }));
  const pegs = [
    ...range(toques).map(() => peg('toques', '○', theme.toque)),
    ...range(famas).map(() => peg('famas', '●', theme.fama)),
  ];
  return pegs.length > 0 ? beside(pegs, 1) : atDigit(size, written('–', { colour: theme.muted }));
}
