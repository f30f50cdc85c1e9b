import { LINES, SIDE, symbolOf } from '../voltorb/board.ts';
import type { Totals } from '../voltorb/career.ts';
import type { Table } from '../voltorb/round.ts';

/** What the three lines of a player's `.txt` hold. */
export interface Save {
  readonly name: string;
  readonly totals: Totals;
  readonly table: Table | null;
}

/** The numbers of line 1, in order. */
export const TOTAL_FIELDS = ['coins', 'played', 'won', 'record', 'highestLevel'] as const satisfies (keyof Totals)[];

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
