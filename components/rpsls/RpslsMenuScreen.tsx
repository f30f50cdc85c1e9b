import { Box } from 'ink';
import type { ReactElement } from 'react';
import { matchEntries } from '../../common/wording/entries.ts';
import type { WaitingGames } from '../../engines/players/waiting.ts';
import type { Opponent } from '../../engines/rpsls/opponents.ts';
import { type Chrome, Frame } from '../Frame.tsx';
import { useLook } from '../look.ts';
import { Menu, type MenuControl } from '../Menu.tsx';
import { PixelArt } from '../PixelArt.tsx';
import { HANDS, MIRRORED_HANDS } from './hands.ts';

interface RpslsMenuProps {
  readonly chrome: Chrome;
  readonly menu: MenuControl;
  readonly waiting: WaitingGames;
  readonly opponent: Opponent;
}

export function RpslsMenuScreen({ chrome, menu, waiting, opponent }: RpslsMenuProps): ReactElement {
  const { t, theme, stage } = useLook();
  const entries = matchEntries(t, waiting, opponent);
  return (
    <Frame chrome={chrome} title={t.games.rpsls}>
      {!stage.small && (
        <Box columnGap={6} marginBottom={1}>
          <PixelArt bitmap={HANDS[1]} colour={theme.wheat} />
          <PixelArt bitmap={MIRRORED_HANDS[3]} colour={theme.wheatShade} />
        </Box>
      )}
      <Box width={stage.small ? undefined : 56}>
        <Menu control={menu} length={entries.length} entryAt={(index) => entries[index]} labelColumns={16} />
      </Box>
    </Frame>
  );
}
