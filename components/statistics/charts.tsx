import { Text } from 'ink';
import type { ReactElement } from 'react';
import { spareRowsOn } from '../../common/stage.ts';
import { clamp, range } from '../../engines/lists.ts';
import { useLook } from '../look.ts';

export const HALF_COLUMNS = 35;

/** `share` is from 0 to 1. Any share above 0 fills at least one cell. */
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
const [LEAST_SPARK_ROWS, MOST_SPARK_ROWS] = [3, 12];

/** A bar for each value. Only a zero gets the lowest bar. */
export function Sparkline({ values }: { readonly values: readonly number[] }): ReactElement {
  const { theme, stage } = useLook();
  const tall = LEAST_SPARK_ROWS + spareRowsOn(stage, MOST_SPARK_ROWS - LEAST_SPARK_ROWS);
  const top = Math.max(1, ...values);
  const heights = values.map((value) => 1 + Math.ceil((value / top) * (8 * tall - 1)));
  const rows = range(tall).map((row) => heights.map((height) => EIGHTHS[clamp(height - 8 * row, 0, 8)]).join(' '));
  return <Text color={theme.wheat}>{rows.reverse().join('\n')}</Text>;
}
