import type { ReactElement } from 'react';
import { centred } from '../../common/fit-text.ts';
import type { Size } from '../../common/stage.ts';
import { range } from '../../engines/lists.ts';
import { Drawing } from '../Drawing.tsx';
import { useLook } from '../look.ts';
import { type Bitmap, inColours } from '../PixelArt.tsx';
import { inMiddle } from '../picture.ts';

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
  const pixels = range(2 * size.rows).map((row) =>
    centred(ball[row] ?? '', size.columns).slice(hidden, size.columns - hidden),
  );
  const colours = { r: theme.voltorb, w: theme.onAlert, k: theme.onColour, O: theme.onColour };
  const palette = { ...colours, '*': sparks ? theme.best : paper, '.': paper, ' ': paper };
  return <Drawing picture={inMiddle(inColours(pixels, palette), size.columns)} />;
}
