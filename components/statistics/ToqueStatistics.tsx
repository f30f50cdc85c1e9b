import { Box, Text } from 'ink';
import type { ReactElement } from 'react';
import { soloFigures } from '../../common/wording/figures.ts';
import { range } from '../../engines/lists.ts';
import { HISTOGRAM_BARS, type ToqueTotals } from '../../engines/toque-fama/career.ts';
import type { Length } from '../../engines/toque-fama/digits.ts';
import { RIVALS } from '../../engines/toque-fama/game.ts';
import { Figure } from '../Figure.tsx';
import { useLook } from '../look.ts';
import { Rule } from '../Rule.tsx';
import { Bar, HALF_COLUMNS } from './charts.tsx';

export function ToqueStatistics({
  totals,
  length,
}: {
  readonly totals: ToqueTotals;
  readonly length: Length;
}): ReactElement {
  const { t, theme } = useLook();
  const { histogram, duels } = totals;
  return (
    <Box flexDirection="column" alignItems="center" rowGap={1}>
      <Text bold>{t.toque.ofLength(length)}</Text>
      <Box columnGap={4}>
        <Box flexDirection="column">
          <Rule title={t.statistics.attempts} columns={HALF_COLUMNS} />
          {range(HISTOGRAM_BARS).map((bar) => (
            <Text key={bar}>
              {`${String(bar + 1).padStart(2)}${bar === HISTOGRAM_BARS - 1 ? '+' : ' '} `}
              <Bar share={histogram[bar] / Math.max(1, ...histogram)} columns={24} colour={theme.accent} />
              {(histogram[bar] > 0 ? t.numberWithin(histogram[bar], 6) : '').padStart(7)}
            </Text>
          ))}
        </Box>
        <Box flexDirection="column" rowGap={1}>
          <Box flexDirection="column">
            <Rule title={t.toque.modes.solo.label} columns={HALF_COLUMNS} />
            {soloFigures(t, totals).map(([label, value]) => (
              <Figure key={label} label={label} value={value} columns={HALF_COLUMNS} />
            ))}
          </Box>
          <Box flexDirection="column">
            <Rule title={t.statistics.duels} end={` ${t.statistics.wonAndLost}`} columns={HALF_COLUMNS} />
            {RIVALS.map((rival) => (
              <Figure
                key={rival}
                label={t.toque.modes[rival].label}
                value={`${t.numberWithin(duels[rival].won, 7)}–${t.numberWithin(duels[rival].lost, 7)}`}
                columns={HALF_COLUMNS}
              />
            ))}
          </Box>
        </Box>
      </Box>
    </Box>
  );
}
