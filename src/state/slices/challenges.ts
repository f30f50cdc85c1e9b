/** The daily games, and games opened by their codes. */

import { addDays, type Day } from '../../../engines/daily/dates.ts';
import { latestDay } from '../../../engines/daily/diary.ts';
import { DAILY_GAMES } from '../../../engines/daily/games.ts';
import { codeOpening, dailyOpening, type Opening } from '../../../engines/players/openings.ts';
import { type Challenge, parseGameCode } from '../../../engines/sharing/game-codes.ts';
import { bind, type Controls, MENU_BINDINGS, SIDEWAYS } from '../controls.ts';
import type { DailyScreen } from '../screens.ts';
import type { State } from '../state.ts';
import { profileOf, say, toMainMenu } from '../steps.ts';
import { showGame } from './game-moves.ts';
import { openDaily } from './leaving.ts';
import { openPuzzles } from './puzzles.ts';
import { openRound, resumeRound } from './round-moves.ts';

const DAYS_BY_KEY: Readonly<Record<string, number>> = { ...SIDEWAYS, pageUp: -7, pageDown: 7 };

function show(state: State, { game, played, countsToward, resumed }: Opening): State {
  if (game === 'toque') return showGame(state, played, countsToward, resumed);
  return (resumed ? resumeRound : openRound)(state, played, countsToward);
}

export function openCode(state: State, challenge: Challenge): State {
  return show(state, codeOpening(profileOf(state), challenge, state.today));
}

export function dailyControls(state: State, { day }: DailyScreen): Controls {
  const profile = profileOf(state);
  const latest = latestDay(profile.daily, state.today);
  const goToDay = (next: Day): State =>
    next > latest ? say(openDaily(state, latest), 'plain', 'dayNotYet') : openDaily(state, next);
  const step = (key: string): State => goToDay(addDays(day, DAYS_BY_KEY[key]));
  return {
    topic: 'general',
    pointAt: (point) => goToDay(point.day ?? day),
    menu: {
      length: DAILY_GAMES.length,
      select: (index) => show(state, dailyOpening(profile, DAILY_GAMES[index], day, state.today)),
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
    return challenge.ok ? openCode(state, challenge.value) : say(state, 'bad', 'badGameCode', challenge.error);
  };
  return {
    topic: 'general',
    prompt: { submit },
    bindings: [bind([], 'Enter', 'play'), bind(['escape'], 'Esc', 'back', () => openPuzzles(state))],
  };
}
