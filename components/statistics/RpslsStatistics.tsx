import { Box, Text } from 'ink';
import type { ReactElement } from 'react';
import { sum } from '../../engines/lists.ts';
import type { RpslsCareer } from '../../engines/rpsls/career.ts';
import { roundsOf } from '../../engines/rpsls/match.ts';
import { MOVES } from '../../engines/rpsls/moves.ts';
import { Figure } from '../Figure.tsx';
import { useLook } from '../look.ts';
import { Rule } from '../Rule.tsx';
import { Bar, HALF_COLUMNS } from './charts.tsx';

const COLUMNS = 74;
const COUNT_COLUMNS = 11;

export function RpslsStatistics({ career: { hands, matches } }: { readonly career: RpslsCareer }): ReactElement {
  const { t, theme } = useLook();
  const rounds = sum(hands.map(roundsOf));
  const cell = (value: number): string => t.numberWithin(value, COUNT_COLUMNS - 1).padStart(COUNT_COLUMNS);
  return (
    <Box flexDirection="column" rowGap={1}>
      <Box flexDirection="column">
        <Rule title={t.statistics.hands} columns={COLUMNS} />
        <Text color={theme.muted}>
          {`${' '.repeat(10)}${t.statistics.use}`.padEnd(COLUMNS - 3 * COUNT_COLUMNS) +
            t.statistics.results.map((name) => name.padStart(COUNT_COLUMNS)).join('')}
        </Text>
        {MOVES.map((move) => {
          const share = roundsOf(hands[move]) / Math.max(1, rounds);
          return (
            <Text key={move}>
              {t.rpsls.names[move].padEnd(10)}
              <Bar share={share} columns={23} colour={theme.accent} />
              <Text bold>{t.percent(share).padStart(8)}</Text>
              <Text color={theme.good}>{cell(hands[move].won)}</Text>
              <Text color={theme.bad}>{cell(hands[move].lost)}</Text>
              {cell(hands[move].tied)}
            </Text>
          );
        })}
      </Box>
      <Box flexDirection="column">
        <Rule title={t.statistics.totals} columns={HALF_COLUMNS} />
        <Figure label={t.statistics.roundsPlayed} value={rounds} columns={HALF_COLUMNS} />
        <Figure label={t.statistics.matchesWon} value={matches.won} columns={HALF_COLUMNS} />
        <Figure label={t.statistics.matchesLost} value={matches.lost} columns={HALF_COLUMNS} />
      </Box>
    </Box>
  );
}
