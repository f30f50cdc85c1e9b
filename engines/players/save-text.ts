import { hasControl } from '../characters.ts';
import { fail, ok, type Result } from '../result.ts';
import { LINES, SIDE, symbolOf, type Value, valueOfSymbol } from '../voltorb/board.ts';
import type { Totals } from '../voltorb/career.ts';
import { TOP_LEVEL } from '../voltorb/kinds.ts';
import { endingOfTiles, type Marks, NO_MARKS, type Table } from '../voltorb/round.ts';

/** What the three lines of a player's `.txt` hold. */
export interface Save {
  readonly name: string;
  readonly totals: Totals;
  readonly table: Table | null;
}

/** The numbers of line 1, in order. */
const TOTAL_FIELDS = ['coins', 'played', 'won', 'record', 'highestLevel'] as const satisfies (keyof Totals)[];

function flag(value: boolean): string {
  return value ? 'True' : 'False';
}

export function formatTable({ board, faceUp, marks }: Table): string {
  const formatTile = (tile: number): string =>
    [flag(faceUp[tile]), symbolOf(board[tile]), ...marks[tile].map(flag)].join('.');
  return LINES.slice(0, SIDE)
    .map((row) => row.map(formatTile).join(','))
    .join(';');
}

export function formatSave({ name, totals, table }: Save): string {
  const lines = [[name, ...TOTAL_FIELDS.map((field) => totals[field])].join(','), flag(table !== null)];
  if (table) lines.push(formatTable(table));
  return `${lines.join('\n')}\n`;
}

type Cause =
  | { readonly kind: 'empty' | 'noName' | 'controlInName' | 'noRoundLine' | 'noBoard' }
  | { readonly kind: 'fieldCount' | 'rowCount'; readonly count: number }
  | {
      readonly kind: 'notANumber' | 'numberTooLarge' | 'noSuchLevel';
      readonly field: keyof Totals;
      readonly text: string;
    }
  | { readonly kind: 'notAFlag' | 'extraLine'; readonly text: string }
  | { readonly kind: 'tileCount'; readonly row: number; readonly count: number }
  | { readonly kind: 'tileParts' | 'tileValue' | 'tileFlag'; readonly tile: number; readonly text: string };

/** `line` counts the file's own lines from 1, blank ones included. */
export type SaveError = Cause & { readonly line: number };

interface Line {
  readonly number: number;
  readonly text: string;
}

const TILE_PARTS = 6;

/** Splits and trims, forgiving separators left at the end. */
function fieldsOf(text: string, separator: string): string[] {
  let end = text.length;
  while (end > 0 && /[\s,;]/.test(text[end - 1])) end--;
  return text
    .slice(0, end)
    .split(separator)
    .map((field) => field.trim());
}

function parseFlag(text: string): boolean | undefined {
  return /^(true|false)$/i.test(text) ? text.toLowerCase() === 'true' : undefined;
}

function roundFlagOf(line: Line): boolean | undefined {
  return parseFlag(fieldsOf(line.text.normalize('NFKC'), ',').join(','));
}

/**
 * Whether the line is a header of field names, in any language: it has words where the numbers belong, and the next
 * line is not True or False.
 */
function isHeader(line: Line, next: Line | undefined): boolean {
  const fields = fieldsOf(line.text, ',');
  const allWords = fields.slice(-TOTAL_FIELDS.length).every((field) => /\p{L}/u.test(field));
  return fields.length > TOTAL_FIELDS.length && allWords && next !== undefined && roundFlagOf(next) === undefined;
}

