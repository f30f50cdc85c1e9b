import { Box } from 'ink';
import type { ReactElement, ReactNode } from 'react';
import { boardSize } from '../../common/stage.ts';
import { Column } from '../Column.tsx';
import { useLook } from '../look.ts';

interface BoardLayoutProps {
  readonly board: ReactElement;
  /** One line that stands for the panel on a small stage. */
  readonly summary?: ReactElement;
  readonly children: ReactNode;
}

/** A board with a panel at its right. */
export function BoardLayout({ board, summary, children }: BoardLayoutProps): ReactElement {
  const { tile, panelColumns, panelGap, small } = useLook().stage;
  if (small)
    return (
      <Column width={boardSize(tile).columns}>
        {summary}
        {/* The cursor's ring round a clue stands out by a column, and the window may have none to spare. */}
        <Box marginLeft={-1}>{board}</Box>
      </Column>
    );
  return (
    <Box columnGap={panelGap}>
      {board}
      <Column width={panelColumns} height={boardSize(tile).rows} paddingTop={tile.rows > 2 ? 2 : 1} rowGap={1}>
        {children}
      </Column>
    </Box>
  );
}
