import { Box, Text } from 'ink';
import { type ReactElement, useMemo } from 'react';
import type { Target } from '../../common/mouse.ts';
import type { Offset } from '../../common/stage.ts';
import { dailyFigures } from '../../common/wording/figures.ts';
import { type Day, dayOf, daysInMonth, partsOf, weekdayOf } from '../../engines/daily/dates.ts';
import { type DayResult, resultOn, runsOf } from '../../engines/daily/diary.ts';
import { DAILY_GAMES } from '../../engines/games.ts';
import { range } from '../../engines/lists.ts';
import { daysWaiting } from '../../engines/players/waiting.ts';
import { Column, drawFigures, Figure } from '../Column.tsx';
import { Frame, type PlayerProps } from '../Frame.tsx';
import { useClickable, useLook } from '../look.ts';
import { Menu } from '../Menu.tsx';
import { Spread } from '../statistics/charts.tsx';

const CELL_COLUMNS = 4;
const CALENDAR_COLUMNS = 7 * CELL_COLUMNS + 1;
const MOST_WEEKS = 6;

interface DailyProps extends PlayerProps {
  readonly day: Day;
  readonly latestDay: Day;
}

function markOf(results: readonly (DayResult | null)[]): string {
  if (results.every((result) => result?.won)) return '✓';
  return results.some(Boolean) ? '●' : ' ';
}

/** The month of `day`. A day that was played late has its mark in grey. */
function Calendar({ profile: { daily: diary, waiting }, day, today, latestDay }: DailyProps): ReactElement {
  const unfinished = daysWaiting(waiting);
  const { t, theme } = useLook();
  const clickable = useClickable();
  const [year, month] = partsOf(day);
  const firstCell = 1 - weekdayOf(dayOf(year, month, 1));
  const isInMonth = (date: number): boolean => date >= 1 && date <= daysInMonth(year, month);
  const dayAt = ({ left, top }: Offset): Target | undefined => {
    const date = firstCell + 7 * top + Math.floor(left / CELL_COLUMNS);
    return isInMonth(date) ? { point: { day: dayOf(year, month, date) } } : undefined;
  };
  const drawDate = (date: number): ReactElement => {
    if (!isInMonth(date)) return <Text key={date}>{' '.repeat(CELL_COLUMNS)}</Text>;
    const each = dayOf(year, month, date);
    const results = DAILY_GAMES.map((game) => resultOn(diary, game, each));
    const mark = unfinished.includes(each) ? '…' : markOf(results);
    const colour = each === today ? theme.accent : undefined;
    return (
      <Text key={date}>
        {' '}
        <Text bold={each === today} inverse={each === day} color={each > latestDay ? theme.rule : colour}>
          {String(date).padStart(2)}
        </Text>
        <Text color={results.some((result) => result?.onTime) ? theme.good : theme.muted}>{mark}</Text>
      </Text>
    );
  };
  return (
    <Column width={CALENDAR_COLUMNS} title={t.daily.month(day)}>
      <Box marginTop={1}>
        <Text color={theme.muted}>{t.daily.weekdays.map((name) => ` ${name} `).join('')}</Text>
      </Box>
      <Box ref={clickable(dayAt)} flexDirection="column" width={7 * CELL_COLUMNS}>
        {range(MOST_WEEKS).map((week) => (
          <Text key={week}>{range(7).map((weekday) => drawDate(firstCell + 7 * week + weekday))}</Text>
        ))}
      </Box>
      <Box marginTop={1}>
        <Text color={theme.muted}>{t.daily.legend}</Text>
      </Box>
    </Column>
  );
}

const COLUMNS = 42;

export function DailyScreen(props: DailyProps): ReactElement {
  const { chrome, menu, day, today, profile } = props;
  const { t, theme, stage } = useLook();
  // Memoised, because they read every day ever played.
  const { present, best } = useMemo(() => runsOf(profile.daily, today), [profile, today]);
  const records = useMemo(() => DAILY_GAMES.map((game) => dailyFigures(t, profile, game)), [profile, t]);
  return (
    <Frame chrome={chrome} title={t.daily.title} aside={[day < today ? 'earlierDay' : 'firstAttemptCounts']}>
      <Box columnGap={4}>
        <Column
          width={COLUMNS}
          title={t.daily.date(day)}
          end={day === today ? ` ${t.daily.today}` : ''}
          colour={theme.accent}
        >
          <Menu control={menu} labelColumns={16} />
          <Column marginY={stage.small ? 0 : 1}>
            <Figure label={t.daily.run} value={present} colour={theme.accent} />
            <Figure label={t.daily.bestRun} value={best} />
          </Column>
          <Box columnGap={2}>
            {DAILY_GAMES.map((game, index) => (
              <Column key={game} width={COLUMNS / 2 - 1} title={t.games[game]}>
                {drawFigures(records[index])}
                <Spread game={game} spread={profile.spreads[game]} rows={2} />
              </Column>
            ))}
          </Box>
        </Column>
        {!stage.small && <Calendar {...props} />}
      </Box>
    </Frame>
  );
}
