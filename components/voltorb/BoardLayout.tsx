import { Box } from 'ink';
import type { ReactElement, ReactNode } from 'react';
import { boardSize } from '../../common/stage.ts';
import { useLook } from '../look.ts';

export function usePanelColumns(): number {
  return useLook().stage.panelColumns;
}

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
      <Box flexDirection="column">
        {summary}
        {board}
      </Box>
    );
  return (
    <Box columnGap={panelGap}>
      {board}
      <Box
        flexDirection="column"
        width={panelColumns}
        height={boardSize(tile).rows}
        paddingTop={tile.rows > 2 ? 2 : 1}
        rowGap={1}
      >
        {children}
      </Box>
    </Box>
  );
}
