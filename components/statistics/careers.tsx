/** Each game's page of the statistics. */

import { Text } from 'ink';
import type { ReactElement } from 'react';
import {
  careerFigures,
  dailyBoardFigures,
  type Figures as FigureList,
  labelled,
  soloFigures,
  spreadWithDailies,
} from '../../common/wording/figures.ts';
import type { Profile } from '../../engines/players/profile.ts';
import { type RpslsCareer, SCORED, type Score, totalScore, unnamedScore } from '../../engines/rpsls/career.ts';
import { roundsOf, type Tally } from '../../engines/rpsls/match.ts';
import { MOVES } from '../../engines/rpsls/moves.ts';
import type { Length } from '../../engines/toque/digits.ts';
import { RIVALS } from '../../engines/toque/game.ts';
import type { VoltorbStats } from '../../engines/voltorb/career.ts';
import { LEVELS } from '../../engines/voltorb/kinds.ts';
import { Column, drawFigures, Figure, Paragraph, useWidth } from '../Column.tsx';
import { useLook } from '../look.ts';
import { handColour } from '../rpsls/chips.ts';
import { Bar, Sparkline } from './charts.tsx';
import { type PageProps, Parts } from './Parts.tsx';

function Figures({
  title,
  end,
  figures,
}: {
  readonly title: string;
  readonly end?: string;
  readonly figures: FigureList;
}): ReactElement {
  return (
    <Column title={title} end={end}>
      {drawFigures(figures)}
    </Column>
  );
}

const RATE_COLUMNS = 8;
const ROUNDS_COLUMNS = 14;

function WinsByLevel({ byLevel }: VoltorbStats): ReactElement {
  const { t, theme } = useLook();
  const barColumns = useWidth() - 2 - RATE_COLUMNS - ROUNDS_COLUMNS;
  const drawLevel = (level: number): ReactElement => {
    const { played, won } = byLevel[level - 1];
    const share = won / Math.max(1, played);
    const rounds = played > 0 ? `${t.numberWithin(won, 6)}/${t.numberWithin(played, 6)}` : '–';
    return (
      <Text key={level}>
        {`${level} `}
        <Bar share={share} columns={barColumns} colour={theme.good} />
        <Text bold>{(played > 0 ? t.percent(share) : '').padStart(RATE_COLUMNS)}</Text>
        <Text color={theme.muted}>{rounds.padStart(ROUNDS_COLUMNS)}</Text>
      </Text>
    );
  };
  return <Column title={t.statistics.byLevel}>{LEVELS.map(drawLevel)}</Column>;
}

function RecentCoins({ recentCoins }: VoltorbStats): ReactElement {
  const { t, theme } = useLook();
  return (
    <Column title={t.statistics.recentCoins}>
      {recentCoins.length === 0 ? (
        <Paragraph text={t.statistics.nothingYet} colour={theme.muted} />
      ) : (
        <>
          <Sparkline values={recentCoins} />
          <Figure label={t.statistics.best} value={Math.max(...recentCoins)} />
        </>
      )}
    </Column>
  );
}

export function VoltorbStatistics({ profile, part }: PageProps & { readonly profile: Profile }): ReactElement {
  const { t } = useLook();
  const { voltorb } = profile;
  const totals = <Figures title={t.statistics.totals} figures={careerFigures(t, voltorb)} />;
  const daily = <Figures title={t.daily.title} figures={dailyBoardFigures(t, profile)} />;
  const levels = <WinsByLevel {...voltorb.stats} />;
  const recent = <RecentCoins {...voltorb.stats} />;
  return (
    <Parts
      part={part}
      columns={[
        [totals, daily],
        [levels, recent],
      ]}
    />
  );
}

interface ToqueProps extends PageProps {
  readonly profile: Profile;
  readonly length: Length;
}

function WinsByGuesses({ profile, length }: Omit<ToqueProps, 'part'>): ReactElement {
  const { t, theme } = useLook();
  const spread = spreadWithDailies(profile, length);
  const barColumns = useWidth() - 11;
  return (
    <Column title={t.statistics.attempts} end={` ${t.toque.ofLength(length)}`}>
      {labelled(spread).map(([label, games]) => (
        <Text key={label}>
          {label.padStart(label.endsWith('+') ? 3 : 2).padEnd(4)}
          <Bar share={games / Math.max(1, ...spread)} columns={barColumns} colour={theme.accent} />
          {(games > 0 ? t.numberWithin(games, 6) : '').padStart(7)}
        </Text>
      ))}
    </Column>
  );
}

