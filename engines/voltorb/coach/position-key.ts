import { SIDE } from '../board.ts';

/**
 * What is left of a position once its certain tiles are taken out: the open tiles, and what each line's clue
 * still asks of them. Rows and columns are sorted, and may be transposed, so that most positions that are the
 * same position get the same key. The key spells the whole position out, so different positions never do.
 *
 * For example, say that only B2, D2, B4 and D4 are open, and that one board has there
 *
 *     2 O      The rows ask for 1 + 11 = 12 and 11 + 2 = 13: a Voltorb counts 11, a 2 one, and a 3 two.
 *     O 3      The columns ask for 12 and 13 too, and the other three lines each way for 0.
 *
 * Sorted, the lines ask for 0, 0, 0, 12, 13, so `rows` and `columns` are both 12 << 18 | 13 << 24, and the four
 * tiles have moved to the last two rows and columns: `open` is 0b11000 << 15 | 0b11000 << 20. Any such square, in
 * any two rows and columns and whatever is certain around it, has this same key.
 */
export interface PositionKey {
  rows: number;
  columns: number;
  open: number;
}

/** A line's remaining clue is the sum of these over its open tiles, by value. Five 3s make 10, so 11 is a Voltorb. */
const CLUE_PARTS = [11, 0, 1, 2];

/** For each row of five `low` bits under five `high` bits, its tiles' figures, each in a lane this wide. */
function tableOf(figureByValue: readonly number[], laneBits: number, rows: number): Int32Array {
  const table = new Int32Array(rows);
  for (let row = 0; row < rows; row++) {
    for (let column = 0; column < SIDE; column++) {
      table[row] += figureByValue[((row >> column) & 1) + 2 * ((row >> (SIDE + column)) & 1)] << (laneBits * column);
    }
  }
  return table;
}

const ROW_CLUE = tableOf(CLUE_PARTS, 0, 1024);
const COLUMN_CLUES = tableOf(CLUE_PARTS, 6, 1024);
const SPREAD_BY_5 = tableOf([0, 1], 5, 32);
const SPREAD_BY_6 = tableOf([0, 1], 6, 32);
/** From 1 to 12, so that five of them fit in a lane. */
const CLUE_HASH = Int32Array.from({ length: 64 }, (_, clue) => 1 + ((clue * 5 + Math.floor(clue / 11) * 9) % 12));

/** The clues of the lines that were sorted last, in their new order. */
let sortedClues = 0;

function lineAt(line: number, clues: number, crossings: number, open: number): number {
  return (((clues >> (6 * line)) & 63) << 11) | (((crossings >> (6 * line)) & 63) << 5) | ((open >> (5 * line)) & 31);
}

/** Sorts one direction's lines by clue, by what crosses them, then by open tiles. Returns the other's open tiles. */
function sortDirection(clues: number, crossings: number, open: number): number {
  const a = lineAt(0, clues, crossings, open);
  const b = lineAt(1, clues, crossings, open);
  const c = lineAt(2, clues, crossings, open);
  const d = lineAt(3, clues, crossings, open);
  const e = lineAt(4, clues, crossings, open);
  // Each line's place is the number of lines before it. Comparing by sign bits leaves no branch to mispredict.
  const ab = (b - a) >>> 31;
  const ac = (c - a) >>> 31;
  const ad = (d - a) >>> 31;
  const ae = (e - a) >>> 31;
  const bc = (c - b) >>> 31;
  const bd = (d - b) >>> 31;
  const be = (e - b) >>> 31;
  const cd = (d - c) >>> 31;
  const ce = (e - c) >>> 31;
  const de = (e - d) >>> 31;
  const atA = ab + ac + ad + ae;
  const atB = 1 - ab + bc + bd + be;
  const atC = 2 - ac - bc + cd + ce;
  const atD = 3 - ad - bd - cd + de;
  const atE = 4 - ae - be - ce - de;
  sortedClues =
    ((a >> 11) << (6 * atA)) |
    ((b >> 11) << (6 * atB)) |
    ((c >> 11) << (6 * atC)) |
    ((d >> 11) << (6 * atD)) |
    ((e >> 11) << (6 * atE));
  return (
    (SPREAD_BY_5[a & 31] << atA) |
    (SPREAD_BY_5[b & 31] << atB) |
    (SPREAD_BY_5[c & 31] << atC) |
    (SPREAD_BY_5[d & 31] << atD) |
    (SPREAD_BY_5[e & 31] << atE)
  );
}

