/**
 * Plays each game in the built program in a pseudo-terminal, and draws every frame that it wrote as the README's animated
 * picture: `npm run picture`. The animation is plain CSS, since an SVG shown as an image can't run scripts.
 */
import fs from 'node:fs';
import { setTimeout as sleep } from 'node:timers/promises';
import xterm, { type IBufferCell } from '@xterm/headless';
import { FRAME_MS } from '../common/animation.ts';
import { groupBy, range, sum } from '../engines/lists.ts';
import { withDataFolder } from '../test/support/data-folder.ts';
import { KEY, linesOf, Session } from '../test/support/session.ts';

const COLUMNS = 98;
const ROWS = 30;
const CELL_WIDTH = 8;
const CELL_HEIGHT = 16;
const MARGIN = 10;
const PAPER = '#18181c';
const INK = '#dcdcdc';
const END_OF_FRAME = '\x1b[?2026l';

/** A key, a text that the screen must then show, and for how many seconds the picture rests there. */
type Scene = readonly [key: string, shows: string, seconds: number];

function typing(guess: string): Scene[] {
  return [...[...guess].map((digit): Scene => [digit, '', 0.15]), [KEY.enter, '', 1]];
}

/** Deals O3111-O2111-OO131-1211O-11O11, whose column D is safe, and then the secret 83491. */
const SEED = '5';
const SCENES: readonly Scene[] = [
  ['', 'Level 1', 1.2],
  [KEY.left, 'Level 1', 0.3],
  [KEY.left, 'Level 1', 0.5],
  [KEY.space, 'You have 1 coin', 1],
  [KEY.safeLines, 'have 3 coins', 1.5],
  [KEY.hint, 'Look at row 1', 1.8],
  [KEY.hint, 'B1 is a 3', 4],
  [KEY.hint, 'B1 is safe', 1.2],
  [KEY.space, 'You have 9 coins', 1.2],
  [KEY.coach, '63%', 1],
  [KEY.coach, 'proven best', 3],
  [KEY.down, 'proven best', 0.7],
  [KEY.space, 'Flip B4', 1.2],
  [KEY.down, 'Flip B4', 0.3],
  [KEY.down, 'Flip B4', 0.7],
  [KEY.space, 'next round', 2.5],
  [KEY.escape, 'Main menu', 2],
  ['t', 'Solo', 0.6],
  ['1', 'The rules', 1.5],
  ...typing('01234'),
  ...typing('12567'),
  ...typing('83940'),
  ...typing('83491').with(-1, [KEY.enter, 'You win', 2.5]),
  [KEY.escape, 'Main menu', 0.3],
  ['r', 'The ladder', 0.6],
  ['1', 'Ox', 0.8],
  ['1', 'Rounds left 40', 0.8],
  ...[0, 2, 4, 1, 3].map((hand, round): Scene => [String(hand), `Rounds left ${39 - round}`, 0.7]),
  ['3', 'Rounds left 34', 3],
];
/** Readers who ask for less motion get only the first frame that shows this. */
const STILL_SHOWS = 'proven best';

/** One cell of the terminal. */
interface Cell {
  readonly column: number;
  readonly row: number;
  readonly char: string;
  readonly colour: string;
  readonly background: string | null;
  readonly bold: boolean;
}

interface Frame {
  readonly cells: readonly Cell[];
  readonly ms: number;
}

function hex(rgb: number): string {
  return `#${rgb.toString(16).padStart(6, '0')}`;
}

function readCell(cell: IBufferCell, column: number, row: number): Cell {
  return {
    column,
    row,
    char: cell.getChars().trim(),
    colour: cell.isFgRGB() ? hex(cell.getFgColor()) : INK,
    background: cell.isBgRGB() ? hex(cell.getBgColor()) : null,
    bold: cell.isBold() !== 0,
  };
}

/** Waits until an animation or a search has ended, and returns all that the program has written. */
async function outputAtRest(session: Session): Promise<string> {
  const before = session.output;
  await sleep(1000);
  return session.output === before ? before : outputAtRest(session);
}

