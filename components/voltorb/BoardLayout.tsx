import { Box } from 'ink';
import type { ReactElement, ReactNode } from 'react';
import { useLook } from '../look.ts';
import { boardSize, COMPACT, LARGE } from './geometry.ts';

export function usePanelColumns(): number {
  return useLook().stage.large ? 24 : 20;
}

/** A board with a panel at its right. */
export function BoardLayout({
  board,
  children,
}: {
  readonly board: ReactElement;
  readonly children: ReactNode;
}): ReactElement {
  const { large } = useLook().stage;
  const { height } = boardSize(large ? LARGE : COMPACT);
  return (
    <Box columnGap={large ? 4 : 2}>
      {board}
      <Box flexDirection="column" width={usePanelColumns()} height={height} paddingTop={large ? 2 : 1} rowGap={1}>
        {children}
      </Box>
    </Box>
  );
}
