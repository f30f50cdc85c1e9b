import type { Day } from '../../../engines/daily/dates.ts';
import { resultOn } from '../../../engines/daily/diary.ts';
import { DAILY_GAMES } from '../../../engines/daily/games.ts';
import type { GameName } from '../../../engines/games.ts';
import { waitingAt } from '../../../engines/players/waiting.ts';
import { GRADES } from '../../../engines/voltorb/no-guess.ts';
import type { Binding } from '../controls.ts';
import { bind } from '../controls.ts';
import type { GameScreen } from '../screens.ts';
import type { State } from '../state.ts';
import { goBack, goTo, profileOf, toMainMenu } from '../steps.ts';

/** It starts on the first game that is still to play on that day. */
export function openDaily(state: State, day: Day): State {
  const unplayed = DAILY_GAMES.findIndex((game) => !resultOn(profileOf(state).daily, game, day));
  return goTo(state, { kind: 'daily', day: day === state.today ? null : day }, Math.max(0, unplayed));
}

export function openPuzzles(state: State, level = profileOf(state).voltorb.level): State {
  const begun = GRADES.findIndex((grade) => waitingAt(profileOf(state).waiting, { kind: 'noGuess', grade }));
  return goTo(state, { kind: 'puzzles', level }, Math.max(0, begun));
}

export function leaveGame(state: State, game: GameName, { countsToward, from }: GameScreen): State {
  if (from) return goBack(state, from);
  if (countsToward.kind === 'career') return toMainMenu(state, game);
  // One that was begun under a wrong clock may be of a day that has not come.
  if (countsToward.kind === 'daily') return openDaily(state, [countsToward.day, state.today].sort()[0]);
  return openPuzzles(state, state.screen.kind === 'voltorb' ? state.screen.round.level : undefined);
}

export function leaveBinding(state: State, game: GameName, screen: GameScreen, keys = ['escape']): Binding {
  return bind(keys, 'Esc', screen.from ? 'back' : 'menu', () => leaveGame(state, game, screen));
}
