import type { ReactElement } from 'react';
import type { ToqueCareer } from '../../engines/toque-fama/career.ts';
import { begunGame } from '../../engines/toque-fama/career.ts';
import { MODES } from '../../engines/toque-fama/game.ts';
import { type Chrome, Frame } from '../Frame.tsx';
import { useLook } from '../look.ts';
import { Menu, type MenuControl, type MenuEntry, Waiting } from '../Menu.tsx';

interface ToqueMenuProps {
  readonly chrome: Chrome;
  readonly menu: MenuControl;
  readonly career: ToqueCareer;
}

export function ToqueMenuScreen({ chrome, menu, career }: ToqueMenuProps): ReactElement {
  const { t } = useLook();
  const entryAt = (index: number): MenuEntry => {
    const game = begunGame(career, MODES[index]);
    const aside = game && <Waiting>{t.toque.waiting(game.hunts.at(0)?.attempts ?? 0)}</Waiting>;
    return { ...t.toque.modes[MODES[index]], aside, gapBefore: index > 0 };
  };
  return (
    <Frame chrome={chrome} title={t.games.toque}>
      <Menu control={menu} length={MODES.length} entryAt={entryAt} labelColumns={20} />
    </Frame>
  );
}
