import { memo, type ReactElement } from 'react';
import { centred } from '../../common/fit-text.ts';
import type { Target } from '../../common/mouse.ts';
import { type Stage, TILE_GAP } from '../../common/stage.ts';
import { SIDE, symbolOf, VALUES } from '../../engines/voltorb/board.ts';
import { Drawing } from '../Drawing.tsx';
import { useLook } from '../look.ts';
import { beside, inMiddle, type Picture, padded, withTarget, written } from '../picture.ts';
import { At, cornerOf } from './geometry.tsx';

export interface Pad {
  /** What its four values do to the tile under the cursor. */
  readonly command: 'mark' | 'enterTile';
  /** Without it, there is no button for memo mode. */
  readonly memoIsOn?: boolean;
}

/** A narrow window that is tall may be a phone's, so its buttons are as wide as tiles. */
export const isPadUnderBoard = ({ small, tile }: Stage): boolean => small && tile.rows > 1;

/** Buttons for the four values and for memo mode: under the board, or else in its empty corner. */
export const MarkPad = memo(({ command, memoIsOn }: Pad): ReactElement => {
  const { t, theme, stage } = useLook();
  const { tile } = stage;
  const targetOf = (value: number): Target => ({ command, argument: String(value) });
  const memoStyle = { inverse: memoIsOn, colour: memoIsOn ? theme.accent : theme.muted };
  const memoButton = (label: string): Picture =>
    memoIsOn === undefined ? [] : withTarget(written(label, memoStyle), { command: 'memo' });

  if (isPadUnderBoard(stage)) {
    const pitch = tile.columns + TILE_GAP.columns;
    const style = { bold: true, inverse: true, colour: theme.accent };
    const button = (face: Picture, target: Target): Picture => withTarget(padded([[], ...face], pitch), target);
    const values = VALUES.map((value) =>
      button(written(centred(symbolOf(value), tile.columns), style), targetOf(value)),
    );
    const memoKey =
      memoIsOn === undefined ? [] : button(written(` ${t.voltorb.memo} `, memoStyle), { command: 'memo' });
    const corner = cornerOf(tile, [SIDE, 0]);
    return (
      <At left={corner.left} top={corner.top + tile.rows}>
        <Drawing picture={beside([...values, memoKey])} />
      </At>
    );
  }
  const columnsPerValue = Math.floor((tile.columns + 1) / VALUES.length);
  const values = beside(
    VALUES.map((value) =>
      withTarget(
        written(symbolOf(value).padEnd(columnsPerValue), { bold: true, colour: theme.accent }),
        targetOf(value),
      ),
    ),
  );
  const picture =
    tile.rows === 1
      ? beside([values, memoButton('m')])
      : [...values, ...inMiddle(memoButton(` ${t.voltorb.memo} `), tile.columns)];
  return (
    <At {...cornerOf(tile, [SIDE, SIDE])}>
      <Drawing picture={inMiddle(picture, tile.columns, tile.rows)} />
    </At>
  );
});
