import { Box, Text } from 'ink';
import { memo, type ReactElement, type ReactNode } from 'react';
import type { Spot } from '../../common/messages/index.ts';
import type { Target } from '../../common/mouse.ts';
import { boardSize, type Size, TILE_GAP } from '../../common/stage.ts';
import { range } from '../../engines/lists.ts';
import { COLUMN_LETTERS, LINES, linesOf, SIDE, TILES } from '../../engines/voltorb/board.ts';
import { valuesIn } from '../../engines/voltorb/deduction/candidates.ts';
import { useLook } from '../look.ts';
import { lineColour } from '../theme.ts';
import { ClueBox } from './ClueBox.tsx';
import { type ClueFace, type Face, marksText } from './faces.ts';
import { At, cellOfClue, cellOfTile, cornerOf, type GridCell, middleRowOf } from './geometry.tsx';
import { isPadUnderBoard, MarkPad, type Pad } from './MarkPad.tsx';
import { Tile } from './Tile.tsx';

interface BoardLineProps extends ClueFace {
  readonly line: number;
  readonly lit: boolean;
  readonly clicksPlay: boolean;
}

const WIRES = {
  lit: { row: '━', column: '┃' },
  finished: { row: '╌', column: '╎' },
  plain: { row: '─', column: '│' },
};

/** The coloured line that runs between a row's or a column's tiles to its clue. */
function wireOf(size: Size, isRow: boolean, { lit, finished }: Pick<BoardLineProps, 'lit' | 'finished'>): string {
  const unlit = finished ? WIRES.finished : WIRES.plain;
  const { row, column } = lit ? WIRES.lit : unlit;
  if (isRow) return Array(SIDE).fill(row.repeat(TILE_GAP.columns)).join(' '.repeat(size.columns));
  return Array(SIDE)
    .fill(column)
    .join('\n'.repeat(size.rows + 1));
}

/** A click on a clue flips its line if that has no Voltorbs, and else marks it. */
function targetOfClue({ line, voltorbs, clicksPlay }: BoardLineProps): Target {
  const point = { line, tile: LINES[line][SIDE - 1] };
  if (!clicksPlay) return { point };
  const marking = line < SIDE ? 'markRow' : 'markColumn';
  return { point, command: voltorbs === '0' ? 'safeLines' : marking, argument: String(line) };
}

/** A row's or a column's label, its wire and its clue. */
const BoardLine = memo((props: BoardLineProps): ReactElement => {
  const { line, lit, sum, voltorbs, finished } = props;
  const { theme, stage } = useLook();
  const size = stage.tile;
  const index = line % SIDE;
  const isRow = line < SIDE;
  const colour = lineColour(theme, index);
  const first = cornerOf(size, cellOfTile(LINES[line][0]));
  const middle = { left: first.left + (size.columns - 1) / 2, top: first.top + middleRowOf(size) };
  const labelAt = isRow ? { left: 0, top: middle.top } : { left: middle.left - 1, top: 0 };
  const wireAt = isRow ? { ...middle, left: first.left + size.columns } : { ...middle, top: first.top + size.rows };
  // Without colour the wires tie nothing together, so only the cursor's are drawn.
  const wire = theme.coloured || lit ? wireOf(size, isRow, props) : '';
  return (
    <>
      <At {...labelAt}>
        <Text
          bold={lit}
          inverse={lit && !theme.coloured}
          color={lit ? theme.onColour : theme.muted}
          backgroundColor={lit ? colour : undefined}
        >
          {` ${isRow ? index + 1 : COLUMN_LETTERS[index]} `}
        </Text>
      </At>
      <At {...wireAt}>
        <Text color={finished ? theme.rule : colour}>{wire}</Text>
      </At>
      <At {...cornerOf(size, cellOfClue(line))} target={targetOfClue(props)}>
        <ClueBox size={size} colour={colour} sum={sum} voltorbs={voltorbs} finished={finished} />
      </At>
    </>
  );
});

interface BoardProps {
  readonly faces: readonly Face[];
  /** Five rows, then five columns. */
  readonly clues: readonly ClueFace[];
  /** A tile, or one of the ten clues while they are being typed. */
  readonly cursor: { readonly tile: number } | { readonly clue: number } | null;
  /** What the message is about. */
  readonly spot?: Spot;
  /** Without it, no pad is drawn. */
  readonly pad?: Pad;
  /** Off where a click only moves the cursor. */
  readonly clicksPlay?: boolean;
  /** Laid over the board. */
  readonly children?: ReactNode;
}

