import { Text } from 'ink';
import type { ReactElement } from 'react';
import { type RpslsCareer, type Score, totalScore, unnamedScore } from '../../engines/rpsls/career.ts';
import { roundsOf, type Tally } from '../../engines/rpsls/match.ts';
import { MOVES } from '../../engines/rpsls/moves.ts';
import { OPPONENTS } from '../../engines/rpsls/opponents.ts';
import { Column } from '../Column.tsx';
import { useLook } from '../look.ts';
import { Bar } from './charts.tsx';

const COLUMNS = 74;
const COUNT_COLUMNS = 11;
const OPPONENT_COLUMNS = 13;
const MATCH_COLUMNS = 17;

export function RpslsStatistics({ career }: { readonly career: RpslsCareer }): ReactElement {
  const { t, theme } = useLook();
  const [total, unnamed] = [totalScore(career), unnamedScore(career)];
  const cell = (value: number): string => t.numberWithin(value, COUNT_COLUMNS - 1).padStart(COUNT_COLUMNS);
  const headings = (names: readonly string[]): string => names.map((name) => name.padStart(COUNT_COLUMNS)).join('');
  const results = ({ won, lost, tied }: Tally): ReactElement => (
    <>
      <Text color={theme.good}>{cell(won)}</Text>
      <Text color={theme.bad}>{cell(lost)}</Text>
      {cell(tied)}
    </>
  );
  const scoreRow = (name: string, score: Score): ReactElement => (
    <Text key={name} bold={score === total}>
      {name.padEnd(OPPONENT_COLUMNS)}
      {`${t.numberWithin(score.matches.won, 8)}–${t.numberWithin(score.matches.lost, 8)}`.padStart(MATCH_COLUMNS)}
      {cell(roundsOf(score.rounds))}
      {results(score.rounds)}
    </Text>
  );
  return (
    <Column rowGap={1}>
      <Column width={COLUMNS} title={t.statistics.hands}>
        <Text color={theme.muted}>
          {`${' '.repeat(10)}${t.statistics.use}`.padEnd(COLUMNS - 3 * COUNT_COLUMNS) + headings(t.statistics.results)}
        </Text>
        {MOVES.map((move) => {
          const share = roundsOf(career.hands[move]) / Math.max(1, roundsOf(total.rounds));
          return (
            <Text key={move}>
              {t.rpsls.names[move].padEnd(10)}
              <Bar share={share} columns={23} colour={theme.accent} />
              <Text bold>{t.percent(share).padStart(8)}</Text>
              {results(career.hands[move])}
            </Text>
          );
        })}
      </Column>
      <Column width={COLUMNS} title={t.statistics.opponents}>
        <Text color={theme.muted}>
          {t.statistics.matches.padStart(OPPONENT_COLUMNS + MATCH_COLUMNS) +
            headings([t.statistics.rounds, ...t.statistics.results])}
        </Text>
        {OPPONENTS.map((opponent) => scoreRow(t.rpsls.opponents[opponent], career.against[opponent]))}
        {roundsOf(unnamed.rounds) > 0 && scoreRow(t.statistics.notRecorded, unnamed)}
        {scoreRow(t.statistics.totals, total)}
      </Column>
    </Column>
  );
}
