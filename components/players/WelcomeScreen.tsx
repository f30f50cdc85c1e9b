import { Box, Text } from 'ink';
import type { ReactElement } from 'react';
import { WELCOME_ENTRIES } from '../../common/menus.ts';
import { type Chrome, Frame } from '../Frame.tsx';
import { Logo } from '../Logo.tsx';
import { useLook } from '../look.ts';
import { Menu, type MenuControl } from '../Menu.tsx';

export function WelcomeScreen({ chrome, menu }: { readonly chrome: Chrome; readonly menu: MenuControl }): ReactElement {
  const { t, theme } = useLook();
  return (
    <Frame chrome={chrome} title={t.welcome.title}>
      <Logo />
      <Box marginTop={1} flexDirection="column" alignItems="center">
        <Text color={theme.muted}>{t.welcome.tagline}</Text>
        <Box marginY={1}>
          <Text bold>{t.welcome.question}</Text>
        </Box>
        <Menu
          control={menu}
          length={WELCOME_ENTRIES.length}
          labelColumns={22}
          entryAt={(index) => ({ ...t.welcome.entries[WELCOME_ENTRIES[index]], gapBefore: index === 2 })}
        />
      </Box>
    </Frame>
  );
}
