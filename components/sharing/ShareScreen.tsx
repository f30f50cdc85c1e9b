import { Box, Text } from 'ink';
import type { ReactElement } from 'react';
import { Frame, type ScreenProps } from '../Frame.tsx';
import { useLook } from '../look.ts';

interface ShareProps extends ScreenProps {
  readonly text: string;
  readonly code?: string;
}

export function ShareScreen({ chrome, text, code }: ShareProps): ReactElement {
  const { t, theme } = useLook();
  return (
    <Frame chrome={chrome} title={t.history.share}>
      {/* No side borders, because selecting the text would copy them too. */}
      <Box borderStyle="single" borderLeft={false} borderRight={false} borderColor={theme.rule} paddingX={1}>
        <Text>{text}</Text>
      </Box>
      {code && (
        <Text>
          <Text color={theme.muted}>{`${t.history.code} `}</Text>
          <Text bold color={theme.accent}>
            {code}
          </Text>
        </Text>
      )}
    </Frame>
  );
}
