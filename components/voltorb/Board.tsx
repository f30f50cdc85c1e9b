import { Box, Text } from 'ink';
import type { ReactElement, ReactNode } from 'react';
import type { Spot } from '../../common/messages/index.ts';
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
  /** What the message is about. */
  readonly spot?: Spot;
}

export function hintFacesOf(sight: Sight, dimFinished = true): HintFace[] {
  return sight.hints.map(({ sum, voltorbs }, line) => ({
    sum: String(sum),
    voltorbs: String(voltorbs),
    // A line with no Voltorbs is where to start, even if it has only 1s.
    finished:
      dimFinished &&
      isLineFinished(sight, line) &&
      (voltorbs > 0 || LINES[line].every((tile) => sight.known[tile] !== null)),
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

/** A row and a column, counting the hints as the sixth. */
type Place = readonly [row: number, column: number];

function placeOfTile(tile: number): Place {
  return [rowOf(tile), columnOf(tile)];
}

function placeOfHint(line: number): Place {
  return line < SIDE ? [line, SIDE] : [SIDE, line - SIDE];
}

/** Drawn in layers: the wires that tie each line to its hint, the tiles and hints over them, then the cursor. */
export function Board({ faces, hints, cursor, spot }: BoardProps): ReactElement {
  const { theme, stage } = useLook();
  const geometry = stage.large ? LARGE : COMPACT;
  const { tileColumns, tileRows } = geometry;
  const spotted = spot?.line === undefined ? [spot?.tile ?? []].flat() : LINES[spot.line];
  const litLines: number[] =
    spot?.line !== undefined
      ? [spot.line]
      : cursor === null
        ? []
        : 'tile' in cursor
          ? linesOf(cursor.tile)
          : [cursor.hint];
  const middleColumn = (column: number): number => leftOf(geometry, column) + (tileColumns - 1) / 2;
  const middleRow = (row: number): number => topOf(geometry, row) + tileRows / 2 - 1;

  const drawLine = (line: number): ReactElement[] => {
    const index = line % SIDE;
    const isRow = line < SIDE;
    const lit = litLines.includes(line);
    const finished = hints[line].finished && line !== spot?.line;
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
        <HintBox geometry={geometry} colour={colour} {...hints[line]} finished={finished} />
      </At>,
    ];
  };

  const drawRing = (first: Place, last: Place, borderStyle: 'bold' | 'double', colour?: string): ReactElement => {
    const [left, top] = [leftOf(geometry, first[1]) - 1, topOf(geometry, first[0]) - 1];
    const [width, height] = [
      leftOf(geometry, last[1]) + tileColumns + 1 - left,
      topOf(geometry, last[0]) + tileRows + 1 - top,
    ];
    return (
      <At left={left} top={top}>
        <Box width={width} height={height} borderStyle={borderStyle} borderColor={colour} />
      </At>
    );
  };
  const ring = cursor && ('tile' in cursor ? placeOfTile(cursor.tile) : placeOfHint(cursor.hint));
  return (
    <Box {...boardSize(geometry)} flexShrink={0}>
      {range(LINES.length).flatMap(drawLine)}
      {TILES.map((tile) => (
        <At key={tile} left={leftOf(geometry, columnOf(tile))} top={topOf(geometry, rowOf(tile))}>
          <Tile geometry={geometry} lit={linesOf(tile).some((line) => litLines.includes(line))} {...faces[tile]} />
        </At>
      ))}
      {spotted.length > 0 &&
        drawRing(placeOfTile(spotted[0]), placeOfTile(spotted[spotted.length - 1]), 'bold', theme.info)}
      {ring && drawRing(ring, ring, 'double', theme.cursor)}
    </Box>
  );
}
