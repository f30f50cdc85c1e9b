import type { ReactElement } from 'react';
import { isBegun } from '../../engines/players/played.ts';
import type { Profile } from '../../engines/players/profile.ts';
import { waitingAt } from '../../engines/players/waiting.ts';
import { MODES } from '../../engines/toque-fama/game.ts';
import { allSecrets } from '../../engines/toque-fama/secrets.ts';
import { type Chrome, Frame } from '../Frame.tsx';
import { useLook } from '../look.ts';
import { Menu, type MenuControl, type MenuEntry, Waiting } from '../Menu.tsx';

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
    if (index === MODES.length)
      return {
        label: t.toque.length,
        value: String(length),
        detail: t.toque.lengthDetail(allSecrets(length).length),
        gapBefore: true,
      };
    const entry = waitingAt(waiting, { kind: 'toque', mode: MODES[index], length });
    const aside = entry?.game === 'toque' && isBegun(entry) && (
      <Waiting>{t.toque.waiting(entry.played.hunts.at(0)?.attempts ?? 0)}</Waiting>
    );
    return { ...t.toque.modes[MODES[index]], aside, gapBefore: index > 0 };
  };
  return (
    <Frame chrome={chrome} title={t.games.toque}>
      <Menu control={menu} length={MODES.length + 1} entryAt={entryAt} labelColumns={20} />
    </Frame>
  );
}
