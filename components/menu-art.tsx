/** What is drawn around some of the menus. */

import { Box, Text } from 'ink';
import type { ReactElement } from 'react';
import { bodyOf, USUAL_TILE } from '../common/stage.ts';
import { Column } from './Column.tsx';
import { useLook } from './look.ts';
import { type Bitmap, PixelArt } from './PixelArt.tsx';
import { HANDS, MIRRORED_HANDS } from './rpsls/hands.ts';
import { lineColour } from './theme.ts';
import { ClueBox } from './voltorb/ClueBox.tsx';
import { Tile } from './voltorb/Tile.tsx';

const WORD: Bitmap = [
  '########.#######..######..######...######..##.....',
  '########.########.######.########.########.##.....',
  '...##....##....##...##...##.......##....##.##.....',
  '...##....##....##...##...##.......##....##.##.....',
  '...##....#######....##...##..####.########.##.....',
  '...##....######.....##...##..####.########.##.....',
  '...##....##..###....##...##....##.##....##.##.....',
  '...##....##...###...##...##....##.##....##.##.....',
  '...##....##....##.######.########.##....##.#######',
  '...##....##....##.######..######..##....##.#######',
];

/** A trigal is a field of wheat. */
const EAR: Bitmap = [
  '...#...',
  '.#.#.#.',
  '.##.##.',
  '#.#.#.#',
  '##...##',
  '.##.##.',
  '#.#.#.#',
  '##.#.##',
  '.#####.',
  '...#...',
];

const WORD_TOP = WORD.slice(0, 6);
const WORD_BOTTOM = WORD.slice(6);

export function Logo(): ReactElement | null {
  const { theme, stage } = useLook();
  if (stage.small) return null;
  return (
    <Box columnGap={3} flexShrink={0}>
      <PixelArt bitmap={EAR} colour={theme.wheatShade} />
      <Box flexDirection="column">
        <PixelArt bitmap={WORD_TOP} colour={theme.wheat} />
        <PixelArt bitmap={WORD_BOTTOM} colour={theme.wheatShade} />
      </Box>
      <PixelArt bitmap={EAR} colour={theme.wheatShade} />
    </Box>
  );
}

const ROWS_WITH_LOGO = 21;
export const SETTINGS_COLUMNS = 60;

export function Greeting(): ReactElement {
  const { t, theme } = useLook();
  return (
    <Column alignItems="center" rowGap={1} marginBottom={1}>
      <Logo />
      <Text color={theme.muted}>{t.welcome.tagline}</Text>
    </Column>
  );
}

export function LogoIfRoom(): ReactElement | false {
  return (
    bodyOf(useLook().stage).rows >= ROWS_WITH_LOGO && (
      <Box marginBottom={1}>
        <Logo />
      </Box>
    )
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

export function ThemeSample(): ReactElement | false {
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
