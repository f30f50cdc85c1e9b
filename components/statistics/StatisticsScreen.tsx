import { Box, Text } from 'ink';
import type { ReactElement } from 'react';
import { STATISTICS_TABS, type StatisticsTab } from '../../common/menus.ts';
import { bodyOf } from '../../common/stage.ts';
import { unanalysed } from '../../engines/history/history.ts';
import type { Length } from '../../engines/toque/digits.ts';
import { Frame, type PlayerProps } from '../Frame.tsx';
import { useClickable, useLook } from '../look.ts';
import { RpslsStatistics, ToqueStatistics, VoltorbStatistics } from './careers.tsx';
import { Progress } from './Progress.tsx';
import { Ranking, type RankingProps } from './Ranking.tsx';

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
