import { Text } from 'ink';
import { memo, type ReactElement } from 'react';
import { TILE_GAP } from '../../common/stage.ts';
import { range } from '../../engines/lists.ts';
import { COLUMN_LETTERS, LINES, SIDE } from '../../engines/voltorb/board.ts';
import { useLook } from '../look.ts';
import { lineColour } from '../theme.ts';
import { At } from './At.tsx';
import { ClueBox } from './ClueBox.tsx';
import type { ClueFace } from './faces.ts';
import { cornerOf, middleRowOf, placeOfClue, placeOfTile } from './geometry.ts';

interface BoardLineProps extends ClueFace {
  readonly line: number;
  readonly lit: boolean;
  readonly clicksPlay: boolean;
}

/** A row's or a column's label, its clue, and the wire: the coloured line that runs between its tiles to the clue. */
export const BoardLine = memo(({ line, lit, clicksPlay, ...clue }: BoardLineProps): ReactElement => {
  const { theme, stage } = useLook();
  const size = stage.tile;
  const index = line % SIDE;
  const isRow = line < SIDE;
  const colour = lineColour(theme, index);
  const wire = isRow
    ? range(SIDE)
        .map(() => (lit ? '━' : clue.finished ? '╌' : '─').repeat(TILE_GAP.columns))
        .join(' '.repeat(size.columns))
    : range(SIDE)
        .map(() => (lit ? '┃' : clue.finished ? '╎' : '│'))
        .join('\n'.repeat(size.rows + 1));
  const first = cornerOf(size, placeOfTile(LINES[line][0]));
  const middle = { left: first.left + (size.columns - 1) / 2, top: first.top + middleRowOf(size) };
  return (
    <>
      <At left={isRow ? 0 : middle.left - 1} top={isRow ? middle.top : 0}>
        <Text
          bold={lit}
          inverse={lit && !theme.coloured}
          color={lit ? theme.onColour : theme.muted}
          backgroundColor={lit ? colour : undefined}
        >
          {` ${isRow ? index + 1 : COLUMN_LETTERS[index]} `}
        </Text>
      </At>
      <At left={isRow ? first.left + size.columns : middle.left} top={isRow ? middle.top : first.top + size.rows}>
        {/* Without colour the wires tie nothing together, so only the cursor's are drawn. */}
        <Text color={clue.finished ? theme.rule : colour}>{theme.coloured || lit ? wire : ''}</Text>
      </At>
      <At
        {...cornerOf(size, placeOfClue(line))}
        target={{
          point: { line, tile: LINES[line][SIDE - 1] },
          ...(clicksPlay && {
            command: clue.voltorbs === '0' ? 'safeLines' : isRow ? 'markRow' : 'markColumn',
            argument: String(line),
          }),
        }}
      >
        <ClueBox size={size} colour={colour} {...clue} />
      </At>
    </>
  );
});
