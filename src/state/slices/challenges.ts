/** The daily games, and games opened by their codes. */

import { addDays, type Day } from '../../../engines/daily/dates.ts';
import { DAILY_GAMES } from '../../../engines/daily/games.ts';
import { parseGameCode } from '../../../engines/sharing/game-codes.ts';
import { bind, type Controls, MENU_BINDINGS, SIDEWAYS } from '../controls.ts';
import type { DailyScreen } from '../screens.ts';
import type { State } from '../state.ts';
import { say, toMainMenu } from '../steps.ts';
import { openDaily, openPuzzles } from './leaving.ts';
import { play } from './opening.ts';

const DAYS_BY_KEY: Readonly<Record<string, number>> = { ...SIDEWAYS, pageUp: -7, pageDown: 7 };

export function dailyControls(state: State, screen: DailyScreen): Controls {
  const { today } = state;
  const day = screen.day ?? today;
  const goToDay = (next: Day): State =>
    next > today ? say(openDaily(state, today), 'plain', 'dayNotYet') : openDaily(state, next);
  const step = (key: string): State => goToDay(addDays(day, DAYS_BY_KEY[key]));
  return {
    topic: 'general',
    pointAt: (point) => goToDay(point.day ?? day),
    menu: {
      length: DAILY_GAMES.length,
      select: (index) => play(state, { kind: 'daily', game: DAILY_GAMES[index], day }),
    },
    bindings: [
      ...MENU_BINDINGS,
      bind(Object.keys(DAYS_BY_KEY), '←→', 'day', step),
      bind(['escape'], 'Esc', 'menu', () => toMainMenu(state, 'daily')),
    ],
  };
}

export function gameCodeControls(state: State): Controls {
  const submit = (text: string): State => {
    const challenge = parseGameCode(text);
    return challenge.ok
      ? play(state, { kind: 'code', challenge: challenge.value })
      : say(state, 'bad', 'badGameCode', challenge.error);
  };
  return {
    topic: 'general',
    prompt: { submit },
    bindings: [bind([], 'Enter', 'play'), bind(['escape'], 'Esc', 'back', () => openPuzzles(state))],
  };
}
