import { Text } from 'ink';
import { memo, type ReactElement } from 'react';
import { centred } from '../../common/fit-text.ts';
import { useLook } from '../look.ts';
import type { Geometry } from './geometry.ts';

interface HintBoxProps {
  readonly geometry: Geometry;
  readonly colour: string | undefined;
  readonly sum: string;
  readonly voltorbs: string;
  /** The line hides no more 2s or 3s. */
  readonly finished: boolean;
}

export const HintBox = memo(({ geometry, colour, sum, voltorbs, finished }: HintBoxProps): ReactElement => {
  const { theme } = useLook();
  const figures = [` Σ${sum.padStart(3)}`, `(O)×${voltorbs}`];
  const lines = geometry.tileRows > 2 ? ['', ...figures, ''] : figures;
  const text = lines.map((line) => centred(line, geometry.tileColumns)).join('\n');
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
