import { Box, Text } from 'ink';
import type { ReactElement } from 'react';
import { LEAST_SIZE } from '../common/stage.ts';
import { useLook } from './look.ts';

export function TooSmall(): ReactElement {
  const { t, theme, stage } = useLook();
  return (
    <Box width={stage.columns} height={stage.rows} flexDirection="column" alignItems="center" justifyContent="center">
      <Text bold color={theme.accent}>
        {t.tooSmall.needs(LEAST_SIZE.columns, LEAST_SIZE.rows)}
      </Text>
      {stage.rows >= 6 && stage.columns >= 30 && <Text>{t.tooSmall.has(stage.columns, stage.rows)}</Text>}
      {stage.rows >= 6 && stage.columns >= 30 && <Text color={theme.muted}>{t.tooSmall.quit}</Text>}
    </Box>
  );
}