/** The times come from the scenes and not from a clock, so a busy machine doesn't slow the picture down. */
async function record(dataFolder: string): Promise<Frame[]> {
  const session = new Session(dataFolder, ['--player', 'Ana', '--game', 'voltorb', '--seed', SEED], {
    columns: COLUMNS,
    rows: ROWS,
    env: { COLORTERM: 'truecolor' },
  });
  // The session's own terminal shows only the latest frame, so a second one is given them one at a time.
  const replay = new xterm.Terminal({ cols: COLUMNS, rows: ROWS, allowProposedApi: true });
  const frames: Frame[] = [];
  for (const [key, shows, seconds] of SCENES) {
    await session.type(key, shows);
    const output = await outputAtRest(session);
    const updates = output.split(END_OF_FRAME).slice(frames.length, -1);
    for (const [index, update] of updates.entries()) {
      await new Promise<void>((resolve) => replay.write(update, resolve));
      const cells = linesOf(replay).flatMap((line, row) =>
        range(COLUMNS).flatMap((column) => {
          const cell = line?.getCell(column);
          return cell ? readCell(cell, column, row) : [];
        }),
      );
      frames.push({ cells, ms: index === updates.length - 1 ? seconds * 1000 : FRAME_MS });
    }
  }
  await session.quit();
  return frames;
}

/** In shares of a cell. */
type Rectangle = readonly [left: number, top: number, width: number, height: number];

/** Blocks and lines are drawn as rectangles, so that they join in any font. */
// biome-ignore format: one character a line.
const SHAPES: Record<string, readonly Rectangle[]> = {
  '░': [],
  '█': [[0, 0, 1, 1]],
  '▀': [[0, 0, 1, 0.5]],
  '▄': [[0, 0.5, 1, 0.5]],
  '─': [[0, 0.46, 1, 0.08]],
  '━': [[0, 0.42, 1, 0.16]],
  '│': [[0.42, 0, 0.16, 1]],
  '┃': [[0.33, 0, 0.34, 1]],
  '═': [[0, 0.42, 1, 0.16]],
  '║': [[0.33, 0, 0.34, 1]],
  '╔': [[0.33, 0.42, 0.67, 0.16], [0.33, 0.42, 0.34, 0.58]],
  '╗': [[0, 0.42, 0.67, 0.16], [0.33, 0.42, 0.34, 0.58]],
  '╚': [[0.33, 0.42, 0.67, 0.16], [0.33, 0, 0.34, 0.58]],
  '╝': [[0, 0.42, 0.67, 0.16], [0.33, 0, 0.34, 0.58]],
};
for (const [index, corner] of [...'┏┓┗┛'].entries()) SHAPES[corner] = SHAPES['╔╗╚╝'[index]];

function rounded(number: number): number {
  return Number(number.toFixed(2));
}

/** One path for each colour. Neighbours in a row become one rectangle, which keeps the file small. */
function drawRectangles(
  cells: readonly Cell[],
  shapesOf: (cell: Cell) => readonly Rectangle[],
  colour: string,
): string {
  const joined: { x: number; y: number; width: number; height: number }[] = [];
  for (const cell of cells) {
    for (const [left, top, width, height] of shapesOf(cell)) {
      const x = cell.column + left;
      const y = cell.row + top;
      const last = joined.at(-1);
      if (last && last.x + last.width === x && last.y === y && last.height === height) last.width += width;
      else joined.push({ x, y, width, height });
    }
  }
  const outlines = joined.map(({ x, y, width, height }) => {
    const across = rounded(width * CELL_WIDTH);
    const down = rounded(height * CELL_HEIGHT);
    return `M${rounded(x * CELL_WIDTH)} ${rounded(y * CELL_HEIGHT)}h${across}v${down}h-${across}z`;
  });
  return outlines.length > 0 ? `<path fill="${colour}" d="${outlines.join('')}"/>` : '';
}

/** The cells share a row and a style. Each letter is given its own place, whatever the font's width. */
function drawLetters(cells: readonly Cell[]): string {
  const [{ row, colour, bold }] = cells;
  const places = cells.map(({ column }) => (column + 0.5) * CELL_WIDTH).join(' ');
  const letters = cells.map(({ char }) => char.replace(/[<>&]/, (sign) => `&#${sign.charCodeAt(0)};`)).join('');
  const baseline = (row + 0.75) * CELL_HEIGHT;
  return `<text x="${places}" y="${baseline}" fill="${colour}"${bold ? ' class="b"' : ''}>${letters}</text>`;
}

