import { addDays, type Day } from '../../../engines/daily/dates.ts';
import { resultOn } from '../../../engines/daily/diary.ts';
import { DAILY_GAMES } from '../../../engines/games.ts';
import { withCodedTries } from '../../../engines/players/openings.ts';
import { daysWaiting } from '../../../engines/players/waiting.ts';
import { bind, type Controls, MENU_BINDINGS, SIDEWAYS } from '../controls.ts';
import { play } from '../opening.ts';
import type { State } from '../state.ts';
import { goTo, here, profileOf, say, toMainMenu } from '../steps.ts';

export interface DailyScreen {
  readonly kind: 'daily';
  /** `null` for today, so that the screen moves on at midnight. */
  readonly day: Day | null;
}

const DAYS_BY_KEY: Readonly<Record<string, number>> = { ...SIDEWAYS, pageUp: -7, pageDown: 7 };

/** Highlights the first game not yet played on that day. */
export function openDaily(previous: State, day: Day): State {
  if (day > previous.latestDay) return say(openDaily(previous, previous.latestDay), 'plain', 'dayNotYet');
  const profile = withCodedTries(profileOf(previous), day);
  const unplayed = DAILY_GAMES.findIndex((game) => !resultOn(profile.daily, game, day));
  const screen = { kind: 'daily', day: day === previous.today ? null : day } as const;
  return goTo({ ...previous, profile }, screen, Math.max(0, unplayed));
}

export function dailyControls(state: State, screen: DailyScreen): Controls {
  const day = screen.day ?? state.today;
  const step = (key: string): State => openDaily(state, addDays(day, DAYS_BY_KEY[key]));
  const select = (index: number): State => {
    const game = DAILY_GAMES[index];
    // A finished daily game is replayed by its code. Without `from`, Escape would then lead to the puzzles.
    const from = resultOn(profileOf(state).daily, game, day) ? here({ ...state, highlighted: index }) : undefined;
    return play(state, { kind: 'daily', game, day }, from);
  };
  const unfinished = daysWaiting(profileOf(state).waiting).filter((each) => each !== day && each <= state.latestDay);
  const toUnfinished = (): State => openDaily(state, unfinished.find((each) => each < day) ?? unfinished[0]);
  return {
    topic: 'daily',
    pointAt: (point) => openDaily(state, point.day ?? day),
    menu: { length: DAILY_GAMES.length, select },
    bindings: [
      ...MENU_BINDINGS,
      bind(Object.keys(DAYS_BY_KEY), '←→', 'day', step),
      ...(unfinished.length > 0 ? [bind(['tab'], 'Tab', 'waitingDay', toUnfinished)] : []),
      bind(['escape'], 'Esc', 'menu', () => toMainMenu(state, 'daily')),
    ],
  };
}
