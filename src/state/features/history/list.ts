import { challengeOf } from '../../../../engines/games.ts';
import type { Finished } from '../../../../engines/history/history.ts';
import type { Place } from '../../../../engines/players/waiting.ts';
import { type Binding, bind, type Controls, spare } from '../../controls.ts';
import { longListBindings } from '../../long-list.ts';
import { play } from '../../opening.ts';
import type { State } from '../../state.ts';
import { here, profileOf, toMainMenu } from '../../steps.ts';
import { showMatch } from '../rpsls/moves.ts';
import { retry } from './retries.ts';
import { openReview } from './reviews.ts';
import { share } from './sharing.ts';

function open(state: State, finished: Finished): State {
  return finished.game === 'rpsls'
    ? showMatch(state, finished.played, { countsToward: finished.countsToward, from: here(state) })
    : openReview(state, finished);
}

function gameBindings(state: State, finished: Finished): Binding[] {
  const again = (choice: Place): Binding =>
    spare(bind(['p'], 'p', 'playAgain', () => play(state, choice, here(state))));
  if (finished.game === 'rpsls') return [again({ kind: 'career', game: 'rpsls', format: finished.played })];
  return [
    again({ kind: 'code', challenge: challengeOf(finished) }),
    spare(bind(['s'], 's', 'share', () => share(state, finished))),
  ];
}

export function historyControls(state: State): Controls {
  const games = profileOf(state).history.toReversed();
  const leave = bind(['escape'], 'Esc', 'menu', () => toMainMenu(state, 'history'));
  if (games.length === 0) return { topic: 'history', bindings: [leave] };
  return {
    topic: 'history',
    menu: { length: games.length, select: (index) => open({ ...state, highlighted: index }, games[index]) },
    bindings: [
      ...longListBindings(state, games.length),
      bind([], 'Enter', 'review'),
      ...gameBindings(state, games[state.highlighted]),
      bind(['t'], 't', 'retry', () => retry(state, null)),
      leave,
    ],
  };
}
