import { Box, Text } from 'ink';
import type { ReactElement } from 'react';
import { ASSISTANT_ENTRIES } from '../common/menus.ts';
import { type Chrome, Frame } from './Frame.tsx';
import { useLook } from './look.ts';
import { Menu, type MenuControl, type MenuEntry } from './Menu.tsx';

export function AssistantMenuScreen({
  chrome,
  menu,
}: {
  readonly chrome: Chrome;
  readonly menu: MenuControl;
}): ReactElement {
  const { t } = useLook();
  const entryAt = (index: number): MenuEntry => {
    const game = ASSISTANT_ENTRIES[index];
    return { label: t.games[game], detail: t.assistant.about[game], gapBefore: true };
  };
  return (
    <Frame chrome={chrome} title={t.assistant.title}>
      <Box marginBottom={1}>
        <Text bold>{t.assistant.question}</Text>
      </Box>
      <Menu control={menu} length={ASSISTANT_ENTRIES.length} entryAt={entryAt} labelColumns={0} />
    </Frame>
  );
}
