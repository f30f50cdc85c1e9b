import type { CountsToward } from '../../engines/game.ts';
import { openGame } from '../../engines/players/openings.ts';
import type { Place } from '../../engines/players/waiting.ts';
import { showRound } from './features/giravoltorb/moves.ts';
import { showMatch } from './features/rpsls/moves.ts';
import { showGame } from './features/toque-y-fama/moves.ts';
import type { Return } from './screens.ts';
import type { State } from './state.ts';
import { profileOf, withDice } from './steps.ts';

export interface GameScreen {
  readonly countsToward: CountsToward;
  /** Where Escape leads. By default, to the menu where such a game is chosen. */
  readonly from?: Return;
}

/** Resumes the game that waits for this choice, or starts one. `from` is where Escape then leads. */
export function play(previous: State, choice: Place, from?: Return): State {
  const [{ profile, entry, resumed }, rolled] = withDice(previous, (dice) =>
    openGame(profileOf(previous), choice, dice, previous),
  );
  const state = { ...rolled, profile };
  const screen = { countsToward: entry.countsToward, from };
  switch (entry.game) {
    case 'voltorb':
      return showRound(state, entry.played, screen, resumed);
    case 'toque':
      return showGame(state, entry.played, screen);
    case 'rpsls':
      return showMatch(state, entry.played, screen);
  }
}
