import { count, range, sum, wrap } from '../lists.ts';

export const SIDE = 5;
export const TILE_COUNT = SIDE * SIDE;
export const VOLTORB = 0;

/** What a tile can hide, which are also its four marks. */
export const VALUES = [VOLTORB, 1, 2, 3] as const;
export type Value = (typeof VALUES)[number];

/** 25 values, row by row. A tile is named by its index here. */
export type Board = readonly Value[];

/** The two numbers beside a row or column. */
export interface Clue {
  readonly sum: number;
  readonly voltorbs: number;
}

export const TILES: readonly number[] = range(TILE_COUNT);
export const COLUMN_LETTERS = 'ABCDE';

/** The tiles of the five rows, then of the five columns. Lists of clues are in this order too. */
export const LINES: readonly (readonly number[])[] = [
  ...range(SIDE).map((row) => range(SIDE).map((column) => row * SIDE + column)),
  ...range(SIDE).map((column) => range(SIDE).map((row) => row * SIDE + column)),
];

export function rowOf(tile: number): number {
  return Math.floor(tile / SIDE);
}

export function columnOf(tile: number): number {
  return tile % SIDE;
}

/** The indices in `LINES` of the tile's row and column. */
export function linesOf(tile: number): [row: number, column: number] {
  return [rowOf(tile), SIDE + columnOf(tile)];
}

export function neighbour(tile: number, down: number, right: number): number {
  return wrap(rowOf(tile) + down, SIDE) * SIDE + wrap(columnOf(tile) + right, SIDE);
}

export function tileName(tile: number): string {
  return `${COLUMN_LETTERS[columnOf(tile)]}${rowOf(tile) + 1}`;
}

export function symbolOf(value: Value): string {
  return 'O123'[value];
}

export function valueOfSymbol(symbol: string): Value | undefined {
  return VALUES.find((value) => symbol === String(value) || symbol.toUpperCase() === symbolOf(value));
}

export function isMultiplier(value: Value): boolean {
  return value >= 2;
}

export function cluesOf(board: Board): Clue[] {
  return LINES.map((line) => ({
    sum: sum(line.map((tile) => board[tile])),
    voltorbs: count(line, (tile) => board[tile] === VOLTORB),
  }));
}

/** How far a line's sum exceeds that of all 1s: each 2 adds one, and each 3 adds two. */
export function surplusOf(clue: Clue): number {
  return clue.sum - (SIDE - clue.voltorbs);
}

/** The most coins that a round pays, as on the cartridge. Only a board that the cartridge can't deal reaches it. */
const MOST_COINS = 50_000;

export function coinsOfMultipliers(twos: number, threes: number): number {
  return Math.min(MOST_COINS, 2 ** twos * 3 ** threes);
}

export function payoutOf(values: readonly Value[]): number {
  return coinsOfMultipliers(
    count(values, (value) => value === 2),
    count(values, (value) => value === 3),
  );
}

/** `O2211-11OO1-11111-O2111-OO113` */
export function formatBoard(board: Board): string {
  return LINES.slice(0, SIDE)
    .map((row) => row.map((tile) => symbolOf(board[tile])).join(''))
    .join('-');
}

/** `1` to `5` for a row, `A` to `E` for a column. */
export function lineLabel(line: number): string {
  return line < SIDE ? String(line + 1) : COLUMN_LETTERS[line - SIDE];
}

/** The inverse of `formatBoard`, for text that is known to be one. */
export function parseBoard(text: string): Board {
  return [...text].flatMap((symbol) => valueOfSymbol(symbol) ?? []);
}
