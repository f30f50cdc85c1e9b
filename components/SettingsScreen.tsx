import { Box } from 'ink';
import type { ReactElement } from 'react';
import { SETTINGS_ENTRIES } from '../common/menus.ts';
import type { Settings } from '../common/settings.ts';
import { type Chrome, Frame } from './Frame.tsx';
import { useColumns, useLook } from './look.ts';
import { Menu, type MenuControl, type MenuEntry } from './Menu.tsx';
import { Rule } from './Rule.tsx';
import { ThemeSample } from './voltorb/ThemeSample.tsx';

interface SettingsProps {
  readonly chrome: Chrome;
  readonly menu: MenuControl;
  readonly settings: Settings;
}

const WIDEST = 60;

export function SettingsScreen({ chrome, menu, settings }: SettingsProps): ReactElement {
  const { t, theme, stage } = useLook();
  const columns = useColumns(WIDEST);
  const values = {
    language: t.languageName,
    theme: t.settings.themes[settings.theme],
    animations: settings.animations ? t.settings.on : t.settings.off,
    drawing: t.settings.drawings[settings.drawing],
    mouse: settings.mouse ? t.settings.on : t.settings.off,
  };
  const entryAt = (index: number): MenuEntry => {
    const name = SETTINGS_ENTRIES[index];
    const detail = name === 'theme' ? t.settings.themeDetails[settings.theme] : t.settings.details[name];
    return {
      label: t.settings.labels[name],
      detail,
      value: values[name],
      gapBefore: index > 0,
    };
  };
  const overruled = !theme.coloured && settings.theme !== 'none';
  return (
    <Frame chrome={chrome} title={t.settings.title} aside={overruled ? ['noColour'] : undefined}>
      <Box flexDirection="column" width={columns} rowGap={1}>
        <Menu control={menu} length={SETTINGS_ENTRIES.length} entryAt={entryAt} labelColumns={16} />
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
