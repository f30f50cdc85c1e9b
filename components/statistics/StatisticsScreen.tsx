import { Box, Text } from 'ink';
import type { ReactElement } from 'react';
import { excerpt, padEnd, windowStart } from '../../common/fit-text.ts';
import { STATISTICS_TABS, type StatisticsTab } from '../../common/menus.ts';
import { bodyOf } from '../../common/stage.ts';
import { shareWithHelp } from '../../common/wording/figures.ts';
import { unanalysed } from '../../engines/history/history.ts';
import type { HelpTaken, RankedPlayer } from '../../engines/players/listing.ts';
import { MAX_NAME_COLUMNS } from '../../engines/players/names.ts';
import type { Length } from '../../engines/toque/digits.ts';
import { Column, Rule } from '../Column.tsx';
import { Frame, type PlayerProps } from '../Frame.tsx';
import { useClickable, useLook } from '../look.ts';
import { RpslsStatistics, ToqueStatistics, VoltorbStatistics } from './careers.tsx';
import { Progress } from './Progress.tsx';

interface RankingProps {
  readonly ranking: readonly RankedPlayer[];
  readonly statistics: ReadonlyMap<string, HelpTaken | null>;
  readonly place: number;
  readonly ownFile: string | null;
  readonly rows: number;
}

const FIGURE_COLUMNS = [10, 11, 9, 9, 7];

function Ranking({ ranking, statistics, place, ownFile, rows }: RankingProps): ReactElement {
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

interface StatisticsProps extends PlayerProps, Omit<RankingProps, 'rows'> {
  readonly tab: StatisticsTab;
  readonly length: Length;
}

export function StatisticsScreen({ chrome, tab, profile, length, ...ranking }: StatisticsProps): ReactElement {
  const { t, theme, stage } = useLook();
  const clickable = useClickable();
  const rows = bodyOf(stage).rows - 3;
  const pending = unanalysed(profile.history).length;
  const pages: Record<StatisticsTab, ReactElement> = {
    voltorb: <VoltorbStatistics career={profile.voltorb} />,
    toque: <ToqueStatistics profile={profile} length={length} />,
    rpsls: <RpslsStatistics career={profile.rpsls} />,
    progress: <Progress profile={profile} />,
    ranking: <Ranking {...ranking} rows={rows} />,
  };
  return (
    <Frame
      chrome={chrome}
      title={t.statistics.title}
      aside={tab === 'progress' && pending > 0 ? ['analysing', pending] : undefined}
    >
      <Box columnGap={1} marginY={1}>
        {STATISTICS_TABS.map((each) => (
          <Box key={each} ref={clickable({ point: { tab: each } })}>
            <Text bold={each === tab} color={each === tab ? theme.accent : theme.muted}>
              {each === tab ? `‹ ${t.statistics.tabs[each]} ›` : `  ${t.statistics.tabs[each]}  `}
            </Text>
          </Box>
        ))}
      </Box>
      <Box height={rows} alignItems="flex-start">
        {pages[tab]}
      </Box>
    </Frame>
  );
}
