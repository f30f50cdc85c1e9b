import { Box, Text } from 'ink';
import type { ReactElement } from 'react';
import { centred } from '../common/fit-text.ts';
import { bodyOf } from '../common/stage.ts';
import { range } from '../engines/lists.ts';
import { ofKind, type Prize, type PrizeOf } from '../engines/players/prizes.ts';
import { useLook } from './look.ts';
import { type Bitmap, bitmapOf, halfBlocks } from './PixelArt.tsx';

interface PlateProps {
  readonly title: string;
  readonly picture: Bitmap;
  /** How many times the picture is enlarged. */
  readonly scale: number;
  readonly paper: string | undefined;
  readonly border?: string;
  /** Inside the border. */
  readonly columns: number;
  readonly rows: number;
}

const TICK: Bitmap = ['........', '......##', '.....##.', '##..##..', '.####...', '..##....'];
/** The picture appears over this many frames, and then holds still. */
const ENTRANCE_FRAMES = 6;

/** How much of its picture a plate shows in this frame, from 0 to 1. */
export const entranceProgress = (frame: number): number => Math.min(1, frame / ENTRANCE_FRAMES);

const FLOURISHES: Readonly<Record<PrizeOf<'flourish'>, Bitmap>> = {
  bunting: bitmapOf(`##################### .#####..#####..#####. .#####..#####..#####.
    ..###....###....###.. ..###....###....###.. ...#......#......#...`),
  sunrise: bitmapOf(`...##.....#.....##... .....#.........#..... ##......#####......##
    ..##...#.....#...##.. ......#.......#...... #####################`),
  trophy: bitmapOf(`.#....#########....#. ###..#.#######.#..### .#....#########....#.
    ........#####........ ..........#.......... .......#######.......`),
};

/** A win's picture, as far as `share` of it has been drawn. */
export function winPicture(prizes: readonly Prize[], share: number): Bitmap {
  const flourish = ofKind(prizes, 'flourish');
  return (flourish ? FLOURISHES[flourish] : TICK).map((row) =>
    row.slice(0, row.length * share).padEnd(row.length, '.'),
  );
}

/** A framed title and picture, shown briefly to celebrate. */
export function Plate({ title, picture, scale, paper, border = paper, columns, rows }: PlateProps): ReactElement {
  const { theme } = useLook();
  const scaled = picture.flatMap((row) => range(scale).map(() => row.replace(/./g, (pixel) => pixel.repeat(scale))));
  const lines = [`★ ${title} ★`, ...halfBlocks(scaled)];
  const above = (rows - lines.length) >> 1;
  return (
    <Box borderStyle="double" borderColor={border}>
      <Text bold color={theme.onColour} backgroundColor={paper}>
        {range(rows)
          .map((row) => centred(lines[row - above] ?? '', columns))
          .join('\n')}
      </Text>
    </Box>
  );
}

/** The plate for a win at Toque y Fama or RPSLS, centred over the screen. */
export function Victory({ frame }: { readonly frame: number }): ReactElement {
  const { t, theme, stage, prizes } = useLook();
  const body = bodyOf(stage);
  const scale = Math.max(1, Math.floor(body.rows / 12));
  const picture = winPicture(prizes, entranceProgress(frame));
  return (
    <Box position="absolute" width={body.columns} height={body.rows} alignItems="center" justifyContent="center">
      <Plate
        title={t.victory}
        picture={picture}
        scale={scale}
        paper={theme.safe}
        columns={16 + picture[0].length * scale}
        rows={3 + 3 * scale}
      />
    </Box>
  );
}
