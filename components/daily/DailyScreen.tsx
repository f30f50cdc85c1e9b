import { Box } from 'ink';
import { type ReactElement, useMemo } from 'react';
import type { Day } from '../../engines/daily/dates.ts';
import { runsOf } from '../../engines/daily/diary.ts';
import { daysWaiting } from '../../engines/players/waiting.ts';
import { Column, Figure } from '../Column.tsx';
import { Frame, type PlayerProps } from '../Frame.tsx';
import { useLook } from '../look.ts';
import { Menu } from '../Menu.tsx';
import { Calendar } from './Calendar.tsx';

interface DailyProps extends PlayerProps {
  readonly day: Day;
  readonly latestDay: Day;
}

const COLUMNS = 42;

export function DailyScreen({
  chrome,
  menu,
  profile: { daily: diary, waiting },
  day,
  today,
  latestDay,
}: DailyProps): ReactElement {
  const { t, theme, stage } = useLook();
  // Memoised, because it reads every day ever played.
  const { present, best } = useMemo(() => runsOf(diary, today), [diary, today]);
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
          <Column marginTop={1}>
            <Figure label={t.daily.run} value={present} colour={theme.accent} />
            <Figure label={t.daily.bestRun} value={best} />
          </Column>
        </Column>
        {!stage.small && (
          <Calendar diary={diary} day={day} today={today} latestDay={latestDay} unfinished={daysWaiting(waiting)} />
        )}
      </Box>
    </Frame>
  );
}
