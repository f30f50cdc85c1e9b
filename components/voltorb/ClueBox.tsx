import { Text } from 'ink';
import { memo, type ReactElement } from 'react';
import { centred } from '../../common/fit-text.ts';
import type { Size } from '../../common/stage.ts';
import { useLook } from '../look.ts';
import { withLargeDigits } from '../PixelArt.tsx';
import type { ClueFace } from './faces.ts';
import { centredInTile } from './geometry.tsx';

interface ClueBoxProps extends ClueFace {
  readonly size: Size;
  readonly colour: string | undefined;
}

/** The sum and the count of Voltorbs, in large digits if the tile is tall enough. */
function linesOfClue({ rows, columns }: Size, sum: string, voltorbs: string): string[] {
  if (rows === 1) return [`${sum}/${voltorbs}`];
  const count = `(O)×${voltorbs}`;
  if (rows === 2) return [` Σ${sum.padStart(3)}`, count];
  const balls = Array.from({ length: Number(voltorbs) }, () => '●');
  if (rows === 3) return [` Σ${sum.padStart(3)}`, count, balls.join(2 * balls.length - 1 <= columns ? ' ' : '')];
  if (rows < 6) return [...withLargeDigits(`Σ ${sum}`), count];
  const left = ['Σ', ...withLargeDigits(sum)];
  const right = ['(O)', ...withLargeDigits(voltorbs)];
  return left.map((line, row) => `${centred(line, 9)}│${centred(right[row], 5)}`);
}

export const ClueBox = memo(({ size, colour, sum, voltorbs, finished }: ClueBoxProps): ReactElement => {
  const { theme } = useLook();
  const text = centredInTile(size, linesOfClue(size, sum, voltorbs))
    .map((line) => centred(line, size.columns))
    .join('\n');
  if (finished)
    return (
      <Text color={theme.muted} dimColor={!theme.coloured}>
        {text}
      </Text>
    );
  return (
    <Text bold color={theme.onColour} backgroundColor={colour}>
      {text}
    </Text>
  );
});