interface PlacedTileProps extends Face {
  readonly tile: number;
  readonly lit: boolean;
  /** What the left and the right button do, besides moving the cursor. */
  readonly flips: boolean;
  readonly marksVoltorb: boolean;
}

const PlacedTile = memo(({ tile, flips, marksVoltorb, ...face }: PlacedTileProps): ReactElement => {
  const size = useLook().stage.tile;
  const onBoard: Target = {
    point: { tile },
    command: flips ? 'flip' : undefined,
    right: marksVoltorb ? { command: 'mark', argument: 'o' } : undefined,
  };
  const target = face.button ? { command: face.command, argument: face.button } : onBoard;
  return (
    <At {...cornerOf(size, cellOfTile(tile))} target={target} size={size}>
      <Tile size={size} {...face} />
    </At>
  );
});

const listOf = (value?: number): number[] => (value === undefined ? [] : [value]);

function linesUnder(cursor: BoardProps['cursor']): readonly number[] {
  if (cursor === null) return [];
  return 'tile' in cursor ? linesOf(cursor.tile) : [cursor.clue];
}

/** Drawn in layers: the wires that tie each line to its clue, the tiles and clues over them, then the cursor. */
export function Board({ faces, clues, cursor, spot, pad, clicksPlay = true, children }: BoardProps): ReactElement {
  const { theme, stage, hasPointer } = useLook();
  const size = stage.tile;
  const tilesInOneRing = spot?.line === undefined ? listOf(spot?.tile) : LINES[spot.line];
  const spottedLines = [...listOf(spot?.line), ...(spot?.lines ?? [])];
  const litLines = spottedLines.length > 0 ? spottedLines : linesUnder(cursor);
  const faceOf = (tile: number): Face => {
    const pencilled = spot?.pencilled?.find((each) => each.tile === tile);
    if (!pencilled) return faces[tile];
    const possible = valuesIn(pencilled.candidates);
    return { ...faces[tile], marks: marksText((value) => possible.includes(value)) };
  };

  const drawRing = (first: GridCell, last: GridCell, borderStyle: 'bold' | 'double', colour?: string): ReactElement => {
    const from = cornerOf(size, first);
    const to = cornerOf(size, last);
    return (
      <At key={`${borderStyle} ${first}`} left={from.left - 1} top={from.top - 1}>
        <Box
          width={to.left - from.left + size.columns + 2}
          height={to.top - from.top + size.rows + 2}
          borderStyle={borderStyle}
          borderColor={colour}
        />
      </At>
    );
  };
  const cursorCell = cursor && ('tile' in cursor ? cellOfTile(cursor.tile) : cellOfClue(cursor.clue));
  const { columns, rows } = boardSize(size);
  const hasPad = hasPointer && pad !== undefined && cursor !== null && 'tile' in cursor;
  const padRows = hasPointer && pad && isPadUnderBoard(stage) ? 2 : 0;
  return (
    <Box width={columns} height={rows + padRows} flexShrink={0}>
      {range(LINES.length).map((line) => (
        <BoardLine
          key={line}
          line={line}
          lit={litLines.includes(line)}
          clicksPlay={clicksPlay}
          {...clues[line]}
          // A line that is being talked about is not greyed.
          finished={clues[line].finished && !spottedLines.includes(line)}
        />
      ))}
      {TILES.map((tile) => (
        <PlacedTile
          key={tile}
          tile={tile}
          lit={linesOf(tile).some((line) => litLines.includes(line))}
          flips={clicksPlay && !pad?.memoIsOn}
          marksVoltorb={clicksPlay}
          {...faceOf(tile)}
        />
      ))}
      {hasPad && <MarkPad {...pad} />}
      {tilesInOneRing.length > 0 &&
        drawRing(
          cellOfTile(tilesInOneRing[0]),
          cellOfTile(tilesInOneRing[tilesInOneRing.length - 1]),
          'bold',
          theme.info,
        )}
      {spot?.tiles?.map((tile) => drawRing(cellOfTile(tile), cellOfTile(tile), 'bold', theme.info))}
      {cursorCell && drawRing(cursorCell, cursorCell, 'double', theme.cursor)}
      {children}
    </Box>
  );
}
