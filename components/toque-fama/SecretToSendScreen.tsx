import { Box } from 'ink';
import type { ReactElement } from 'react';
import { type Chrome, Frame } from '../Frame.tsx';
import { useLook } from '../look.ts';
import { Paragraph } from '../Paragraph.tsx';
import { Prompt, type PromptControl } from '../Prompt.tsx';
import { Rule } from '../Rule.tsx';
import { LOG_COLUMNS } from './GuessLog.tsx';

export function SecretToSendScreen({
  chrome,
  prompt,
}: {
  readonly chrome: Chrome;
  readonly prompt: PromptControl;
}): ReactElement {
  const { t, theme } = useLook();
  return (
    <Frame chrome={chrome} title={t.games.toque}>
      <Box flexDirection="column" width={LOG_COLUMNS} rowGap={1}>
        <Rule title={t.toque.send.label} columns={LOG_COLUMNS} colour={theme.accent} />
        <Prompt control={prompt} columns={LOG_COLUMNS} />
        <Paragraph columns={LOG_COLUMNS} colour={theme.muted}>
          {t.toque.howToSend}
        </Paragraph>
      </Box>
    </Frame>
  );
}
