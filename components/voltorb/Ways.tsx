/** The ways to fill a tile's row and its column, as small tiles, and the share with a Voltorb on it as a bar. */

import type { ReactElement } from 'react';
import { centred } from '../../common/fit-text.ts';
import type { Messages } from '../../common/messages/index.ts';
import type { Size } from '../../common/stage.ts';
import { COLUMN_LETTERS, LINES, SIDE, symbolOf, tileName, type Value, VOLTORB } from '../../engines/voltorb/board.ts';
import {
  type Comparison,
  type Counted,
  groupsOf,
  type LineCount,
  type WayGroup,
} from '../../engines/voltorb/deduction/ways.ts';
import { Drawing } from '../Drawing.tsx';
import { useLook } from '../look.ts';
import { beside, type Picture, padded, type Row, type Style, stacked, withTarget, written } from '../picture.ts';
import { lineColour, type Theme } from '../theme.ts';

/** The sum of two shares that fills a bar, in hundredths, unless a tile has more. */
const FULL_SCORE = 100;
const COUNT_COLUMNS = ' ×99'.length;
/** The two tiles' bars, and their title. */
const FOOT_ROWS = 3;
const NOTE_ROWS = 2;
/** Of one line. More ways than fit these are better seen in groups. */
const MOST_ROWS = 12;

function bar(share: number, columns: number, theme: Theme, round = Math.round): Row {
  const halves = round(2 * share * columns);
  const filled = '━'.repeat(halves >> 1) + '╸'.repeat(halves % 2);
  return [
    { text: filled, bold: true, colour: theme.bad },
    { text: '·'.repeat(columns - filled.length), colour: theme.rule },
  ];
}

function styleOfOther(value: Value, isFixed: boolean, theme: Theme): Style {
  if (isFixed) return { colour: theme.onWorthless, background: theme.worthless };
  if (value === VOLTORB) return { colour: theme.voltorb, background: theme.voltorbTile };
  return { colour: theme.onColour, background: theme.faceUp, bold: value > 1 };
}

/** The tile in question is wider than the others, and red where it is a Voltorb. */
function wayRow({ values, size }: WayGroup, { line, tile, ways }: LineCount, width: number, theme: Theme): Row {
  const tiles = values.flatMap((value, place): Row => {
    const symbol = value === null ? '·' : symbolOf(value);
    if (LINES[line][place] === tile) {
      const text = centred(theme.coloured ? symbol : `[${symbol}]`, width);
      return value === VOLTORB
        ? [{ text, bold: true, inverse: !theme.coloured, colour: theme.onAlert, background: theme.alert }]
        : [{ text, bold: true, colour: theme.onColour, background: theme.famaTile }];
    }
    if (!theme.coloured || value === null) return [{ text: centred(symbol, width), colour: theme.muted }];
    const isFixed = ways.every((way) => way[place] === value);
    const style = styleOfOther(value, isFixed, theme);
    const edge = { colour: style.background };
    return [
      { text: '▐', ...edge },
      { text: centred(symbol, width - 2), ...style },
      { text: '▌', ...edge },
    ];
  });
  const colour = values[LINES[line].indexOf(tile)] === VOLTORB ? theme.bad : theme.muted;
  return [...tiles, { text: size > 1 ? `×${size}`.padStart(COUNT_COLUMNS) : '', colour }];
}

function linePicture(lineCount: LineCount, { columns, rows }: Size, t: Messages, theme: Theme): Picture {
  const { line, ways, bad } = lineCount;
  const index = line % SIDE;
  const name = line < SIDE ? t.ways.row(String(index + 1)) : t.ways.column(COLUMN_LETTERS[index]);
  const label = { text: name.padEnd('Col. A '.length), bold: true, colour: lineColour(theme, index) };
  const figure = { text: `${bad}/${ways.length}`.padStart(' 99/99'.length), bold: true };
  const share = bar(bad / ways.length, columns - label.text.length - figure.text.length, theme);
  const width = columns >= SIDE * 5 + COUNT_COLUMNS ? 5 : 3;
  const groups = groupsOf(lineCount, rows - 1).map((group) => wayRow(group, lineCount, width, theme));
  const heading = [label, ...share, figure];
  // A gap parts one way from the next or, where there is no room for that, a line under each.
  if (2 * groups.length <= rows)
    return [
      heading,
      ...stacked(
        groups.map((row) => [row]),
        1,
      ),
    ];
  return [heading, ...groups.map((row) => row.map((span) => ({ ...span, underline: span.background !== undefined })))];
}

/** Each tile's two shares end to end. The shorter has a star. */
function footOf({ own, rival }: Comparison, columns: number, t: Messages, theme: Theme): Picture {
  const full = Math.max(FULL_SCORE, own.score, rival?.score ?? 0);
  const barOf = ({ tile, score }: Counted, other?: Counted): Row => {
    const isBetter = other !== undefined && score < other.score;
    return [
      { text: `${tileName(tile)} `, bold: tile === own.tile },
      // Rounded apart, so that the better bar is shorter however near they are.
      ...bar(score / full, columns - 'A1  ★'.length, theme, isBetter ? Math.floor : Math.ceil),
      { text: isBetter ? ' ★' : '', colour: theme.accent },
    ];
  };
  return [...written(t.ways.both, { colour: theme.muted }), barOf(own, rival), ...(rival ? [barOf(rival, own)] : [])];
}

/** The two lines stand one over the other in a panel, and side by side where they take the board's place. */
export function Ways({ comparison, size }: { readonly comparison: Comparison; readonly size: Size }): ReactElement {
  const { t, theme, stage } = useLook();
  const { lines, tile } = comparison.own;
  const foot = footOf(comparison, size.columns, t, theme);
  if (stage.small) {
    const each = {
      columns: (size.columns - 2) >> 1,
      rows: Math.min(MOST_ROWS, size.rows - FOOT_ROWS - 1 - NOTE_ROWS),
    };
    const both = beside(
      lines.map((line) => padded(linePicture(line, each, t, theme), each.columns)),
      2,
    );
    const hasGroups = lines.some((line) => groupsOf(line, each.rows - 1).some((group) => group.size > 1));
    const notes = written([hasGroups ? t.ways.groups : '', t.ways.toBoard], { colour: theme.muted });
    const picture = padded([...stacked([both, foot], 1), ...notes], size.columns, size.rows);
    return <Drawing picture={withTarget(picture, { point: { tile } })} />;
  }
  const each = { columns: size.columns, rows: Math.min(MOST_ROWS, (size.rows - FOOT_ROWS - lines.length) >> 1) };
  // Each part keeps its place, so that the picture holds still as it follows the cursor.
  const parts = lines.map((line) => padded(linePicture(line, each, t, theme), each.columns, each.rows));
  return <Drawing picture={stacked([...parts, foot], 1)} />;
}
