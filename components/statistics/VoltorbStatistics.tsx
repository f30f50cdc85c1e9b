import { Box, Text } from 'ink';
import type { ReactElement } from 'react';
import { careerFigures } from '../../common/wording/figures.ts';
import type { Career } from '../../engines/voltorb/career.ts';
import { LEVELS } from '../../engines/voltorb/kinds.ts';
import { Figure } from '../Figure.tsx';
import { useLook } from '../look.ts';
import { Rule } from '../Rule.tsx';
import { Bar, Sparkline } from './charts.tsx';

const [TOTALS_COLUMNS, LEVELS_COLUMNS, GAP] = [30, 40, 4];

export function VoltorbStatistics({ career }: { readonly career: Career }): ReactElement {
  const { t, theme } = useLook();
  const { stats } = career;
  const { recentCoins } = stats;
  return (
    <Box flexDirection="column" rowGap={1}>
      <Box columnGap={GAP}>
        <Box flexDirection="column">
          <Rule title={t.statistics.totals} columns={TOTALS_COLUMNS} />
          {careerFigures(t, career).map(([label, value]) => (
            <Figure key={label} label={label} value={value} columns={TOTALS_COLUMNS} />
          ))}
        </Box>
        <Box flexDirection="column">
          <Rule title={t.statistics.byLevel} columns={LEVELS_COLUMNS} />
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
        </Box>
      </Box>
      <Box flexDirection="column">
        <Rule
          title={t.statistics.recentCoins}
          end={recentCoins.length > 0 ? ` ${t.statistics.best(Math.max(...recentCoins))}` : ''}
          columns={TOTALS_COLUMNS + GAP + LEVELS_COLUMNS}
        />
        <Box marginTop={1}>
          {recentCoins.length > 0 ? (
            <Sparkline values={recentCoins} />
          ) : (
            <Text color={theme.muted}>{t.statistics.nothingYet}</Text>
          )}
        </Box>
      </Box>
    </Box>
  );
}