function drawCells(cells: readonly Cell[]): string {
  const backgrounds = groupBy(
    cells.filter((cell) => cell.background),
    (cell) => String(cell.background),
  );
  const shapes = groupBy(cells, (cell) => cell.colour);
  const letters = groupBy(
    cells.filter(({ char }) => char !== '' && !(char in SHAPES)),
    ({ row, colour, bold }) => `${row} ${colour} ${bold}`,
  );
  return [
    ...[...backgrounds].map(([colour, group]) => drawRectangles(group, () => [[0, 0, 1, 1]], colour)),
    ...[...shapes].map(([colour, group]) => drawRectangles(group, (cell) => SHAPES[cell.char] ?? [], colour)),
    ...[...letters.values()].map(drawLetters),
  ].join('');
}

/** The cells that show in the very same frames. Each is drawn once, however many those are. */
interface Layer {
  readonly cells: readonly Cell[];
  readonly frames: readonly number[];
}

function layersOf(frames: readonly Frame[]): Layer[] {
  const sightings = frames.flatMap(({ cells }, frame) =>
    cells.filter((cell) => cell.char !== '' || cell.background).map((cell) => ({ cell, frame })),
  );
  const lives = [...groupBy(sightings, ({ cell }) => JSON.stringify(cell)).values()].map((same) => ({
    cell: same[0].cell,
    frames: same.map(({ frame }) => frame),
  }));
  return [...groupBy(lives, (life) => life.frames.join()).values()].map((group) => ({
    cells: group.map(({ cell }) => cell),
    frames: group[0].frames,
  }));
}

/** `starts` has each frame's start, as a percentage of the whole. */
function keyframes(layer: Layer, starts: readonly number[]): string {
  const shows = (frame: number): boolean => layer.frames.includes(frame);
  const changes = range(starts.length).filter((frame) => frame === 0 || shows(frame) !== shows(frame - 1));
  return changes.map((frame) => `${starts[frame]}%{opacity:${shows(frame) ? 1 : 0}}`).join('');
}

function toSvg(frames: readonly Frame[]): string {
  const width = COLUMNS * CELL_WIDTH + 2 * MARGIN;
  const height = ROWS * CELL_HEIGHT + 2 * MARGIN;
  const times = frames.map(({ ms }) => ms);
  const starts = times.map((_, frame) => rounded((100 * sum(times.slice(0, frame))) / sum(times)));
  const still = frames.findIndex(({ cells }) =>
    cells
      .map(({ char }) => char || ' ')
      .join('')
      .includes(STILL_SHOWS),
  );
  const layers = layersOf(frames);
  return [
    `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 ${width} ${height}" width="${width}" font-family="DejaVu Sans Mono,Menlo,Consolas,monospace" font-size="13.3" text-anchor="middle">`,
    '<title>Trigal: a round of Giravoltorb, a secret of Toque y Fama and a rival on the ladder</title>',
    '<style>.b{font-weight:700}@media (prefers-reduced-motion:no-preference){',
    `g g{animation:${sum(times)}ms step-end infinite}`,
    ...layers.map((layer, n) => `#l${n}{animation-name:l${n}}@keyframes l${n}{${keyframes(layer, starts)}}`),
    '}</style>',
    `<rect width="${width}" height="${height}" rx="8" fill="${PAPER}"/>`,
    `<g transform="translate(${MARGIN} ${MARGIN})" shape-rendering="crispEdges">`,
    ...layers.map(
      (layer, n) => `<g id="l${n}"${layer.frames.includes(still) ? '' : ' opacity="0"'}>${drawCells(layer.cells)}</g>`,
    ),
    '</g></svg>\n',
  ].join('\n');
}

const frames = await withDataFolder({ 'Ana.txt': 'Ana,1240,12,7,288,4\nFalse\n' }, record);
fs.writeFileSync(new URL('../docs/trigal.svg', import.meta.url), toSvg(frames));
