import { Box } from 'ink';
import type { ReactElement, ReactNode } from 'react';
import { boardSize } from '../../common/stage.ts';
import type { Comparison } from '../../engines/voltorb/deduction/ways.ts';
import { Column } from '../Column.tsx';
import { useLook } from '../look.ts';
import { Ways } from './Ways.tsx';

interface BoardLayoutProps {
  readonly board: ReactElement;
  /** One line that stands for the panel on a small stage. */
  readonly summary?: ReactElement;
  /** Drawn in place of the panel, under the one line `overWays`. On a small stage, in place of the board. */
  readonly ways?: Comparison;
  readonly overWays?: ReactElement;
  readonly children: ReactNode;
}

/** A board with a panel at its right. */
export function BoardLayout({ board, summary, ways, overWays, children }: BoardLayoutProps): ReactElement {
  const { tile, panelColumns, panelGap, small } = useLook().stage;
  const { columns, rows } = boardSize(tile);
  if (small)
    return (
      <Column width={columns}>
        {summary}
        {/* The cursor's ring round a clue stands out by a column, and the window may have none to spare. */}
        {ways ? <Ways comparison={ways} size={{ columns, rows }} /> : <Box marginLeft={-1}>{board}</Box>}
      </Column>
    );
  const top = tile.rows > 2 ? 2 : 1;
  const panel = ways ? (
    <Column width={panelColumns} height={rows} paddingTop={top - 1} rowGap={top - 1}>
      {overWays}
      <Ways comparison={ways} size={{ columns: panelColumns, rows: rows + 1 - 2 * top }} />
    </Column>
  ) : (
    <Column width={panelColumns} height={rows} paddingTop={top} rowGap={1}>
      {children}
    </Column>
  );
  return (
    <Box columnGap={panelGap}>
      {board}
      {panel}
    </Box>
  );
}
