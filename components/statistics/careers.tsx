/** Each game's page of the statistics. */

import { Box, Text } from 'ink';
import type { ReactElement } from 'react';
import { careerFigures, FIRST_BAR, labelled, soloFigures, spreadOfLength } from '../../common/wording/figures.ts';
import type { Profile } from '../../engines/players/profile.ts';
import { type RpslsCareer, SCORED, type Score, totalScore, unnamedScore } from '../../engines/rpsls/career.ts';
import { roundsOf, type Tally } from '../../engines/rpsls/match.ts';
import { MOVES } from '../../engines/rpsls/moves.ts';
import type { Length } from '../../engines/toque/digits.ts';
import { RIVALS } from '../../engines/toque/game.ts';
import type { Career } from '../../engines/voltorb/career.ts';
import { LEVELS } from '../../engines/voltorb/kinds.ts';
import { Column, drawFigures, Figure } from '../Column.tsx';
import { useLook } from '../look.ts';
import { Bar, HALF_COLUMNS, Sparkline } from './charts.tsx';

const TOTALS_COLUMNS = 30;
const LEVELS_COLUMNS = 40;
const GAP = 4;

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

export function ToqueStatistics({ profile, length }: Readonly<{ profile: Profile; length: Length }>): ReactElement {
  const { t, theme } = useLook();
  const { duels } = profile.toque.totals[length];
  const spread = spreadOfLength(profile, length);
  return (
    <Column alignItems="center" rowGap={1}>
      <Text bold>{t.toque.ofLength(length)}</Text>
      <Box columnGap={4}>
        <Column width={HALF_COLUMNS} title={t.statistics.attempts}>
          {labelled(spread, FIRST_BAR.toque).map(([label, games]) => (
            <Text key={label}>
              {label.padStart(label.endsWith('+') ? 3 : 2).padEnd(4)}
              <Bar share={games / Math.max(1, ...spread)} columns={24} colour={theme.accent} />
              {(games > 0 ? t.numberWithin(games, 6) : '').padStart(7)}
            </Text>
          ))}
        </Column>
        <Column rowGap={1}>
          <Column width={HALF_COLUMNS} title={t.statistics.secrets}>
            {drawFigures(soloFigures(t, profile, length))}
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

const COLUMNS = 74;
const COUNT_COLUMNS = 11;
const OPPONENT_COLUMNS = 13;
const MATCH_COLUMNS = 17;

export function RpslsStatistics({ career }: { readonly career: RpslsCareer }): ReactElement {
  const { t, theme } = useLook();
  const total = totalScore(career);
  const unnamed = unnamedScore(career);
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
        {SCORED.map((opponent) => scoreRow(t.rpsls.opponents[opponent], career.against[opponent]))}
        {roundsOf(unnamed.rounds) > 0 && scoreRow(t.statistics.notRecorded, unnamed)}
        {scoreRow(t.statistics.totals, total)}
      </Column>
    </Column>
  );
}
