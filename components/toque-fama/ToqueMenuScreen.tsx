import { Box } from 'ink';
import type { ReactElement } from 'react';
import { TOQUE_ENTRIES } from '../../common/menus.ts';
import { isBegun } from '../../engines/players/played.ts';
import type { Profile } from '../../engines/players/profile.ts';
import { waitingAt } from '../../engines/players/waiting.ts';
import { allSecrets } from '../../engines/toque-fama/secrets.ts';
import { type Chrome, Frame } from '../Frame.tsx';
import { useLook } from '../look.ts';
import { Menu, type MenuControl, type MenuEntry, Waiting } from '../Menu.tsx';
import { Paragraph } from '../Paragraph.tsx';
import { Prompt, type PromptControl } from '../Prompt.tsx';
import { Rule } from '../Rule.tsx';
import { LOG_COLUMNS } from './GuessLog.tsx';

interface ToqueMenuProps {
  readonly chrome: Chrome;
  readonly menu: MenuControl;
  readonly profile: Profile;
}

export function ToqueMenuScreen({
  chrome,
  menu,
  profile: {
    waiting,
    toque: { length },
  },
}: ToqueMenuProps): ReactElement {
  const { t } = useLook();
  const entryAt = (index: number): MenuEntry => {
    const mode = TOQUE_ENTRIES[index];
    if (mode === 'send') return { ...t.toque.send, gapBefore: true };
    if (mode === 'length')
      return {
        label: t.toque.length,
        value: String(length),
        detail: t.toque.lengthDetail(allSecrets(length).length),
        gapBefore: true,
      };
    const entry = waitingAt(waiting, { kind: 'toque', mode, length });
    const aside = entry?.game === 'toque' && isBegun(entry) && (
      <Waiting>{t.toque.waiting(entry.played.hunts.at(0)?.attempts ?? 0)}</Waiting>
    );
    return { ...t.toque.modes[mode], aside, gapBefore: index === 1 };
  };
  return (
    <Frame chrome={chrome} title={t.games.toque}>
      <Menu control={menu} length={TOQUE_ENTRIES.length} entryAt={entryAt} labelColumns={20} />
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
