import { Box, Text } from 'ink';
import type { ReactElement } from 'react';
import { excerpt, padEnd, windowStart } from '../../common/fit-text.ts';
import type { RankedPlayer } from '../../engines/players/listing.ts';
import { MAX_NAME_COLUMNS } from '../../engines/players/names.ts';
import { useLook } from '../look.ts';
import { Rule } from '../Rule.tsx';

interface RankingProps {
  readonly ranking: readonly RankedPlayer[];
  readonly place: number;
  readonly ownFile: string | null;
  readonly rows: number;
}

const FIGURE_COLUMNS = [12, 12, 12, 6];

export function Ranking({ ranking, place, ownFile, rows }: RankingProps): ReactElement {
  const { t, theme } = useLook();
  const first = windowStart(ranking.length, rows - 2, place);
  const line = (pointer: string, number: string, name: string, figures: string[]): string =>
    `${pointer}${number.padStart(5)}  ${padEnd(name, MAX_NAME_COLUMNS)}${figures.map((text, index) => text.padStart(FIGURE_COLUMNS[index])).join('')}`;
  return (
    <Box flexDirection="column">
      <Text color={theme.muted}>
        {line(' ', '#', t.players.name, [t.voltorb.coins, t.voltorb.record, t.voltorb.won, t.statistics.level])}
      </Text>
      <Rule columns={74} />
      {ranking.slice(first, first + rows - 2).map(({ file, save: { name, totals } }, offset) => (
        <Text key={file} bold={file === ownFile} color={file === ownFile ? theme.accent : undefined}>
          {line(
            first + offset === place ? '❯' : ' ',
            String(first + offset + 1),
            excerpt(name, MAX_NAME_COLUMNS),
            [totals.coins, totals.record, totals.won, totals.highestLevel].map((value) => t.numberWithin(value, 11)),
          )}
        </Text>
      ))}
    </Box>
  );
}
