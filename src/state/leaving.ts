import type { GameName } from '../../engines/games.ts';
import { type Binding, bind } from './controls.ts';
import { openDaily } from './features/daily-games.ts';
import { openPuzzles } from './features/puzzles.ts';
import type { GameScreen } from './opening.ts';
import type { State } from './state.ts';
import { goBack, toMainMenu } from './steps.ts';

/** Back to where the game was opened from, or to where such a game is chosen. */
export function leaveGame(state: State, game: GameName, { countsToward, from }: GameScreen): State {
  if (from) return goBack(state, from);
  if (countsToward.kind === 'career') return toMainMenu(state, game);
  if (countsToward.kind === 'daily') return openDaily(state, countsToward.day);
  return openPuzzles(state, state.screen.kind === 'voltorb' ? state.screen.round.level : undefined);
}

export function leaveBinding(state: State, game: GameName, screen: GameScreen, keys = ['escape']): Binding {
  return bind(keys, 'Esc', screen.from ? 'back' : 'menu', () => leaveGame(state, game, screen));
}
