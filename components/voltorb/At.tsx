import { Box } from 'ink';
import type { ReactElement, ReactNode } from 'react';
import type { Target } from '../../common/mouse.ts';
import type { Offset } from '../../common/stage.ts';
import { useClickable } from '../clickable.ts';

/** Lays its children over the board, at an offset from its corner. */
export function At({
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
