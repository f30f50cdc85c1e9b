export interface Size {
  readonly columns: number;
  readonly rows: number;
}

export interface Offset {
  readonly left: number;
  readonly top: number;
}

/** The part of the terminal that Trigal draws in. It is centred, whatever the terminal's size. */
export interface Stage extends Size {
  readonly large: boolean;
}

export const LEAST_SIZE: Size = { columns: 80, rows: 24 };
const LARGE_SIZE: Size = { columns: 110, rows: 40 };
const TALLEST_COMPACT = 28;

/** The header, two lines of messages and two of keys. */
const FRAME_ROWS = 5;

export function fitsIn(terminal: Size, needed: Size = LEAST_SIZE): boolean {
  return terminal.columns >= needed.columns && terminal.rows >= needed.rows;
}

export function stageFor(terminal: Size): Stage {
  if (fitsIn(terminal, LARGE_SIZE)) return { ...LARGE_SIZE, large: true };
  if (!fitsIn(terminal)) return { ...terminal, large: false };
  return { columns: LEAST_SIZE.columns, rows: Math.min(terminal.rows, TALLEST_COMPACT), large: false };
}

/** The room that a screen has inside the frame. */
export function bodyOf(stage: Size): Size {
  return { columns: stage.columns - 2, rows: stage.rows - FRAME_ROWS };
}

/** A guess log's title and the names of its columns. */
export const LOG_HEADER_ROWS = 2;

/** A guess log's height, leaving room for the prompt under it. */
export function logRowsOn(stage: Size): number {
  return Math.min(bodyOf(stage).rows - 5, 22);
}

/** How many players the list shows at once, between its filter, its headings and its foot. */
export function listRowsOn(stage: Size): number {
  return bodyOf(stage).rows - 5;
}

/** What the notepad's grid of places takes from the log above it. */
export const NOTEPAD_PLACE_ROWS = 5;
