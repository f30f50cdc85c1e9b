import { Text } from 'ink';
import { Fragment, type ReactElement } from 'react';
import { centred } from '../../common/fit-text.ts';
import type { Size } from '../../common/stage.ts';
import { range } from '../../engines/lists.ts';
import { useLook } from '../look.ts';
import type { Bitmap } from '../PixelArt.tsx';

interface VoltorbPictureProps {
  readonly size: Size;
  readonly paper: string | undefined;
  /** Set for the Voltorb that the player flipped. */
  readonly sparks: boolean;
  /** How many columns are cut from each side while the tile turns. */
  readonly hidden: number;
}

/** The smallest first. `r` is red, `w` white, `k` black and `*` a spark. The `O` is written as a letter, over two pixels. */
const BALLS: readonly Bitmap[] = [
  ['*..rrrrr..*', '.*rwkrkwr*.', '..rrrrrrr..', '..wwwwwww..', '.*wwwOwww*.', '*..wwwww..*'],
  [
    '*..rrrrr..*',
    '..rkrrrkr..',
    '.rrwkrkwrr.',
    '.rrrrrrrrr.',
    '.wwwwOwwww.',
    '.wwwwwwwww.',
    '..wwwwwww..',
    '*..wwwww..*',
  ],
  [
    '*....rrrrr....*',
    '.*.rrrrrrrrr.*.',
    '..rkrrrrrrrkr..',
    '..rwkkrrrkkwr..',
    '.rrwwkwrwkwwrr.',
    '.rrrwwwrwwwrrr.',
    '.kkkkkkkkkkkkk.',
    '.wwwwwwwwwwwww.',
    '..wwwwwOwwwww..',
    '..wwwwwwwwwww..',
    '.*.wwwwwwwww.*.',
    '*....wwwww....*',
  ],
];

export function hasRoomForBall({ columns, rows }: Size): boolean {
  return columns >= BALLS[0][0].length && 2 * rows >= BALLS[0].length;
}

/** An angry ball, red over white, whose mouth is the capital O that stands for it everywhere else. */
export function VoltorbPicture({ size, paper, sparks, hidden }: VoltorbPictureProps): ReactElement {
  const { theme } = useLook();
  const ball = BALLS.findLast((each) => each[0].length <= size.columns && each.length <= 2 * size.rows) ?? BALLS[0];
  const pixels = range(2 * size.rows).map((row) => centred(ball[row] ?? '', size.columns));
  const colours = { r: theme.voltorb, w: theme.onAlert, k: theme.onColour, '*': sparks ? theme.best : paper };
  const palette = new Map(Object.entries({ ...colours, '.': paper, ' ': paper }));

  const drawRow = (row: number): ReactElement[] => {
    // Neighbouring cells of the same colours share a Text, because each Text costs Ink time.
    const runs: { text: string; color?: string; backgroundColor?: string }[] = [];
    for (let column = hidden; column < size.columns - hidden; column++) {
      const top = pixels[2 * row][column];
      const bottom = pixels[2 * row + 1][column];
      const backgroundColor = palette.get(bottom);
      const color = top === 'O' ? theme.onColour : palette.get(top);
      const block = color === backgroundColor ? ' ' : '▀';
      const text = top === 'O' ? top : block;
      const last = runs.at(-1);
      if (last && last.backgroundColor === backgroundColor && (text === ' ' || last.color === color)) last.text += text;
      else runs.push({ text, color, backgroundColor });
    }
    return range(runs.length).map((index) => (
      <Text
        key={index}
        bold={runs[index].text.includes('O')}
        color={runs[index].text.trim() === '' ? undefined : runs[index].color}
        backgroundColor={runs[index].backgroundColor}
      >
        {runs[index].text}
      </Text>
    ));
  };
  const margin = ' '.repeat(hidden);
  return (
    <Text>
      {range(size.rows).map((row) => (
        <Fragment key={row}>
          {(row > 0 ? '\n' : '') + margin}
          {drawRow(row)}
          {margin}
        </Fragment>
      ))}
    </Text>
  );
}
