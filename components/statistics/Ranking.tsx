import { Text } from 'ink';
import type { ReactElement } from 'react';
import { excerpt, padEnd, windowStart } from '../../common/fit-text.ts';
import { shareWithHelp } from '../../common/wording/figures.ts';
import type { RankedPlayer } from '../../engines/players/listing.ts';
import { MAX_NAME_COLUMNS } from '../../engines/players/names.ts';
import type { VoltorbStats } from '../../engines/voltorb/career.ts';
import { Column, Rule } from '../Column.tsx';
import { useLook } from '../look.ts';

export interface RankingProps {
  readonly ranking: readonly RankedPlayer[];
  readonly statistics: ReadonlyMap<string, VoltorbStats | null>;
  readonly place: number;
  readonly ownFile: string | null;
  readonly rows: number;
}

const FIGURE_COLUMNS = [10, 11, 9, 9, 7];

export function Ranking({ ranking, statistics, place, ownFile, rows }: RankingProps): ReactElement {
  const { t, theme } = useLook();
  const first = windowStart(ranking.length, rows - 2, place);
  const line = (pointer: string, number: string, name: string, figures: string[]): string =>
    `${pointer}${number.padStart(5)}  ${padEnd(name, MAX_NAME_COLUMNS)}${figures.map((text, index) => text.padStart(FIGURE_COLUMNS[index])).join('')}`;
  return (
    <Column width={78}>
      <Text color={theme.muted}>
        {line(' ', '#', t.players.name, [
          t.voltorb.coins,
          t.statistics.withHelp,
          t.voltorb.record,
          t.voltorb.won,
          t.statistics.level,
        ])}
      </Text>
      <Rule />
      {ranking.slice(first, first + rows - 2).map(({ file, save: { name, totals } }, offset) => (
        <Text key={file} bold={file === ownFile} color={file === ownFile ? theme.accent : undefined}>
          {line(first + offset === place ? '❯' : ' ', String(first + offset + 1), excerpt(name, MAX_NAME_COLUMNS), [
            t.numberWithin(totals.coins, 9),
            shareWithHelp(t, totals, statistics.get(file), '>') ?? '–',
            ...[totals.record, totals.won, totals.highestLevel].map((value) => t.numberWithin(value, 8)),
          ])}
        </Text>
      ))}
    </Column>
  );
}
