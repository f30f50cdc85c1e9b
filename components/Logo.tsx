import { Box } from 'ink';
import type { ReactElement } from 'react';
import { useLook } from './look.ts';
import { type Bitmap, PixelArt } from './PixelArt.tsx';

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
