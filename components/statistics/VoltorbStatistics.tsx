import { Box, Text } from 'ink';
import type { ReactElement } from 'react';
import { careerFigures } from '../../common/wording/figures.ts';
import type { Career } from '../../engines/voltorb/career.ts';
import { LEVELS } from '../../engines/voltorb/kinds.ts';
import { Column, drawFigures } from '../Column.tsx';
import { useLook } from '../look.ts';
import { Bar, Sparkline } from './charts.tsx';

const [TOTALS_COLUMNS, LEVELS_COLUMNS, GAP] = [30, 40, 4];

export function VoltorbStatistics({ career }: { readonly career: Career }): ReactElement {
  const { t, theme } = useLook();
  const { stats } = career;
  const { recentCoins } = stats;
  return (
    <Column rowGap={1}>
      <Box columnGap={GAP}>
        <Column width={TOTALS_COLUMNS} title={t.statistics.totals}>
          {drawFigures(careerFigures(t, career))}
        </Column>
        <Column width={LEVELS_COLUMNS} title={t.statistics.byLevel}>
          {LEVELS.map((each) => {
            const { played, won } = stats.byLevel[each - 1];
            return (
              <Text key={each}>
                {`${each} `}
                <Bar share={played > 0 ? won / played : 0} columns={16} colour={theme.good} />
                <Text bold>{(played > 0 ? t.percent(won / played) : '').padStart(8)}</Text>
                <Text color={theme.muted}>
                  {(played > 0 ? `${t.numberWithin(won, 6)}/${t.numberWithin(played, 6)}` : '–').padStart(14)}
                </Text>
              </Text>
            );
          })}
        </Column>
      </Box>
      <Column
        width={TOTALS_COLUMNS + GAP + LEVELS_COLUMNS}
        title={t.statistics.recentCoins}
        end={recentCoins.length > 0 ? ` ${t.statistics.best(Math.max(...recentCoins))}` : ''}
      >
        <Box marginTop={1}>
          {recentCoins.length > 0 ? (
            <Sparkline values={recentCoins} />
          ) : (
            <Text color={theme.muted}>{t.statistics.nothingYet}</Text>
          )}
        </Box>
      </Column>
    </Column>
  );
}
