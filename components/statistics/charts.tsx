import { Text } from 'ink';
import type { ReactElement } from 'react';
import { clamp, range } from '../../engines/lists.ts';
import { useLook } from '../look.ts';

export const HALF_COLUMNS = 35;

/** `share` is from 0 to 1. Anything above 0 shows. */
export function Bar({
  share,
  columns,
  colour,
}: {
  readonly share: number;
  readonly columns: number;
  readonly colour?: string;
}): ReactElement {
  const { theme } = useLook();
  const filled = share > 0 ? Math.max(1, Math.round(share * columns)) : 0;
  return (
    <Text>
      <Text color={colour}>{'■'.repeat(filled)}</Text>
      <Text color={theme.rule}>{'·'.repeat(columns - filled)}</Text>
    </Text>
  );
}

const EIGHTHS = ' ▁▂▃▄▅▆▇█';
const SPARK_ROWS = 3;

/** Only a round without coins is as low as the floor. */
export function Sparkline({ values }: { readonly values: readonly number[] }): ReactElement {
  const { theme } = useLook();
  const top = Math.max(1, ...values);
  const heights = values.map((value) => 1 + Math.ceil((value / top) * (8 * SPARK_ROWS - 1)));
  const rows = range(SPARK_ROWS).map((row) =>
    heights.map((height) => EIGHTHS[clamp(height - 8 * row, 0, 8)]).join(' '),
  );
  return <Text color={theme.wheat}>{rows.reverse().join('\n')}</Text>;
}
