import { challengeOfFinished } from '../../../common/share-text.ts';
import type { Finished } from '../../../engines/history/history.ts';
import { type Binding, bind, type Controls } from '../controls.ts';
import type { State } from '../state.ts';
import { goTo, here, profileOf, toMainMenu } from '../steps.ts';
import { openCode } from './challenges.ts';
import { longListBindings } from './long-list.ts';
import { retryWorst } from './retries.ts';
import { openReview } from './reviews.ts';
import { openRpsls, sayEnd } from './rpsls.ts';
import { share } from './sharing.ts';

function open(state: State, finished: Finished): State {
  return finished.game === 'rpsls'
    ? sayEnd(goTo(state, { kind: 'rpsls', match: finished.played, choice: 0, from: here(state) }), finished.played)
    : openReview(state, finished);
}

function gameBindings(state: State, finished: Finished): Binding[] {
  if (finished.game === 'rpsls') return [bind(['p'], 'p', 'playAgain', () => openRpsls(state, finished.played))];
  return [
    bind(['p'], 'p', 'playAgain', () => openCode(state, challengeOfFinished(finished))),
    bind(['s'], 's', 'share', () => share(state, finished)),
  ];
}

export function historyControls(state: State): Controls {
  const games = profileOf(state).history.toReversed();
  const leave = bind(['escape'], 'Esc', 'menu', () => toMainMenu(state, 'history'));
  if (games.length === 0) return { topic: 'general', bindings: [leave] };
  return {
    topic: 'general',
    menu: { length: games.length, select: (index) => open({ ...state, highlighted: index }, games[index]) },
    bindings: [
      ...longListBindings(state, games.length),
      bind([], 'Enter', 'review'),
      ...gameBindings(state, games[state.highlighted]),
      bind(['t'], 't', 'retry', () => retryWorst(state)),
      leave,
    ],
  };
}
