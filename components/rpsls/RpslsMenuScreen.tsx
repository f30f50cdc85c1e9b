import { Box } from 'ink';
import type { ReactElement } from 'react';
import { type WaitingGames, waitingAt } from '../../engines/players/waiting.ts';
import { TARGETS } from '../../engines/rpsls/match.ts';
import type { Opponent } from '../../engines/rpsls/opponents.ts';
import { type Chrome, Frame } from '../Frame.tsx';
import { useLook } from '../look.ts';
import { Menu, type MenuControl, type MenuEntry, Waiting } from '../Menu.tsx';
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
  const entryAt = (index: number): MenuEntry => {
    if (index === TARGETS.length) {
      const value = t.rpsls.opponents[opponent];
      return { label: t.rpsls.opponent, value, detail: t.rpsls.opponentDetails[opponent], gapBefore: true };
    }
    const target = TARGETS[index];
    const match = waitingAt(waiting, { kind: 'match', format: { opponent, target } });
    return {
      label: t.rpsls.format(target),
      aside:
        match?.game === 'rpsls' ? (
          <Waiting>{t.rpsls.waiting(match.played.tally)}</Waiting>
        ) : (
          t.rpsls.formatDetail(target)
        ),
    };
  };
  return (
    <Frame chrome={chrome} title={t.games.rpsls}>
      {!stage.small && (
        <Box columnGap={6} marginBottom={1}>
          <PixelArt bitmap={HANDS[1]} colour={theme.wheat} />
          <PixelArt bitmap={MIRRORED_HANDS[3]} colour={theme.wheatShade} />
        </Box>
      )}
      <Box width={stage.small ? undefined : 56}>
        <Menu control={menu} length={TARGETS.length + 1} entryAt={entryAt} labelColumns={16} />
      </Box>
    </Frame>
  );
}
