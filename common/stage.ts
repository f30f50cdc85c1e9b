import { clamp } from '../engines/lists.ts';
import { SIDE } from '../engines/voltorb/board.ts';

export interface Size {
  readonly columns: number;
  readonly rows: number;
}

export interface Offset {
  readonly left: number;
  readonly top: number;
}

/** The part of the terminal that Trigal draws in, and how large things are drawn there. It is centred. */
export interface Stage extends Size {
  readonly tile: Size;
  /** Beside the board, after `panelGap`. */
  readonly panelColumns: number;
  readonly panelGap: number;
  /** Less than the usual 80×24: one column of content, and no panels. */
  readonly small: boolean;
  /** The rows between the body and the key bar: the minimum, or enough for a message and the longest reason. */
  readonly textRows: number;
}

export const LEAST_SIZE: Size = { columns: 46, rows: 19 };
export const USUAL_SIZE: Size = { columns: 80, rows: 24 };
export const USUAL_TILE: Size = { columns: 7, rows: 2 };

export const LEAST_TEXT_ROWS = 2;
/** The line of keys, and the rule above it. */
export const BAR_ROWS = 2;
/** The header, the text rows and the key bar. */
const FRAME_ROWS = 1 + LEAST_TEXT_ROWS + BAR_ROWS;
/** A page of reasoning fills four rows of the smallest stage at most. */
const LONGEST_REASON = 4 * (LEAST_SIZE.columns - 2);
export const TILE_GAP: Size = { columns: 2, rows: 1 };
export const BOARD_LABELS: Size = { columns: 4, rows: 2 };
/** The most rows used beyond what the board needs. More would put the key bar too far from the board. */
const SPARE_ROWS = 5;

type Scale = Pick<Stage, 'tile' | 'panelColumns' | 'panelGap'>;

/** A narrow window has no panel. In a tall one, such as a phone's, the tiles grow to a finger's size. */
const NARROW_TILES: readonly Size[] = [1, 2, 3].map((rows) => ({ columns: 5, rows }));
const TALLEST_NARROW_STAGE = 46;
/** A line of figures over the board, and a row of buttons under it. */
const ROWS_AROUND_NARROW_BOARD = 1 + 2;
/** The smallest first. */
const SCALES: readonly Scale[] = [
  { tile: USUAL_TILE, panelColumns: 20, panelGap: 2 },
  { tile: { columns: 9, rows: 3 }, panelColumns: 24, panelGap: 4 },
  { tile: { columns: 11, rows: 3 }, panelColumns: 24, panelGap: 4 },
  { tile: { columns: 11, rows: 3 }, panelColumns: 26, panelGap: 4 },
  { tile: { columns: 11, rows: 4 }, panelColumns: 24, panelGap: 4 },
  { tile: { columns: 11, rows: 4 }, panelColumns: 26, panelGap: 4 },
  { tile: { columns: 15, rows: 6 }, panelColumns: 32, panelGap: 6 },
];

/** Five tiles and a clue each way. */
export function boardSize(tile: Size): Size {
  const along = (way: keyof Size): number => BOARD_LABELS[way] + SIDE * (tile[way] + TILE_GAP[way]) + tile[way];
  return { columns: along('columns'), rows: along('rows') };
}

function sizeFor({ tile, panelColumns, panelGap }: Scale): Size {
  const board = boardSize(tile);
  return { columns: board.columns + panelGap + panelColumns + 2, rows: board.rows + FRAME_ROWS };
}

/** The least window for each size of stage, the smallest first. */
export const STAGE_SIZES: readonly Size[] = [LEAST_SIZE, ...SCALES.map(sizeFor)];

export function fitsIn(terminal: Size, needed: Size = LEAST_SIZE): boolean {
  return terminal.columns >= needed.columns && terminal.rows >= needed.rows;
}

/** The rows between the body and the key bar are ample if there are so many to spare. */
function textRowsIn(columns: number, spareRows: number): number {
  const ample = 1 + rowsOfLongestReason(columns);
  return ample <= LEAST_TEXT_ROWS + spareRows ? ample : LEAST_TEXT_ROWS;
}

function smallStageFor(terminal: Size): Stage {
  const columns = Math.min(terminal.columns, USUAL_SIZE.columns);
  const rows = Math.min(terminal.rows, TALLEST_NARROW_STAGE);
  const textRows = textRowsIn(columns, rows - LEAST_SIZE.rows);
  const room = rows - 1 - textRows - BAR_ROWS - ROWS_AROUND_NARROW_BOARD;
  const tile = NARROW_TILES.findLast((each) => boardSize(each).rows <= room) ?? NARROW_TILES[0];
  return { tile, panelColumns: 0, panelGap: 0, columns, rows, small: true, textRows };
}

export function stageFor(terminal: Size): Stage {
  const scale = SCALES.findLast((each) => fitsIn(terminal, sizeFor(each)));
  if (!scale) return smallStageFor(terminal);
  const { columns, rows: leastRows } = sizeFor(scale);
  const rows = Math.min(terminal.rows, leastRows + SPARE_ROWS);
  return { ...scale, columns, rows, small: false, textRows: textRowsIn(columns, rows - leastRows) };
}

export function rowsOfLongestReason(stageColumns: number): number {
  return Math.ceil(LONGEST_REASON / (stageColumns - 2));
}

/** The stage's top left corner. */
export function originOf(terminal: Size): Offset {
  const { columns, rows } = stageFor(terminal);
  return { left: (terminal.columns - columns) >> 1, top: (terminal.rows - rows) >> 1 };
}

/** The room that a screen has inside the frame. */
export function bodyOf(stage: Stage): Size {
  return { columns: stage.columns - 2, rows: stage.rows - 1 - stage.textRows - BAR_ROWS };
}

/** The rows for a list, leaving room for headings, a footer or a prompt. */
export function listRowsOn(stage: Stage): number {
  return bodyOf(stage).rows - 5;
}

/** Toque y Fama's reasons are the longest. Where the text rows are too few for them, they take one of the body's. */
export function rowsLentToReasons(stage: Stage): number {
  return !stage.small && stage.textRows < rowsOfLongestReason(stage.columns) ? 1 : 0;
}

/** The body of a screen that has a log of guesses. */
export function tableRowsOn(stage: Stage): number {
  return bodyOf(stage).rows - rowsLentToReasons(stage);
}

/** The guesses that a game's logs show at least, whatever else is on screen. With more, they may have to scroll. */
export function guessesInViewOn(stage: Stage, isDuel: boolean): number {
  if (stage.small) return tableRowsOn(stage) - 9;
  return isDuel ? 6 : tableRowsOn(stage) - 6;
}

/** How many more rows the body has than at 80×24, up to `most`. */
export function spareRowsOn(stage: Stage, most: number): number {
  return clamp(bodyOf(stage).rows - (USUAL_SIZE.rows - FRAME_ROWS), 0, most);
}
