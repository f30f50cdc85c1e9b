import { Box } from 'ink';
import { type ReactElement, useMemo } from 'react';
import type { Day } from '../../engines/daily/dates.ts';
import { runsOf } from '../../engines/daily/diary.ts';
import type { Profile } from '../../engines/players/profile.ts';
import { daysWaiting } from '../../engines/players/waiting.ts';
import { Figure } from '../Figure.tsx';
import { type Chrome, Frame } from '../Frame.tsx';
import { useLook } from '../look.ts';
import { Menu, type MenuControl } from '../Menu.tsx';
import { Rule } from '../Rule.tsx';
import { Calendar } from './Calendar.tsx';

interface DailyProps {
  readonly chrome: Chrome;
  readonly menu: MenuControl;
  readonly profile: Profile;
  readonly day: Day;
  readonly today: Day;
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
        <Box flexDirection="column" width={COLUMNS}>
          <Rule
            title={t.daily.date(day)}
            end={day === today ? ` ${t.daily.today}` : ''}
            columns={COLUMNS}
            colour={theme.accent}
          />
          <Menu control={menu} labelColumns={16} />
          <Box flexDirection="column" marginTop={1}>
            <Figure label={t.daily.run} value={present} columns={COLUMNS} colour={theme.accent} />
            <Figure label={t.daily.bestRun} value={best} columns={COLUMNS} />
          </Box>
        </Box>
        {!stage.small && (
          <Calendar diary={diary} day={day} today={today} latestDay={latestDay} unfinished={daysWaiting(waiting)} />
        )}
      </Box>
    </Frame>
  );
}
