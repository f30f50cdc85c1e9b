import type { Day } from '../../../engines/daily/dates.ts';
import { resultOn } from '../../../engines/daily/diary.ts';
import { DAILY_GAMES } from '../../../engines/daily/games.ts';
import type { GameName } from '../../../engines/games.ts';
import type { CountsToward } from '../../../engines/players/ledgers.ts';
import type { State } from '../state.ts';
import { goTo, profileOf, toMainMenu } from '../steps.ts';
import { openPuzzles } from './puzzles.ts';

/** It starts on the first game that is still to play on that day. */
export function openDaily(state: State, day: Day): State {
  const { daily } = profileOf(state);
  return goTo(
    state,
    { kind: 'daily', day },
    Math.max(
      0,
      DAILY_GAMES.findIndex((game) => !resultOn(daily[game], day)),
    ),
  );
}

/** Back to where such a game is chosen. */
export function leaveGame(state: State, game: GameName, countsToward: CountsToward): State {
  if (countsToward.kind === 'career') return toMainMenu(state, game);
  return countsToward.kind === 'daily' ? openDaily(state, countsToward.day) : openPuzzles(state);
}
