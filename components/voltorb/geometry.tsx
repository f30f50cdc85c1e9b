import { Box } from 'ink';
import type { ReactElement, ReactNode } from 'react';
import type { Target } from '../../common/mouse.ts';
import { BOARD_LABELS, type Offset, type Size, TILE_GAP } from '../../common/stage.ts';
import { range } from '../../engines/lists.ts';
import { columnOf, rowOf, SIDE } from '../../engines/voltorb/board.ts';
import { useClickable } from '../look.ts';

/** A row and a column, counting the clues as the sixth. */
export type GridCell = readonly [row: number, column: number];

export function cellOfTile(tile: number): GridCell {
  return [rowOf(tile), columnOf(tile)];
}

export function cellOfClue(line: number): GridCell {
  return line < SIDE ? [line, SIDE] : [SIDE, line - SIDE];
}

export function cornerOf(tile: Size, [row, column]: GridCell): Offset {
  return {
    left: BOARD_LABELS.columns + column * (tile.columns + TILE_GAP.columns),
    top: BOARD_LABELS.rows + row * (tile.rows + TILE_GAP.rows),
  };
}

/** The row of a tile that its wire meets. */
export function middleRowOf(tile: Size): number {
  return (tile.rows - 1) >> 1;
}

/** Pads the lines with empty ones, to centre them vertically in a tile. */
export function centredInTile(tile: Size, lines: readonly string[]): string[] {
  return range(tile.rows).map((row) => lines[row - Math.max(0, Math.ceil((tile.rows - lines.length) / 2))] ?? '');
}

interface AtProps extends Offset {
  readonly target?: Target;
  /** Of a tile that takes clicks. So does the gap after it, for the sake of a finger. */
  readonly size?: Size;
  readonly children: ReactNode;
}

/** Lays its children over the board, at an offset from its corner. */
export function At({ left, top, target, size, children }: AtProps): ReactElement {
  const clickable = useClickable();
  const area = size && { width: size.columns + TILE_GAP.columns, height: size.rows + TILE_GAP.rows };
  return (
    <Box
      ref={target && clickable(target)}
      position="absolute"
      marginLeft={left}
      marginTop={top}
      alignItems="flex-start"
      {...area}
    >
      {children}
    </Box>
  );
}
