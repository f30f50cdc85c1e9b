import { Box, Text } from 'ink';
import type { ReactElement } from 'react';
import type { Target } from '../../common/mouse.ts';
import { bodyOf, type Offset } from '../../common/stage.ts';
import { type Day, dayOf, daysInMonth, partsOf, weekdayOf } from '../../engines/daily/dates.ts';
import { type DayResult, resultOn, runsOf } from '../../engines/daily/diary.ts';
import { DAILY_GAMES } from '../../engines/games.ts';
import { range } from '../../engines/lists.ts';
import { daysWaiting } from '../../engines/players/waiting.ts';
import { Column, Figure } from '../Column.tsx';
import { Frame, type PlayerProps } from '../Frame.tsx';
import { useClickable, useLook } from '../look.ts';
import { Menu } from '../Menu.tsx';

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
function Calendar({
  profile: { daily: diary, waiting },
  day,
  today,
  latestDay,
  isRoomy,
}: DailyProps & { readonly isRoomy: boolean }): ReactElement {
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
      <Box marginTop={Number(isRoomy)}>
        <Text color={theme.muted}>{t.daily.weekdays.map((name) => ` ${name} `).join('')}</Text>
      </Box>
      <Box ref={clickable(dayAt)} flexDirection="column" width={7 * CELL_COLUMNS}>
        {range(MOST_WEEKS).map((week) => (
          <Text key={week}>{range(7).map((weekday) => drawDate(firstCell + 7 * week + weekday))}</Text>
        ))}
      </Box>
      {isRoomy && <Text color={theme.muted}>{`\n${t.daily.legend}`}</Text>}
    </Column>
  );
}

const COLUMNS = 42;
/** For the menu and the calendar one over the other, with gaps. */
const ROOMY_ROWS = 24;

export function DailyScreen(props: DailyProps): ReactElement {
  const { chrome, menu, day, today, profile } = props;
  const { t, theme, stage } = useLook();
  const isRoomy = bodyOf(stage).rows >= ROOMY_ROWS || !stage.small;
  const { present, best } = runsOf(profile.daily, today);
  return (
    <Frame chrome={chrome} title={t.daily.title} aside={[day < today ? 'earlierDay' : 'firstAttemptCounts']}>
      <Box
        flexDirection={stage.small ? 'column' : 'row'}
        columnGap={4}
        alignItems={stage.small ? 'center' : 'flex-start'}
        rowGap={Number(isRoomy)}
      >
        <Column
          width={COLUMNS}
          title={t.daily.date(day)}
          end={day === today ? ` ${t.daily.today}` : ''}
          colour={theme.accent}
        >
          <Menu control={menu} labelColumns={16} isSpaced={isRoomy} />
          <Figure label={t.daily.run} value={present} colour={theme.accent} />
          {isRoomy && <Figure label={t.daily.bestRun} value={best} />}
        </Column>
        <Calendar {...props} isRoomy={isRoomy} />
      </Box>
    </Frame>
  );
}
