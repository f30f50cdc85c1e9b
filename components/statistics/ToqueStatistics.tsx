import { Box, Text } from 'ink';
import type { ReactElement } from 'react';
import { soloFigures } from '../../common/wording/figures.ts';
import { range } from '../../engines/lists.ts';
import { HISTOGRAM_BARS, type ToqueTotals } from '../../engines/toque-fama/career.ts';
import type { Length } from '../../engines/toque-fama/digits.ts';
import { RIVALS } from '../../engines/toque-fama/game.ts';
import { Column, drawFigures, Figure } from '../Column.tsx';
import { useLook } from '../look.ts';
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
    <Column alignItems="center" rowGap={1}>
      <Text bold>{t.toque.ofLength(length)}</Text>
      <Box columnGap={4}>
        <Column width={HALF_COLUMNS} title={t.statistics.attempts}>
          {range(HISTOGRAM_BARS).map((bar) => (
            <Text key={bar}>
              {`${String(bar + 1).padStart(2)}${bar === HISTOGRAM_BARS - 1 ? '+' : ' '} `}
              <Bar share={histogram[bar] / Math.max(1, ...histogram)} columns={24} colour={theme.accent} />
              {(histogram[bar] > 0 ? t.numberWithin(histogram[bar], 6) : '').padStart(7)}
            </Text>
          ))}
        </Column>
        <Column rowGap={1}>
          <Column width={HALF_COLUMNS} title={t.toque.modes.solo.label}>
            {drawFigures(soloFigures(t, totals))}
          </Column>
          <Column width={HALF_COLUMNS} title={t.statistics.duels} end={` ${t.statistics.wonAndLost}`}>
            {RIVALS.map((rival) => (
              <Figure
                key={rival}
                label={t.toque.modes[rival].label}
                value={`${t.numberWithin(duels[rival].won, 7)}–${t.numberWithin(duels[rival].lost, 7)}`}
              />
            ))}
          </Column>
        </Column>
      </Box>
    </Column>
  );
}
