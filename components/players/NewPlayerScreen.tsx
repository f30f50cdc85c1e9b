import { Box, Text } from 'ink';
import type { ReactElement } from 'react';
import { Frame, type ScreenProps } from '../Frame.tsx';
import { Logo } from '../Logo.tsx';
import { useLook } from '../look.ts';
import { Prompt } from '../Prompt.tsx';

interface NewPlayerProps extends ScreenProps {
  readonly texts: readonly [question: string, note: string];
}

const COLUMNS = 40;

export function NewPlayerScreen({ chrome, prompt, title, texts }: NewPlayerProps): ReactElement {
  const { theme } = useLook();
  const [question, note] = texts;
  return (
    <Frame chrome={chrome} title={title}>
      <Logo />
      <Box marginTop={2}>
        <Text bold>{question}</Text>
      </Box>
      <Box width={COLUMNS} borderStyle="round" borderColor={theme.accent} paddingX={1}>
        <Prompt control={prompt} columns={COLUMNS - 4} />
      </Box>
      <Text color={theme.muted}>{note}</Text>
    </Frame>
  );
}
