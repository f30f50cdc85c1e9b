import { Box } from 'ink';
import type { ReactElement } from 'react';
import type { Settings } from '../common/settings.ts';
import { USUAL_TILE } from '../common/stage.ts';
import { settingEntries } from '../common/wording/entries.ts';
import { type Chrome, Frame } from './Frame.tsx';
import { useColumns, useLook } from './look.ts';
import { Menu, type MenuControl } from './Menu.tsx';
import { Rule } from './Rule.tsx';
import { lineColour } from './theme.ts';
import { HintBox } from './voltorb/HintBox.tsx';
import { Tile } from './voltorb/Tile.tsx';

interface SettingsProps {
  readonly chrome: Chrome;
  readonly menu: MenuControl;
  readonly settings: Settings;
}

const WIDEST = 60;

function ThemeSample(): ReactElement {
  const { theme } = useLook();
  return (
    <Box columnGap={2} justifyContent="center">
      <Tile size={USUAL_TILE} side="down" />
      <Tile size={USUAL_TILE} side="down" marks="O1  " />
      <Tile size={USUAL_TILE} side="up" value={3} />
      <Tile size={USUAL_TILE} side="up" value={0} />
      <HintBox size={USUAL_TILE} colour={lineColour(theme, 0)} sum="6" voltorbs="1" finished={false} />
      <HintBox size={USUAL_TILE} colour={lineColour(theme, 3)} sum="5" voltorbs="0" finished={false} />
    </Box>
  );
}

export function SettingsScreen({ chrome, menu, settings }: SettingsProps): ReactElement {
  const { t, theme, stage } = useLook();
  const columns = useColumns(WIDEST);
  const entries = settingEntries(t, settings);
  const isThemeIgnored = !theme.coloured && settings.theme !== 'none';
  return (
    <Frame chrome={chrome} title={t.settings.title} aside={isThemeIgnored ? ['noColour'] : undefined}>
      <Box flexDirection="column" width={columns} rowGap={1}>
        <Menu control={menu} length={entries.length} entryAt={(index) => entries[index]} labelColumns={16} />
        {!stage.small && (
          <Box flexDirection="column">
            <Rule title={t.settings.sample} columns={columns} />
            <ThemeSample />
          </Box>
        )}
      </Box>
    </Frame>
  );
}
