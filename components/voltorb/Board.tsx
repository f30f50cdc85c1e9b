import { Box, Text } from 'ink';
import type { ReactElement, ReactNode } from 'react';
import { range } from '../../engines/lists.ts';
import { COLUMN_LETTERS, columnOf, LINES, linesOf, rowOf, SIDE, TILES } from '../../engines/voltorb/board.ts';
import { isLineFinished, type Sight } from '../../engines/voltorb/sight.ts';
import { useLook } from '../look.ts';
import { lineColour } from '../theme.ts';
import type { Face } from './faces.ts';
import { boardSize, COMPACT, GAP_COLUMNS, LARGE, leftOf, topOf } from './geometry.ts';
import { HintBox } from './HintBox.tsx';
import { Tile } from './Tile.tsx';

export interface HintFace {
  readonly sum: string;
  readonly voltorbs: string;
  readonly finished: boolean;
}

interface BoardProps {
  readonly faces: readonly Face[];
  /** Five rows, then five columns. */
  readonly hints: readonly HintFace[];
  /** A tile, or one of the ten hints while they are being typed. */
  readonly cursor: { readonly tile: number } | { readonly hint: number } | null;
}

export function hintFacesOf(sight: Sight, dimFinished = true): HintFace[] {
  return sight.hints.map(({ sum, voltorbs }, line) => ({
    sum: String(sum),
    voltorbs: String(voltorbs),
    finished: dimFinished && isLineFinished(sight, line),
  }));
}

function At({
  left,
  top,
  children,
}: {
  readonly left: number;
  readonly top: number;
  readonly children: ReactNode;
}): ReactElement {
  return (
    <Box position="absolute" marginLeft={left} marginTop={top}>
      {children}
    </Box>
  );
}

/** The row and column, counting the hints as the sixth, at which a line's hint stands. */
function placeOfHint(line: number): [row: number, column: number] {
  return line < SIDE ? [line, SIDE] : [SIDE, line - SIDE];
}

/** Drawn in layers: the wires that tie each line to its hint, the tiles and hints over them, then the cursor. */
export function Board({ faces, hints, cursor }: BoardProps): ReactElement {
  const { theme, stage } = useLook();
  const geometry = stage.large ? LARGE : COMPACT;
  const { tileColumns, tileRows } = geometry;
  const litLines: number[] = cursor === null ? [] : 'tile' in cursor ? linesOf(cursor.tile) : [cursor.hint];
  const middleColumn = (column: number): number => leftOf(geometry, column) + (tileColumns - 1) / 2;
  const middleRow = (row: number): number => topOf(geometry, row) + tileRows / 2 - 1;

  const drawLine = (line: number): ReactElement[] => {
    const index = line % SIDE;
    const isRow = line < SIDE;
    const lit = litLines.includes(line);
    const { finished } = hints[line];
    const colour = lineColour(theme, index);
    const wire = isRow
      ? range(SIDE)
          .map(() => (lit ? '━' : finished ? '╌' : '─').repeat(GAP_COLUMNS))
          .join(' '.repeat(tileColumns))
      : range(SIDE)
          .map(() => (lit ? '┃' : finished ? '╎' : '│'))
          .join('\n'.repeat(tileRows + 1));
    const [hintRow, hintColumn] = placeOfHint(line);
    return [
      <At key={`label${line}`} left={isRow ? 0 : middleColumn(index) - 1} top={isRow ? middleRow(index) : 0}>
        <Text
          bold={lit}
          inverse={lit && !theme.coloured}
          color={lit ? theme.onColour : theme.muted}
          backgroundColor={lit ? colour : undefined}
        >
          {` ${isRow ? index + 1 : COLUMN_LETTERS[index]} `}
        </Text>
      </At>,
      <At
        key={`wire${line}`}
        left={isRow ? leftOf(geometry, 0) + tileColumns : middleColumn(index)}
        top={isRow ? middleRow(index) : topOf(geometry, 0) + tileRows}
      >
        {/* Without colour the wires tie nothing together, so only the cursor's are drawn. */}
        <Text color={finished ? theme.rule : colour}>{theme.coloured || lit ? wire : ''}</Text>
      </At>,
      <At key={`hint${line}`} left={leftOf(geometry, hintColumn)} top={topOf(geometry, hintRow)}>
        <HintBox geometry={geometry} colour={colour} {...hints[line]} />
      </At>,
    ];
  };

  const ring = cursor && ('tile' in cursor ? [rowOf(cursor.tile), columnOf(cursor.tile)] : placeOfHint(cursor.hint));
  return (
    <Box {...boardSize(geometry)} flexShrink={0}>
      {range(LINES.length).flatMap(drawLine)}
      {TILES.map((tile) => (
        <At key={tile} left={leftOf(geometry, columnOf(tile))} top={topOf(geometry, rowOf(tile))}>
          <Tile geometry={geometry} lit={linesOf(tile).some((line) => litLines.includes(line))} {...faces[tile]} />
        </At>
      ))}
      {ring && (
        <At left={leftOf(geometry, ring[1]) - 1} top={topOf(geometry, ring[0]) - 1}>
          <Box width={tileColumns + 2} height={tileRows + 2} borderStyle="double" borderColor={theme.cursor} />
        </At>
      )}
    </Box>
  );
}
