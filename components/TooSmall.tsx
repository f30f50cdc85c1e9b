import { Box, Text } from 'ink';
import type { ReactElement } from 'react';
import { fitsIn, type Size } from '../common/stage.ts';
import { useClickable, useKeyNames, useLook } from './look.ts';

export function TooSmall({ needed, terminal }: { readonly needed: Size; readonly terminal: Size }): ReactElement {
  const { t, theme, stage } = useLook();
  const named = useKeyNames();
  const clickable = useClickable();
  const hasRoomForDetails = stage.rows >= 6 && stage.columns >= 30;
  return (
    <Box width={stage.columns} height={stage.rows} flexDirection="column" alignItems="center" justifyContent="center">
      <Text bold color={theme.accent}>
        {t.tooSmall.needs(needed.columns, needed.rows)}
      </Text>
      {hasRoomForDetails && <Text>{t.tooSmall.has(terminal.columns, terminal.rows)}</Text>}
      {hasRoomForDetails && (
        <Box ref={clickable({ command: 'back' })}>
          <Text color={theme.muted}>{fitsIn(terminal) ? named(t.tooSmall.back) : t.tooSmall.quit}</Text>
        </Box>
      )}
    </Box>
  );
}
