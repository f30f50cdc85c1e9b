import { Text } from 'ink';
import type { ReactElement } from 'react';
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

const SPARKS = '▂▃▄▅▆▇█';

/** On a logarithmic scale, since payouts run from 1 to thousands. A round without coins is the floor. */
export function Sparkline({ values }: { readonly values: readonly number[] }): ReactElement {
  const { theme } = useLook();
  const top = Math.log1p(Math.max(...values));
  const spark = (value: number): string =>
    value === 0 ? '▁' : SPARKS[Math.round((Math.log1p(value) / top) * (SPARKS.length - 1))];
  return <Text color={theme.accent}>{values.map(spark).join('')}</Text>;
}
