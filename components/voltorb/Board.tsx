import { Box, Text } from 'ink';
import type { ReactElement, ReactNode } from 'react';
import type { Spot } from '../../common/messages/index.ts';
import type { Target } from '../../common/mouse.ts';
import { boardSize, type Offset, TILE_GAP } from '../../common/stage.ts';
import { range } from '../../engines/lists.ts';
import { COLUMN_LETTERS, columnOf, LINES, linesOf, rowOf, SIDE, TILES } from '../../engines/voltorb/board.ts';
import { isLineFinished, type Sight } from '../../engines/voltorb/sight.ts';
import { useClickable } from '../clickable.ts';
import { useLook } from '../look.ts';
import { lineColour } from '../theme.ts';
import type { Face } from './faces.ts';
import { cornerOf, middleRowOf, type Place } from './geometry.ts';
import { HintBox } from './HintBox.tsx';
import { MarkPad } from './MarkPad.tsx';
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
  /** Whether the memo is on; without it there is no pad of marks. */
  readonly memo?: boolean;
  /** Off where a click only moves the cursor. */
  readonly clicksPlay?: boolean;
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
  target,
  children,
}: Offset & { readonly target?: Target; readonly children: ReactNode }): ReactElement {
  const clickable = useClickable();
  return (
    <Box ref={target && clickable(target)} position="absolute" marginLeft={left} marginTop={top}>
      {children}
    </Box>
  );
}

function placeOfTile(tile: number): Place {
  return [rowOf(tile), columnOf(tile)];
}

function placeOfHint(line: number): Place {
  return line < SIDE ? [line, SIDE] : [SIDE, line - SIDE];
}

/** Drawn in layers: the wires that tie each line to its hint, the tiles and hints over them, then the cursor. */
export function Board({ faces, hints, cursor, spot, memo, clicksPlay = true }: BoardProps): ReactElement {
  const { theme, stage } = useLook();
  const size = stage.tile;
  const spotted = spot?.line === undefined ? [spot?.tile ?? []].flat() : LINES[spot.line];
  const cursorLines = cursor === null ? [] : 'tile' in cursor ? linesOf(cursor.tile) : [cursor.hint];
  const litLines: number[] = spot?.line === undefined ? cursorLines : [spot.line];

  const drawLine = (line: number): ReactElement[] => {
    const index = line % SIDE;
    const isRow = line < SIDE;
    const lit = litLines.includes(line);
    const finished = hints[line].finished && line !== spot?.line;
    const colour = lineColour(theme, index);
    const wire = isRow
      ? range(SIDE)
          .map(() => (lit ? '━' : finished ? '╌' : '─').repeat(TILE_GAP.columns))
          .join(' '.repeat(size.columns))
      : range(SIDE)
          .map(() => (lit ? '┃' : finished ? '╎' : '│'))
          .join('\n'.repeat(size.rows + 1));
    const first = cornerOf(size, placeOfTile(LINES[line][0]));
    const middle = { left: first.left + (size.columns - 1) / 2, top: first.top + middleRowOf(size) };
    return [
      <At key={`label${line}`} left={isRow ? 0 : middle.left - 1} top={isRow ? middle.top : 0}>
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
        left={isRow ? first.left + size.columns : middle.left}
        top={isRow ? middle.top : first.top + size.rows}
      >
        {/* Without colour the wires tie nothing together, so only the cursor's are drawn. */}
        <Text color={finished ? theme.rule : colour}>{theme.coloured || lit ? wire : ''}</Text>
      </At>,
      <At
        key={`hint${line}`}
        {...cornerOf(size, placeOfHint(line))}
        target={{ point: { line, tile: LINES[line][SIDE - 1] }, ...(clicksPlay && { key: isRow ? 'r' : 'v' }) }}
      >
        <HintBox size={size} colour={colour} {...hints[line]} finished={finished} />
      </At>,
    ];
  };

  const drawRing = (first: Place, last: Place, borderStyle: 'bold' | 'double', colour?: string): ReactElement => {
    const [from, to] = [cornerOf(size, first), cornerOf(size, last)];
    return (
      <At left={from.left - 1} top={from.top - 1}>
        <Box
          width={to.left - from.left + size.columns + 2}
          height={to.top - from.top + size.rows + 2}
          borderStyle={borderStyle}
          borderColor={colour}
        />
      </At>
    );
  };
  const ring = cursor && ('tile' in cursor ? placeOfTile(cursor.tile) : placeOfHint(cursor.hint));
  const { columns, rows } = boardSize(size);
  return (
    <Box width={columns} height={rows} flexShrink={0}>
      {range(LINES.length).flatMap(drawLine)}
      {TILES.map((tile) => (
        <At
          key={tile}
          {...cornerOf(size, placeOfTile(tile))}
          target={{ point: { tile }, ...(clicksPlay && { key: 'enter', rightKey: 'o' }) }}
        >
          <Tile size={size} lit={linesOf(tile).some((line) => litLines.includes(line))} {...faces[tile]} />
        </At>
      ))}
      {memo !== undefined && cursor && (
        <At {...cornerOf(size, [SIDE, SIDE])}>
          <MarkPad size={size} memo={memo} />
        </At>
      )}
      {spotted.length > 0 &&
        drawRing(placeOfTile(spotted[0]), placeOfTile(spotted[spotted.length - 1]), 'bold', theme.info)}
      {ring && drawRing(ring, ring, 'double', theme.cursor)}
    </Box>
  );
}