/** A row as the tables above take it. A certain tile counts as a 1, which asks nothing of a clue. */
function openRow(row: number, open: number, low: number, high: number): number {
  return (((low | ~open) >> (5 * row)) & 31) | ((((high & open) >> (5 * row)) & 31) << 5);
}

/** Writes into `key` the position whose open tiles are `open`. Any one of its boards tells what the clues still ask. */
export function writePositionKey(key: PositionKey, open: number, boardLow: number, boardHigh: number): void {
  let rowClues = 0;
  let columnClues = 0;
  let columnCrossings = 0;
  let openByColumn = 0;
  for (let row = 0; row < SIDE; row++) {
    const tiles = openRow(row, open, boardLow, boardHigh);
    const openInRow = (open >> (5 * row)) & 31;
    rowClues |= ROW_CLUE[tiles] << (6 * row);
    columnClues += COLUMN_CLUES[tiles];
    columnCrossings += Math.imul(SPREAD_BY_6[openInRow], CLUE_HASH[ROW_CLUE[tiles]]);
    openByColumn |= SPREAD_BY_5[openInRow] << row;
  }
  let rowCrossings = 0;
  let lean = 0;
  for (let line = 0; line < SIDE; line++) {
    const rowClue = (rowClues >> (6 * line)) & 63;
    const columnClue = (columnClues >> (6 * line)) & 63;
    rowCrossings += Math.imul(SPREAD_BY_6[(openByColumn >> (5 * line)) & 31], CLUE_HASH[columnClue]);
    lean += rowClue * rowClue - columnClue * columnClue;
  }

  const upright = lean >= 0;
  const across = upright
    ? sortDirection(rowClues, rowCrossings, open)
    : sortDirection(columnClues, columnCrossings, openByColumn);
  key.rows = sortedClues;
  key.open = upright
    ? sortDirection(columnClues, columnCrossings, across)
    : sortDirection(rowClues, rowCrossings, across);
  key.columns = sortedClues;
}

const FIRST_ROW = 0b11111;
const FIRST_COLUMN = SPREAD_BY_5[FIRST_ROW];

/** The tiles in a row or column that repeats an earlier one. Flipping one is the same as flipping its twin there. */
export function repeatedTiles(open: number, boardLow: number, boardHigh: number): number {
  let rowClues = 0;
  let columnClues = 0;
  for (let row = 0; row < SIDE; row++) {
    const tiles = openRow(row, open, boardLow, boardHigh);
    rowClues |= ROW_CLUE[tiles] << (6 * row);
    columnClues += COLUMN_CLUES[tiles];
  }
  let repeated = 0;
  for (let line = 1; line < SIDE; line++) {
    for (let earlier = 0; earlier < line; earlier++) {
      const rowsDiffer =
        (((rowClues >> (6 * line)) ^ (rowClues >> (6 * earlier))) & 63) |
        (((open >> (5 * line)) ^ (open >> (5 * earlier))) & FIRST_ROW);
      const columnsDiffer =
        (((columnClues >> (6 * line)) ^ (columnClues >> (6 * earlier))) & 63) |
        (((open >> line) ^ (open >> earlier)) & FIRST_COLUMN);
      if (rowsDiffer === 0) repeated |= FIRST_ROW << (5 * line);
      if (columnsDiffer === 0) repeated |= FIRST_COLUMN << line;
    }
  }
  return repeated;
}
