import { Text } from 'ink';
import { memo, type ReactElement } from 'react';
import { range } from '../engines/lists.ts';

/** Rows of pixels, two to a line of text. `.` is clear. */
export type Bitmap = readonly string[];

/** A bitmap of one colour as lines of half blocks. */
export function halfBlocks(bitmap: Bitmap): string[] {
  return range(bitmap.length / 2).map((line) =>
    [...bitmap[2 * line]]
      .map((top, column) => ' ▄▀█'[(top === '.' ? 0 : 2) + (bitmap[2 * line + 1][column] === '.' ? 0 : 1)])
      .join(''),
  );
}

export const PixelArt = memo(
  ({ bitmap, colour }: { readonly bitmap: Bitmap; readonly colour?: string }): ReactElement => (
    <Text color={colour}>{halfBlocks(bitmap).join('\n')}</Text>
  ),
);
