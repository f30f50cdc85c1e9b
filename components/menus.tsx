/** The menus that have something drawn around them. */

import { Box, Text } from 'ink';
import type { ReactElement } from 'react';
import { USUAL_TILE } from '../common/stage.ts';
import { Column } from './Column.tsx';
import type { ScreenProps } from './Frame.tsx';
import { Logo } from './Logo.tsx';
import { useLook } from './look.ts';
import { MenuScreen } from './MenuScreen.tsx';
import { PixelArt } from './PixelArt.tsx';
import { HANDS, MIRRORED_HANDS } from './rpsls/hands.ts';
import { lineColour } from './theme.ts';
import { ClueBox } from './voltorb/ClueBox.tsx';
import { Tile } from './voltorb/Tile.tsx';

const SETTINGS_COLUMNS = 60;

export function Greeting(): ReactElement {
  const { t, theme } = useLook();
  return (
    <Column alignItems="center" rowGap={1} marginBottom={1}>
      <Logo />
      <Text color={theme.muted}>{t.welcome.tagline}</Text>
    </Column>
  );
}

export function TwoHands(): ReactElement | false {
  const { theme, stage } = useLook();
  return (
    !stage.small && (
      <Box columnGap={6} marginBottom={1}>
        <PixelArt bitmap={HANDS[1]} colour={theme.wheat} />
        <PixelArt bitmap={MIRRORED_HANDS[3]} colour={theme.wheatShade} />
      </Box>
    )
  );
}

function ThemeSample(): ReactElement | false {
  const { t, theme, stage } = useLook();
  return (
    !stage.small && (
      <Column marginTop={1} width={SETTINGS_COLUMNS} title={t.settings.sample}>
        <Box columnGap={2} justifyContent="center">
          <Tile size={USUAL_TILE} side="down" />
          <Tile size={USUAL_TILE} side="down" marks="O1  " />
          <Tile size={USUAL_TILE} side="up" value={3} />
          <Tile size={USUAL_TILE} side="up" value={0} />
          <ClueBox size={USUAL_TILE} colour={lineColour(theme, 0)} sum="6" voltorbs="1" finished={false} />
          <ClueBox size={USUAL_TILE} colour={lineColour(theme, 3)} sum="5" voltorbs="0" finished={false} />
        </Box>
      </Column>
    )
  );
}

export function SettingsScreen({
  wantsColour,
  ...props
}: ScreenProps & { readonly wantsColour: boolean }): ReactElement {
  const { theme } = useLook();
  const isThemeIgnored = wantsColour && !theme.coloured;
  return (
    <MenuScreen {...props} columns={SETTINGS_COLUMNS} below={<ThemeSample />} aside={isThemeIgnored && ['noColour']} />
  );
}