function parsePlayer(text: string): Result<Omit<Save, 'table'>, Cause> {
  const fields = fieldsOf(text, ',');
  if (fields.length <= TOTAL_FIELDS.length) return fail({ kind: 'fieldCount', count: fields.length });
  // The name is all that comes before the numbers, so it may hold commas.
  const name = text
    .split(',', fields.length - TOTAL_FIELDS.length)
    .join(',')
    .trim();
  if (name === '') return fail({ kind: 'noName' });
  if (hasControl(name)) return fail({ kind: 'controlInName' });

  const totals = { coins: 0, played: 0, won: 0, record: 0, highestLevel: 1 };
  const numbers = fields.slice(-TOTAL_FIELDS.length).map((field) => field.normalize('NFKC'));
  for (const [index, digits] of numbers.entries()) {
    const where = { field: TOTAL_FIELDS[index], text: digits };
    if (!/^\d+$/.test(digits)) return fail({ kind: 'notANumber', ...where });
    if (!Number.isSafeInteger(Number(digits))) return fail({ kind: 'numberTooLarge', ...where });
    if (where.field === 'highestLevel' && Number(digits) > TOP_LEVEL) return fail({ kind: 'noSuchLevel', ...where });
    totals[where.field] = Number(digits);
  }
  return ok({ name, totals: { ...totals, highestLevel: Math.max(1, totals.highestLevel) } });
}

interface Tile {
  readonly value: Value;
  readonly faceUp: boolean;
  readonly marks: Marks;
}

function parseTile(text: string, tile: number): Result<Tile, Cause> {
  const parts = text.split('.').map((part) => part.trim());
  if (parts.length !== TILE_PARTS) return fail({ kind: 'tileParts', tile, text });
  const symbol = parts[1];
  const value = valueOfSymbol(symbol);
  if (value === undefined) return fail({ kind: 'tileValue', tile, text: symbol });
  const flagTexts = parts.toSpliced(1, 1);
  const flags = flagTexts.map(parseFlag);
  if (flags.includes(undefined)) return fail({ kind: 'tileFlag', tile, text: flagTexts[flags.indexOf(undefined)] });
  const [faceUp, ...marks] = flags.map(Boolean);
  return ok({ value, faceUp, marks: faceUp ? NO_MARKS : marks });
}

function parseTable(text: string): Result<Table, Cause> {
  const rows = fieldsOf(text, ';').map((row) => fieldsOf(row, ','));
  if (rows.length !== SIDE) return fail({ kind: 'rowCount', count: rows.length });
  const uneven = rows.findIndex((row) => row.length !== SIDE);
  if (uneven >= 0) return fail({ kind: 'tileCount', row: uneven + 1, count: rows[uneven].length });

  const table = { board: [] as Value[], faceUp: [] as boolean[], marks: [] as Marks[] };
  // Most of a board's tiles have the same text, and the list of players may read a thousand boards, so each text is
  // parsed once.
  const alreadyRead = new Map<string, Tile>();
  for (const [tile, tileText] of rows.flat().entries()) {
    const known = alreadyRead.get(tileText);
    const read = known ? ok(known) : parseTile(tileText, tile);
    if (!read.ok) return read;
    alreadyRead.set(tileText, read.value);
    table.board.push(read.value.value);
    table.faceUp.push(read.value.faceUp);
    table.marks.push(read.value.marks);
  }
  return ok(table);
}

/** Reads the three-line format as people write it. Never throws. */
export function parseSave(text: string): Result<Save, SaveError> {
  const lines = text
    .split(/\r\n|\r|\n/)
    .map((line, index): Line => ({ number: index + 1, text: line.trim() }))
    .filter((line) => /[^\s,;]/.test(line.text));
  if (lines.length === 0) return fail({ kind: 'empty', line: 1 });
  if (isHeader(lines[0], lines[1])) lines.shift();
  const [playerLine, roundLine, boardLine, extraLine]: (Line | undefined)[] = lines;

  const player = parsePlayer(playerLine.text);
  if (!player.ok) return fail({ ...player.error, line: playerLine.number });
  if (!roundLine) return fail({ kind: 'noRoundLine', line: playerLine.number + 1 });
  const inProgress = roundFlagOf(roundLine);
  if (inProgress === undefined) return fail({ kind: 'notAFlag', text: roundLine.text, line: roundLine.number });
  if (inProgress && !boardLine) return fail({ kind: 'noBoard', line: roundLine.number + 1 });

  const table = inProgress ? parseTable(boardLine.text.normalize('NFKC')) : ok(null);
  if (!table.ok) return fail({ ...table.error, line: boardLine.number });
  if (extraLine) return fail({ kind: 'extraLine', text: extraLine.text, line: extraLine.number });
  const isUnfinished = table.value !== null && endingOfTiles(table.value) === null;
  return ok({ ...player.value, table: isUnfinished ? table.value : null });
}
