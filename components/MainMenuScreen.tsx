import { Box } from 'ink';
import type { ReactElement } from 'react';
import { MAIN_ENTRIES, MAIN_KEYS, type MainEntry } from '../common/menus.ts';
import { bodyOf } from '../common/stage.ts';
import { LESSONS, nextLesson } from '../engines/course/lessons.ts';
import type { Day } from '../engines/daily/dates.ts';
import { resultOn } from '../engines/daily/diary.ts';
import { DAILY_GAMES, type GameName, isBegun } from '../engines/games.ts';
import { count } from '../engines/lists.ts';
import type { Profile } from '../engines/players/profile.ts';
import { waitingIn } from '../engines/players/waiting.ts';
import { coinsOf } from '../engines/voltorb/round.ts';
import { type Chrome, Frame } from './Frame.tsx';
import { Logo } from './Logo.tsx';
import { useLook } from './look.ts';
import { Menu, type MenuControl, type MenuEntry } from './Menu.tsx';

interface MainMenuProps {
  readonly chrome: Chrome;
  readonly menu: MenuControl;
  readonly profile: Profile;
  readonly today: Day;
}

const LABEL_COLUMNS = 25;
const ROWS_WITH_LOGO = 21;
/** The games, the ways to come back to them, and the rest. */
const FIRST_OF_A_GROUP: readonly MainEntry[] = ['daily', 'assistant'];

export function MainMenuScreen({ chrome, menu, profile, today }: MainMenuProps): ReactElement {
  const { t, stage } = useLook();
  const { round, totals } = profile.voltorb;
  const games = (waiting: number): string | null => (waiting > 0 ? t.main.gamesWaiting(waiting) : null);
  const dailyLeft = DAILY_GAMES.filter((game) => !resultOn(profile.daily, game, today));
  const waiting: Record<GameName, string | null> & Partial<Record<MainEntry, string | null>> = {
    voltorb: round && t.main.roundWaiting(round.level, coinsOf(round)),
    toque: games(count(waitingIn(profile.waiting, 'toque', 'career'), isBegun)),
    rpsls: games(waitingIn(profile.waiting, 'rpsls', 'career').length),
    daily: dailyLeft.length > 0 ? t.daily.left(dailyLeft.map((game) => t.games[game])) : null,
    puzzles: games(count(profile.waiting, ({ countsToward: { kind } }) => kind === 'noGuess' || kind === 'code')),
  };
  const entryAt = (index: number): MenuEntry => {
    const name = MAIN_ENTRIES[index];
    const { label, aside } = t.main.entries[name];
    return {
      label,
      shortcut: MAIN_KEYS[name],
      aside,
      waiting: waiting[name] ?? undefined,
      gapBefore: FIRST_OF_A_GROUP.includes(name),
    };
  };
  const isNewcomer = totals.played === 0 && nextLesson(profile.course) === LESSONS[0];
  return (
    <Frame chrome={chrome} title={t.main.title} aside={isNewcomer ? ['offerCourse'] : undefined}>
      {bodyOf(stage).rows >= ROWS_WITH_LOGO && (
        <Box marginBottom={1}>
          <Logo />
        </Box>
      )}
      <Box>
        <Menu control={menu} length={MAIN_ENTRIES.length} entryAt={entryAt} labelColumns={LABEL_COLUMNS} />
      </Box>
    </Frame>
  );
}
