import { Box, Text } from 'ink';
import type { ReactElement } from 'react';
import { type Shareable, shareText } from '../../common/share-text.ts';
import { challengeOf } from '../../engines/players/played.ts';
import { codeOf } from '../../engines/sharing/game-codes.ts';
import { type Chrome, Frame } from '../Frame.tsx';
import { useLook } from '../look.ts';

export function ShareScreen({
  chrome,
  finished,
}: {
  readonly chrome: Chrome;
  readonly finished: Shareable;
}): ReactElement {
  const { t, theme } = useLook();
  return (
    <Frame chrome={chrome} title={t.history.share}>
      {/* No sides, which would be selected with the text. */}
      <Box borderStyle="single" borderLeft={false} borderRight={false} borderColor={theme.rule} paddingX={1}>
        <Text>{shareText(t, finished)}</Text>
      </Box>
      <Text>
        <Text color={theme.muted}>{`${t.history.code} `}</Text>
        <Text bold color={theme.accent}>
          {codeOf(challengeOf(finished))}
        </Text>
      </Text>
    </Frame>
  );
}
