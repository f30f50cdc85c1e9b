import { Box } from 'ink';
import type { ReactElement, ReactNode } from 'react';
import { bodyOf, type Size, type Stage, tableRowsOn } from '../../common/stage.ts';
import { clamp } from '../../engines/lists.ts';
import { DIGITS } from '../../engines/toque/digits.ts';
import { Column } from '../Column.tsx';
import { useLook } from '../look.ts';
import { Keypad, type KeypadProps } from './Keypad.tsx';
import { NOTEPAD_COLUMNS } from './Notepad.tsx';
import { logColumns, tileSizeOn } from './tiles.ts';

const WIDEST_GAP = 6;

interface TableUse {
  readonly hasKeypad: boolean;
  readonly isDuel?: boolean;
}

interface TableRoom {
  readonly tile: Size;
  /** For the guesses and for the panel, above the keypad. */
  readonly rows: number;
}

/** It keeps the first guess off the header. */
const topGapOn = (stage: Stage): number => (stage.small ? 0 : 1);

export function roomOnTable(stage: Stage, { hasKeypad, isDuel }: TableUse): TableRoom {
  const tile = tileSizeOn(stage, isDuel);
  // Where a tile's last row is only a gap, the keypad does without it.
  const oneRow = tile.rows === 2 ? 1 : tile.rows;
  const keypadRows = stage.small ? 1 + tile.rows + oneRow : oneRow;
  return { tile, rows: tableRowsOn(stage) - topGapOn(stage) - (hasKeypad ? keypadRows : 0) };
}

interface TableProps {
  readonly guesses: ReactNode;
  /** Beside the guesses or, on a small stage, under them. */
  readonly panel: ReactNode;
  readonly keypad?: KeypadProps;
  readonly isDuel?: boolean;
  /** No guess will be added, so no room is kept for any. */
  readonly isLogFixed?: boolean;
}

/** The layout of every screen that has a log of guesses. */
export function Table({ guesses, panel, keypad, isDuel, isLogFixed }: TableProps): ReactElement {
  const { stage } = useLook();
  const { tile, rows } = roomOnTable(stage, { hasKeypad: keypad !== undefined, isDuel });
  const { columns } = bodyOf(stage);
  const spare = columns - logColumns(tile) - NOTEPAD_COLUMNS;
  // The panel grows by a column for each digit of the notepad.
  const growth = clamp(Math.floor((spare - 1) / DIGITS.length), 0, 2) * DIGITS.length;
  const gap = Math.min(WIDEST_GAP, spare - growth);
  const sideBySide = (
    <Box columnGap={gap} height={isLogFixed ? undefined : rows} marginTop={topGapOn(stage)}>
      <Column width={logColumns(tile) - 1} marginRight={1}>
        {guesses}
      </Column>
      <Column width={NOTEPAD_COLUMNS + growth} rowGap={1}>
        {panel}
      </Column>
    </Box>
  );
  const oneColumn = (
    <Column width={logColumns(tile) + 1} height={rows} justifyContent="space-between">
      <Column>{guesses}</Column>
      <Column>{panel}</Column>
    </Column>
  );
  return (
    <Box flexDirection="column" alignItems="center">
      {stage.small ? oneColumn : sideBySide}
      {keypad && <Keypad {...keypad} size={tile} />}
    </Box>
  );
}
