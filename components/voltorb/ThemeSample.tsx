import { Box } from 'ink';
import type { ReactElement } from 'react';
import { USUAL_TILE } from '../../common/stage.ts';
import { useLook } from '../look.ts';
import { lineColour } from '../theme.ts';
import { HintBox } from './HintBox.tsx';
import { Tile } from './Tile.tsx';

export function ThemeSample(): ReactElement {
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
