import { Box, Text } from 'ink';
import type { ReactElement } from 'react';
import { LEAST_SIZE, type Size } from '../common/stage.ts';
import { useLook } from './look.ts';

export function TooSmall({ terminal }: { readonly terminal: Size }): ReactElement {
  const { t, theme, stage } = useLook();
  const hasRoomForDetails = stage.rows >= 6 && stage.columns >= 30;
  return (
    <Box width={stage.columns} height={stage.rows} flexDirection="column" alignItems="center" justifyContent="center">
      <Text bold color={theme.accent}>
        {t.tooSmall.needs(LEAST_SIZE.columns, LEAST_SIZE.rows)}
      </Text>
      {hasRoomForDetails && <Text>{t.tooSmall.has(terminal.columns, terminal.rows)}</Text>}
      {hasRoomForDetails && <Text color={theme.muted}>{t.tooSmall.quit}</Text>}
    </Box>
  );
}
