import { Box } from 'ink';
import type { ReactElement } from 'react';
import { useLook } from '../look.ts';
import { lineColour } from '../theme.ts';
import { COMPACT } from './geometry.ts';
import { HintBox } from './HintBox.tsx';
import { Tile } from './Tile.tsx';

export function ThemeSample(): ReactElement {
  const { theme } = useLook();
  return (
    <Box columnGap={2} justifyContent="center">
      <Tile geometry={COMPACT} side="down" />
      <Tile geometry={COMPACT} side="down" marks="O1  " />
      <Tile geometry={COMPACT} side="up" value={3} />
      <Tile geometry={COMPACT} side="up" value={0} />
      <HintBox geometry={COMPACT} colour={lineColour(theme, 0)} sum="6" voltorbs="1" finished={false} />
      <HintBox geometry={COMPACT} colour={lineColour(theme, 3)} sum="5" voltorbs="0" finished={false} />
    </Box>
  );
}
