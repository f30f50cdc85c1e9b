/** The type checker must refuse each of these, and reports any that it accepts. */

import { challengesOf, type GameName, type Played, rulesOf } from '../../engines/games.ts';
import type { Round } from '../../engines/voltorb/round.ts';
import { featureOf } from '../../src/core/games.ts';
import type { Screen, State } from '../../src/core/state.ts';
import { textsOf } from '../../src/core/steps.ts';

export function wrongPairings(state: State, round: Round, game: GameName, { played }: Played, screen: Screen): void {
  // @ts-expect-error: a round is not a game of Toque y Fama.
  rulesOf('toque').hasWon(round);
  // @ts-expect-error: nor are its challenges a round's.
  challengesOf('toque').of(round);
  // @ts-expect-error: nothing says that this name and this game go together.
  rulesOf(game).hasWon(played);
  // @ts-expect-error: a match is not summed up from a round.
  featureOf(state, 'rpsls').summary(textsOf(state), round);
  // @ts-expect-error: the board's rules take only its own screen.
  state.app.screens.voltorb.controls(state, screen);
}
