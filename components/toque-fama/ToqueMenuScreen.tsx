import { Box } from 'ink';
import type { ReactElement } from 'react';
import { toqueEntries } from '../../common/wording/entries.ts';
import type { Profile } from '../../engines/players/profile.ts';
import { type Chrome, Frame } from '../Frame.tsx';
import { useLook } from '../look.ts';
import { Menu, type MenuControl } from '../Menu.tsx';
import { Paragraph } from '../Paragraph.tsx';
import { Prompt, type PromptControl } from '../Prompt.tsx';
import { Rule } from '../Rule.tsx';
import { LOG_COLUMNS } from './GuessLog.tsx';

interface ToqueMenuProps {
  readonly chrome: Chrome;
  readonly menu: MenuControl;
  readonly profile: Profile;
}

export function ToqueMenuScreen({ chrome, menu, profile }: ToqueMenuProps): ReactElement {
  const { t } = useLook();
  const entries = toqueEntries(t, profile);
  return (
    <Frame chrome={chrome} title={t.games.toque}>
      <Menu control={menu} length={entries.length} entryAt={(index) => entries[index]} labelColumns={20} />
    </Frame>
  );
}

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
