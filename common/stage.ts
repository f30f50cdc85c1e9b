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
}

export const LEAST_SIZE: Size = { columns: 46, rows: 19 };
export const USUAL_SIZE: Size = { columns: 80, rows: 24 };
export const USUAL_TILE: Size = { columns: 7, rows: 2 };

/** The header, and four lines of messages and keys. */
const FRAME_ROWS = 5;
export const FOOT_ROWS = FRAME_ROWS - 1;
export const TILE_GAP: Size = { columns: 2, rows: 1 };
export const BOARD_LABELS: Size = { columns: 4, rows: 2 };
/** More rows than these beyond what the board needs would only part the keys from it. */
const SPARE_ROWS = 5;

type Scale = Pick<Stage, 'tile' | 'panelColumns' | 'panelGap'>;

const SMALL: Scale = { tile: { columns: 5, rows: 1 }, panelColumns: 0, panelGap: 0 };
/** The smallest first. */
const SCALES: readonly Scale[] = [
  { tile: USUAL_TILE, panelColumns: 20, panelGap: 2 },
  { tile: { columns: 9, rows: 3 }, panelColumns: 24, panelGap: 4 },
  { tile: { columns: 11, rows: 3 }, panelColumns: 24, panelGap: 4 },
  { tile: { columns: 11, rows: 3 }, panelColumns: 30, panelGap: 4 },
  { tile: { columns: 11, rows: 4 }, panelColumns: 24, panelGap: 4 },
  { tile: { columns: 11, rows: 4 }, panelColumns: 30, panelGap: 4 },
  { tile: { columns: 15, rows: 6 }, panelColumns: 32, panelGap: 6 },
];

/** Five tiles and a hint each way. */
export function boardSize(tile: Size): Size {
  const along = (way: keyof Size): number => BOARD_LABELS[way] + SIDE * (tile[way] + TILE_GAP[way]) + tile[way];
  return { columns: along('columns'), rows: along('rows') };
}

function sizeFor({ tile, panelColumns, panelGap }: Scale): Size {
  const board = boardSize(tile);
  return { columns: board.columns + panelGap + panelColumns + 2, rows: board.rows + FRAME_ROWS };
}

export function fitsIn(terminal: Size, needed: Size = LEAST_SIZE): boolean {
  return terminal.columns >= needed.columns && terminal.rows >= needed.rows;
}

export function stageFor(terminal: Size): Stage {
  const scale = SCALES.findLast((each) => fitsIn(terminal, sizeFor(each)));
  const most = scale ? sizeFor(scale) : USUAL_SIZE;
  return {
    ...(scale ?? SMALL),
    columns: Math.min(terminal.columns, most.columns),
    rows: Math.min(terminal.rows, most.rows + (scale ? SPARE_ROWS : 0)),
    small: !scale,
  };
}

/** The stage's top left corner. */
export function originOf(terminal: Size): Offset {
  const { columns, rows } = stageFor(terminal);
  return { left: (terminal.columns - columns) >> 1, top: (terminal.rows - rows) >> 1 };
}

/** The room that a screen has inside the frame. */
export function bodyOf(stage: Size): Size {
  return { columns: stage.columns - 2, rows: stage.rows - FRAME_ROWS };
}

/** A guess log's title and the names of its columns. */
export const LOG_HEADER_ROWS = 2;

/** How long a list is, leaving room for its headings and its foot, or a guess log for its prompt. */
export function listRowsOn(stage: Size): number {
  return bodyOf(stage).rows - 5;
}

/** What the notepad's grid of places takes from the log above it. */
export const NOTEPAD_PLACE_ROWS = 5;

/** Twice the guesses of most games, and as tall as the rules with the notepad. */
const AMPLE_LOG_ROWS = 19;

/** A guess log takes more of a tall stage only as it fills, or its empty rows would part it from the prompt. */
export function logRowsOn(stage: Size, guesses: number): number {
  return Math.min(listRowsOn(stage), Math.max(AMPLE_LOG_ROWS, LOG_HEADER_ROWS + guesses + NOTEPAD_PLACE_ROWS + 1));
}

/** The rows beyond the usual 24, up to the `most` that a view has a use for. */
export function spareRowsOn(stage: Size, most: number): number {
  return clamp(stage.rows - USUAL_SIZE.rows, 0, most);
}
