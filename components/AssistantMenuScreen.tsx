import { Box, Text } from 'ink';
import type { ReactElement } from 'react';
import { assistantEntries } from '../common/wording/entries.ts';
import { type Chrome, Frame } from './Frame.tsx';
import { useLook } from './look.ts';
import { Menu, type MenuControl } from './Menu.tsx';

export function AssistantMenuScreen({
  chrome,
  menu,
}: {
  readonly chrome: Chrome;
  readonly menu: MenuControl;
}): ReactElement {
  const { t } = useLook();
  const entries = assistantEntries(t);
  return (
    <Frame chrome={chrome} title={t.assistant.title}>
      <Box marginBottom={1}>
        <Text bold>{t.assistant.question}</Text>
      </Box>
      <Menu control={menu} length={entries.length} entryAt={(index) => entries[index]} labelColumns={0} />
    </Frame>
  );
}
