/** Plays the built program in a pseudo-terminal and draws its screen as docs/trigal.svg: `npm run picture`. */
import fs from 'node:fs';
import type { IBufferCell, Terminal } from '@xterm/headless';
import { withDataFolder } from '../bench/measuring.ts';
import { range } from '../engines/lists.ts';
import { saveText } from '../test/support/boards.ts';
import { Session } from '../test/support/session.ts';

const [WIDTH, HEIGHT, MARGIN] = [9, 18, 12];
const [PAPER, INK] = ['#18181c', '#dcdcdc'];

/** Blocks and lines are drawn as rectangles, in shares of a cell, so that they join in any font. */
const SHAPES: Record<string, readonly (readonly [left: number, top: number, width: number, height: number])[]> = {
  '░': [],
  '█': [[0, 0, 1, 1]],
  '▀': [[0, 0, 1, 0.5]],
  '▄': [[0, 0.5, 1, 0.5]],
  '─': [[0, 0.47, 1, 0.06]],
  '━': [[0, 0.42, 1, 0.16]],
  '│': [[0.44, 0, 0.12, 1]],
  '┃': [[0.33, 0, 0.34, 1]],
};

function hex(rgb: number): string {
  return `#${rgb.toString(16).padStart(6, '0')}`;
}

function drawRow(cells: IBufferCell[], row: number): string {
  const paths = new Map<string, string>();
  const fill = (colour: string, column: number, [left, top, width, height]: readonly number[]): void => {
    const [x, y, w, h] = [(column + left) * WIDTH, (row + top) * HEIGHT, width * WIDTH, height * HEIGHT].map((n) =>
      Number(n.toFixed(1)),
    );
    paths.set(colour, `${paths.get(colour) ?? ''}M${x} ${y}h${w}v${h}h-${w}z`);
  };
  for (const [column, cell] of cells.entries()) if (cell.isBgRGB()) fill(hex(cell.getBgColor()), column, [0, 0, 1, 1]);
  const letters = cells.flatMap((cell, column) => {
    const [char, colour] = [cell.getChars().trim(), cell.isFgRGB() ? hex(cell.getFgColor()) : INK];
    for (const shape of SHAPES[char] ?? []) fill(colour, column, shape);
    if (char === '' || char in SHAPES) return [];
    const escaped = char.replace(/[<>&]/, (sign) => `&#${sign.charCodeAt(0)};`);
    return `<text x="${(column + 0.5) * WIDTH}" y="${(row + 0.78) * HEIGHT}" fill="${colour}"${cell.isBold() ? ' font-weight="700"' : ''}>${escaped}</text>`;
  });
  return [...[...paths].map(([colour, path]) => `<path fill="${colour}" d="${path}"/>`), ...letters].join('');
}

function toSvg({ buffer, cols, rows }: Terminal): string {
  const [width, height] = [cols * WIDTH + 2 * MARGIN, rows * HEIGHT + 2 * MARGIN];
  return [
    `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 ${width} ${height}" width="${width}" font-family="DejaVu Sans Mono,Menlo,Consolas,monospace" font-size="15" text-anchor="middle">`,
    '<title>A round of Giravoltorb in Trigal, with the coach on</title>',
    `<rect width="${width}" height="${height}" rx="8" fill="${PAPER}"/><g transform="translate(${MARGIN} ${MARGIN})" shape-rendering="crispEdges">`,
    ...range(rows).map((row) =>
      drawRow(
        range(cols).flatMap((column) => buffer.active.getLine(row)?.getCell(column) ?? []),
        row,
      ),
    ),
    '</g></svg>\n',
  ].join('\n');
}

/** A level-4 board, with its safe first column face up. */
const SAVE = saveText('Ana,1240,12,7,288,4', '3312O-21OO1-1O1O3-1111O-1OO21', [0, 5, 10, 15, 20]);

await withDataFolder({ 'Ana.txt': SAVE }, async (root) => {
  fs.writeFileSync(`${root}/settings.json`, '{"version":1,"animations":false}');
  const session = new Session(root, ['--player', 'Ana', '--game', 'voltorb'], {
    columns: 110,
    rows: 40,
    env: { COLORTERM: 'truecolor' },
  });
  await session.see('Esc');
  await session.type('jjjllo1jl23kkkaa', 'proven best');
  fs.writeFileSync(new URL('../docs/trigal.svg', import.meta.url), toSvg(session.terminal));
  await session.quit();
});
