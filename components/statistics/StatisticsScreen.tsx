import { Box } from 'ink';
import type { ReactElement } from 'react';
import { centred } from '../../common/fit-text.ts';
import { STATISTICS_PARTS, STATISTICS_TABS, type StatisticsTab } from '../../common/menus.ts';
import { bodyOf } from '../../common/stage.ts';
import { unanalysed } from '../../engines/history/history.ts';
import type { Length } from '../../engines/toque/digits.ts';
import { Drawing } from '../Drawing.tsx';
import { Frame, type PlayerProps } from '../Frame.tsx';
import { useLook } from '../look.ts';
import { beside, type Picture, withTarget, written } from '../picture.ts';
import { RpslsStatistics, ToqueStatistics, VoltorbStatistics } from './careers.tsx';
import { Progress } from './Progress.tsx';
import { Ranking, type RankingProps } from './Ranking.tsx';

interface StatisticsProps extends PlayerProps, Omit<RankingProps, 'rows'> {
  readonly tab: StatisticsTab;
  readonly part: number;
  readonly length: Length;
}

function Tabs({ tab }: Pick<StatisticsProps, 'tab'>): ReactElement {
  const { t, theme } = useLook();
  const drawTab = (each: StatisticsTab): Picture => {
    const name = t.statistics.tabs[each];
    const drawn =
      each === tab
        ? written(`‹ ${name} ›`, { bold: true, colour: theme.accent })
        : written(`  ${name}  `, { colour: theme.muted });
    return withTarget(drawn, { point: { tab: each } });
  };
  return <Drawing picture={[[], ...beside(STATISTICS_TABS.map(drawTab), 1), []]} />;
}

/** A small stage names only the page on show, between two arrows. */
function PageName({ tab, part }: Pick<StatisticsProps, 'tab' | 'part'>): ReactElement {
  const { t, theme } = useLook();
  const style = { bold: true, colour: theme.accent };
  const parts = STATISTICS_PARTS[tab];
  const name = t.statistics.tabs[tab] + (parts > 1 ? ` ${part + 1}/${parts}` : '');
  const arrow = (sign: string, argument: string): Picture =>
    withTarget(written(centred(sign, 7), style), { command: 'page', argument });
  return <Drawing picture={beside([arrow('‹', 'left'), written(centred(name, 20), style), arrow('›', 'right')])} />;
}

export function StatisticsScreen({ chrome, tab, part, profile, length, ...ranking }: StatisticsProps): ReactElement {
  const { t, stage } = useLook();
  const rows = bodyOf(stage).rows - (stage.small ? 1 : 3);
  const pending = unanalysed(profile.history).length;
  const pages: Record<StatisticsTab, ReactElement> = {
    voltorb: <VoltorbStatistics profile={profile} part={part} />,
    toque: <ToqueStatistics profile={profile} length={length} part={part} />,
    rpsls: <RpslsStatistics career={profile.rpsls} part={part} />,
    progress: <Progress profile={profile} part={part} />,
    ranking: <Ranking {...ranking} rows={rows} />,
  };
  return (
    <Frame
      chrome={chrome}
      title={t.statistics.title}
      aside={tab === 'progress' && pending > 0 ? ['analysing', pending] : undefined}
    >
      {stage.small ? <PageName tab={tab} part={part} /> : <Tabs tab={tab} />}
      <Box height={rows} alignItems="flex-start">
        {pages[tab]}
      </Box>
    </Frame>
  );
}
