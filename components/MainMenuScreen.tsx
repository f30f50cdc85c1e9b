import { Box } from 'ink';
import type { ReactElement } from 'react';
import { MAIN_ENTRIES } from '../common/menus.ts';
import { GAMES } from '../engines/games.ts';
import { count, isOneOf } from '../engines/lists.ts';
import type { Profile } from '../engines/players/profile.ts';
import { begunGame } from '../engines/toque-fama/career.ts';
import { MODES } from '../engines/toque-fama/game.ts';
import { coinsOf } from '../engines/voltorb/round.ts';
import { type Chrome, Frame } from './Frame.tsx';
import { Logo } from './Logo.tsx';
import { useLook } from './look.ts';
import { Menu, type MenuControl, type MenuEntry, Waiting } from './Menu.tsx';

interface MainMenuProps {
  readonly chrome: Chrome;
  readonly menu: MenuControl;
  readonly profile: Profile;
}

const LABEL_COLUMNS = 19;

export function MainMenuScreen({ chrome, menu, profile }: MainMenuProps): ReactElement {
  const { t, stage } = useLook();
  const { round } = profile.voltorb;
  const games = {
    toque: count(MODES, (mode) => begunGame(profile.toque, mode) !== undefined),
    rpsls: profile.rpsls.waiting.length,
  };
  const waiting = {
    voltorb: round && t.main.roundWaiting(round.level, coinsOf(round)),
    toque: games.toque > 0 && t.main.gamesWaiting(games.toque),
    rpsls: games.rpsls > 0 && t.main.gamesWaiting(games.rpsls),
  };

  const entryAt = (index: number): MenuEntry => {
    const name = MAIN_ENTRIES[index];
    if (!isOneOf(GAMES, name)) return { ...t.main.entries[name], gapBefore: index === GAMES.length };
    return {
      label: `${t.games[name]}  `,
      aside: waiting[name] && <Waiting>{waiting[name]}</Waiting>,
      detail: t.main.about[name],
      gapBefore: stage.large && index > 0,
    };
  };

  return (
    <Frame chrome={chrome} title={t.main.title}>
      <Logo />
      <Box marginTop={stage.large ? 2 : 1} width={68}>
        <Menu control={menu} length={MAIN_ENTRIES.length} entryAt={entryAt} labelColumns={LABEL_COLUMNS} />
      </Box>
    </Frame>
  );
}
