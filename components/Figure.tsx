import { Text } from 'ink';
import { memo, type ReactElement } from 'react';
import stringWidth from 'string-width';
import { useLook } from './look.ts';

interface FigureProps {
  readonly label: string;
  /** `null` where there is nothing to count yet. */
  readonly value: number | string | null;
  readonly columns: number;
  readonly colour?: string;
}

/** A label at the left and its value at the right. */
export const Figure = memo(({ label, value, columns, colour }: FigureProps): ReactElement => {
  const { t, theme } = useLook();
  const room = columns - stringWidth(label);
  const text = typeof value === 'number' ? t.numberWithin(value, room - 1) : (value ?? '–');
  return (
    <Text>
      <Text color={theme.muted}>{label}</Text>
      <Text bold color={colour}>
        {text.padStart(room)}
      </Text>
    </Text>
  );
});