export function ToqueStatistics({ profile, length, part }: ToqueProps): ReactElement {
  const { t } = useLook();
  const { duels } = profile.toque.totals[length];
  const scores = RIVALS.map((rival): FigureList[number] => {
    const { won, lost } = duels[rival];
    return [t.toque.modes[rival].label, `${t.numberWithin(won, 7)}–${t.numberWithin(lost, 7)}`];
  });
  const chart = <WinsByGuesses profile={profile} length={length} />;
  const secrets = (
    <Figures
      title={t.statistics.secrets}
      end={` ${t.toque.ofLength(length)}`}
      figures={soloFigures(t, profile, length)}
    />
  );
  const fought = <Figures title={t.statistics.duels} end={` ${t.statistics.wonAndLost}`} figures={scores} />;
  return <Parts part={part} columns={[[secrets, fought], [chart]]} />;
}

const NAME_COLUMNS = 13;
const MATCH_COLUMNS = 17;
const SHARE_COLUMNS = 8;

/** The columns of the rounds won, lost and tied. */
function useResults(): { readonly columns: number; readonly headings: string; draw(tally: Tally): ReactElement } {
  const { t, theme, stage } = useLook();
  const each = stage.small ? 9 : 11;
  const cell = (value: number): string => t.numberWithin(value, each - 1).padStart(each);
  return {
    columns: 3 * each,
    headings: t.statistics.results.map((name) => name.padStart(each)).join(''),
    draw: ({ won, lost, tied }) => (
      <>
        <Text color={theme.good}>{cell(won)}</Text>
        <Text color={theme.bad}>{cell(lost)}</Text>
        {cell(tied)}
      </>
    ),
  };
}

function Hands(career: RpslsCareer): ReactElement {
  const { t, theme } = useLook();
  const results = useResults();
  const before = useWidth() - results.columns;
  const nameColumns = 1 + Math.max(...t.rpsls.names.map(({ length }) => length));
  const rounds = Math.max(1, roundsOf(totalScore(career).rounds));
  return (
    <Column title={t.statistics.hands}>
      <Text color={theme.muted}>{t.statistics.use.padStart(before) + results.headings}</Text>
      {MOVES.map((move) => {
        const share = roundsOf(career.hands[move]) / rounds;
        return (
          <Text key={move}>
            {t.rpsls.names[move].padEnd(nameColumns)}
            <Bar share={share} columns={before - nameColumns - SHARE_COLUMNS} colour={handColour(theme, move)} />
            <Text bold>{t.percent(share).padStart(SHARE_COLUMNS)}</Text>
            {results.draw(career.hands[move])}
          </Text>
        );
      })}
    </Column>
  );
}

/** A small stage has no room for the matches beside the rounds, so they go under them. */
function Opponents(career: RpslsCareer): ReactElement {
  const { t, theme, stage } = useLook();
  const results = useResults();
  const before = useWidth() - results.columns;
  const unnamed = unnamedScore(career);
  const scores: [name: string, score: Score][] = SCORED.map((each) => [t.rpsls.opponents[each], career.against[each]]);
  if (roundsOf(unnamed.rounds) > 0) scores.push([t.statistics.notRecorded, unnamed]);
  const matchesOf = ({ matches }: Score): string =>
    `${t.numberWithin(matches.won, 8)}–${t.numberWithin(matches.lost, 8)}`;
  const drawScore = ([name, score]: (typeof scores)[number]): ReactElement => (
    <Text key={name} bold={name === t.statistics.totals}>
      {(stage.small ? name : name.padEnd(NAME_COLUMNS) + matchesOf(score).padStart(MATCH_COLUMNS)).padEnd(before)}
      {results.draw(score.rounds)}
    </Text>
  );
  const heading = stage.small ? t.statistics.rounds : t.statistics.matches.padStart(NAME_COLUMNS + MATCH_COLUMNS);
  return (
    <Column title={t.statistics.opponents}>
      <Text color={theme.muted}>{heading.padEnd(before) + results.headings}</Text>
      {scores.map(drawScore)}
      {drawScore([t.statistics.totals, totalScore(career)])}
      {stage.small && (
        <Figures title={t.statistics.matches} figures={scores.map(([name, score]) => [name, matchesOf(score)])} />
      )}
    </Column>
  );
}

export function RpslsStatistics({ career, part }: PageProps & { readonly career: RpslsCareer }): ReactElement {
  const hands = <Hands {...career} />;
  const opponents = <Opponents {...career} />;
  return <Parts part={part} columns={[[hands, opponents]]} />;
}
