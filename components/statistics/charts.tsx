import { Text } from 'ink';
import type { ReactElement } from 'react';
import { spareRowsOn } from '../../common/stage.ts';
import { labelled } from '../../common/wording/figures.ts';
import { clamp, range, sum } from '../../engines/lists.ts';
import { Column, useWidth } from '../Column.tsx';
import { useLook } from '../look.ts';

type BarProps = Readonly<{ share: number; columns: number; colour?: string }>;

/** `share` is from 0 to 1. Any share above 0 fills at least one cell. */
export function Bar({ share, columns, colour }: BarProps): ReactElement {
  const { theme } = useLook();
  const filled = share > 0 ? Math.min(columns, Math.max(1, Math.round(share * columns))) : 0;
  return (
    <Text>
      <Text color={colour}>{'■'.repeat(filled)}</Text>
      <Text color={theme.rule}>{'·'.repeat(columns - filled)}</Text>
    </Text>
  );
}

const EIGHTHS = ' ▁▂▃▄▅▆▇█';
const LEAST_SPARK_ROWS = 3;
const MOST_SPARK_ROWS = 12;

/** The rows of a bar for each value, from the top. Only a zero gets the lowest bar. */
function barRows(values: readonly number[], tall: number): string[][] {
  const heights = values.map((value) => 1 + Math.ceil((value / Math.max(1, ...values)) * (8 * tall - 1)));
  return range(tall).map((row) => heights.map((height) => EIGHTHS[clamp(height - 8 * (tall - 1 - row), 0, 8)]));
}

export function Sparkline({ values }: { readonly values: readonly number[] }): ReactElement {
  const { theme, stage } = useLook();
  const rows = barRows(values, LEAST_SPARK_ROWS + spareRowsOn(stage, MOST_SPARK_ROWS - LEAST_SPARK_ROWS));
  const gap = 2 * values.length <= useWidth() ? ' ' : '';
  return <Text color={theme.wheat}>{rows.map((row) => row.join(gap)).join('\n')}</Text>;
}

interface SpreadProps {
  readonly spread: readonly number[];
  readonly rows: number;
  /** The bar of the game that has just been won. */
  readonly marked?: number;
  readonly caption: string;
}

/** Wins by their guesses, as wide as its column. */
export function Spread({ spread, rows, marked, caption }: SpreadProps): ReactElement | null {
  const { theme } = useLook();
  const wide = useWidth() >= 3 * spread.length ? 2 : 1;
  const labels = labelled(spread).map(([label]) => label.slice(-1).padStart(wide));
  const bars = barRows(spread, rows).map((row) => row.map((cell) => cell.repeat(wide)));
  const colourAt = (row: number, bar: number): string | undefined => {
    if (bar === marked) return theme.accent;
    return row < rows && spread[bar] > 0 ? theme.good : theme.muted;
  };
  if (sum(spread) === 0) return null;
  return (
    <Column>
      {[...bars, labels].map((cells, row) => (
        <Text key={String(row)}>
          {cells.map((cell, bar) => (
            <Text key={labels[bar]} color={colourAt(row, bar)}>
              <Text inverse={bar === marked && row === rows}>{cell}</Text>{' '}
            </Text>
          ))}
        </Text>
      ))}
      <Text color={theme.muted}>{caption}</Text>
    </Column>
  );
}
