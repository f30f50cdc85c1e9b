import { Box } from 'ink';
import type { ReactElement, ReactNode } from 'react';
import { centred } from '../common/fit-text.ts';
import { bodyOf, type Size } from '../common/stage.ts';
import { mapValues, range } from '../engines/lists.ts';
import { ofKind, type Prize } from '../engines/players/prizes.ts';
import { Drawing } from './Drawing.tsx';
import { FLOURISHES, SCENE_COLOURS, type Scene } from './flourishes.ts';
import { useLook } from './look.ts';
import { type Bitmap, enlarged, halfBlocks, inColours } from './PixelArt.tsx';
import { type Picture, written } from './picture.ts';
import type { Theme } from './theme.ts';

/** Its size is that inside the border. */
interface PlateProps extends Size {
  readonly title: string;
  readonly scene: Scene;
  /** How many times the scene is enlarged. */
  readonly scale: number;
  readonly border?: string;
}

const TICK: Scene = {
  sky: 'safe',
  ink: 'onColour',
  bitmap: ['........', '......##', '.....##.', '##..##..', '.####...', '..##....'],
};
/** The picture appears over this many frames, and then holds still. */
const ENTRANCE_FRAMES = 6;

/** How much of its picture a plate shows in this frame, from 0 to 1. */
export const entranceProgress = (frame: number): number => Math.min(1, frame / ENTRANCE_FRAMES);

/** A win's picture, as far as `share` of it has been drawn. */
export function winScene(prizes: readonly Prize[], share: number): Scene {
  const flourish = ofKind(prizes, 'flourish');
  const scene = flourish ? FLOURISHES[flourish] : TICK;
  return { ...scene, bitmap: scene.bitmap.map((row) => row.slice(0, row.length * share).padEnd(row.length, '.')) };
}

/** The most that the bitmap can be enlarged by, under a title. A scene may shrink, but a figure would be unreadable. */
export function scaleToFit({ bitmap }: Scene, { columns, rows }: Size): number {
  const most = Math.min(columns / bitmap[0].length, (2 * (rows - 1)) / bitmap.length);
  const isFigure = bitmap.join('').includes('#');
  return most < 1 && !isFigure ? most : Math.floor(most);
}

/** Without colour, light and dark parts alike are solid, but for the black ones. */
function inOneColour(bitmap: Bitmap): Picture {
  return written(halfBlocks(bitmap.map((row) => row.replaceAll('k', '.'))));
}

/** A row with no sky in it is ground, and goes on to the plate's edges. */
function widened(row: string, columns: number): string {
  if (/^[^.#]+$/.test(row)) {
    const before = (columns - row.length) >> 1;
    return row.padStart(row.length + before, row.slice(0, 2)).padEnd(columns, row.slice(-2));
  }
  return centred(row, columns).replaceAll(' ', '.');
}

function drawScene(theme: Theme, { sky, ink, bitmap }: Scene, scale: number, size: Size): Picture {
  const scaled = scale > 0 ? enlarged(bitmap, scale) : [];
  const above = size.rows - Math.ceil(scaled.length / 2);
  const pixels = range(2 * size.rows).map((row) => widened(scaled[row - above] ?? '', size.columns));
  const palette = { ...mapValues(SCENE_COLOURS, (name) => theme[name]), '.': theme[sky], '#': theme[ink] };
  return theme.coloured ? inColours(pixels, palette) : inOneColour(pixels);
}

/** A framed title and picture, shown briefly to celebrate. */
export function Plate({ title, scene, scale, border, columns, rows }: PlateProps): ReactElement {
  const { theme } = useLook();
  const heading = written(centred(`★ ${title} ★`, columns), {
    bold: true,
    colour: theme[scene.ink],
    background: theme[scene.sky],
  });
  return (
    <Box borderStyle="double" borderColor={border ?? theme[scene.sky]} flexShrink={0}>
      <Drawing picture={[...heading, ...drawScene(theme, scene, scale, { columns, rows: rows - 1 })]} />
    </Box>
  );
}

/** Lays its children over the middle of the screen's body. */
function OverAll({ children }: { readonly children: ReactNode }): ReactElement {
  const body = bodyOf(useLook().stage);
  return (
    <Box position="absolute" width={body.columns} height={body.rows} alignItems="center" justifyContent="center">
      {children}
    </Box>
  );
}

/** The plate for a win at Toque y Fama or RPSLS. */
export function Victory({ frame }: { readonly frame: number }): ReactElement {
  const { t, stage, prizes } = useLook();
  const body = bodyOf(stage);
  const scene = winScene(prizes, entranceProgress(frame));
  const scale = stage.small ? 1 : Math.max(1, Math.floor(body.rows / 14));
  const columns = 12 + scene.bitmap[0].length * scale;
  const rows = 2 + (scene.bitmap.length / 2) * scale;
  return (
    <OverAll>
      <Plate title={t.victory} scene={scene} scale={scale} columns={columns} rows={rows} />
    </OverAll>
  );
}
