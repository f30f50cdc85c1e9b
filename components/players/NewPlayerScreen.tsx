import { Box, Text } from 'ink';
import type { ReactElement } from 'react';
import { type Chrome, Frame } from '../Frame.tsx';
import { Logo } from '../Logo.tsx';
import { useLook } from '../look.ts';
import { Prompt, type PromptControl } from '../Prompt.tsx';

interface NewPlayerProps {
  readonly chrome: Chrome;
  readonly prompt: PromptControl;
  readonly defaultName: string;
  /** Of a player who is being renamed. */
  readonly oldName?: string;
}

const COLUMNS = 40;

export function NewPlayerScreen({ chrome, prompt, defaultName, oldName }: NewPlayerProps): ReactElement {
  const { t, theme } = useLook();
  return (
    <Frame chrome={chrome} title={oldName ? t.renaming.title : t.newPlayer.title}>
      <Logo />
      <Box marginTop={2}>
        <Text bold>{oldName ? t.renaming.question(oldName) : t.newPlayer.question}</Text>
      </Box>
      <Box width={COLUMNS} borderStyle="round" borderColor={theme.accent} paddingX={1}>
        <Prompt control={prompt} columns={COLUMNS - 4} />
      </Box>
      <Text color={theme.muted}>{oldName ? t.renaming.note : t.newPlayer.orDefault(defaultName)}</Text>
    </Frame>
  );
}
