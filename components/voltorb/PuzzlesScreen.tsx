import { Box } from 'ink';
import type { ReactElement } from 'react';
import { puzzleEntries } from '../../common/wording/entries.ts';
import type { Profile } from '../../engines/players/profile.ts';
import { type Chrome, Frame } from '../Frame.tsx';
import { useColumns, useLook } from '../look.ts';
import { Menu, type MenuControl } from '../Menu.tsx';
import { Rule } from '../Rule.tsx';

interface PuzzlesProps {
  readonly chrome: Chrome;
  readonly menu: MenuControl;
  readonly profile: Profile;
  readonly level: number;
}

const WIDEST = 64;

export function PuzzlesScreen({ chrome, menu, profile, level }: PuzzlesProps): ReactElement {
  const { t, theme } = useLook();
  const columns = useColumns(WIDEST);
  const entries = puzzleEntries(t, profile, level);
  return (
    <Frame chrome={chrome} title={t.puzzles.title}>
      <Box flexDirection="column" width={columns}>
        <Rule title={t.puzzles.noGuess} columns={columns} colour={theme.accent} />
        <Menu control={menu} length={entries.length} entryAt={(index) => entries[index]} labelColumns={18} />
      </Box>
    </Frame>
  );
}
