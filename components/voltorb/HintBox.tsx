import { Text } from 'ink';
import { memo, type ReactElement } from 'react';
import { centred } from '../../common/fit-text.ts';
import type { Size } from '../../common/stage.ts';
import { useLook } from '../look.ts';
import { filling } from './geometry.ts';

interface HintBoxProps {
  readonly size: Size;
  readonly colour: string | undefined;
  readonly sum: string;
  readonly voltorbs: string;
  /** The line hides no more 2s or 3s. */
  readonly finished: boolean;
}

export const HintBox = memo(({ size, colour, sum, voltorbs, finished }: HintBoxProps): ReactElement => {
  const { theme } = useLook();
  const lines = filling(size, size.rows === 1 ? [`${sum}/${voltorbs}`] : [` Σ${sum.padStart(3)}`, `(O)×${voltorbs}`]);
  const text = lines.map((line) => centred(line, size.columns)).join('\n');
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
