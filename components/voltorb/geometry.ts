import { SIDE } from '../../engines/voltorb/board.ts';

export interface Geometry {
  readonly tileColumns: number;
  readonly tileRows: number;
}

export const COMPACT: Geometry = { tileColumns: 7, tileRows: 2 };
export const LARGE: Geometry = { tileColumns: 11, tileRows: 4 };

export const GAP_COLUMNS = 2;
const LABEL_COLUMNS = 4;
const LABEL_ROWS = 2;

/** Where a tile starts. The hints are the sixth row and the sixth column. */
export function leftOf({ tileColumns }: Geometry, column: number): number {
  return LABEL_COLUMNS + column * (tileColumns + GAP_COLUMNS);
}

export function topOf({ tileRows }: Geometry, row: number): number {
  return LABEL_ROWS + row * (tileRows + 1);
}

export function boardSize(geometry: Geometry): { width: number; height: number } {
  return {
    width: leftOf(geometry, SIDE) + geometry.tileColumns,
    height: topOf(geometry, SIDE) + geometry.tileRows,
  };
}
