import type { Match } from '../../../engines/rpsls/match.ts';
import { matchOutcome } from '../../../engines/rpsls/match.ts';
import type { GameScreen } from '../screens.ts';
import type { State } from '../state.ts';
import { goTo, say } from '../steps.ts';

export function sayEnd(state: State, match: Match): State {
  const outcome = matchOutcome(match);
  return outcome
    ? say(state, outcome === 'won' ? 'good' : 'bad', 'matchOver', outcome, match.tally)
    : say(state, 'plain', 'chooseHand');
}

export function showMatch(state: State, match: Match, opened: GameScreen): State {
  return sayEnd(goTo(state, { kind: 'rpsls', ...opened, match, choice: 0 }), match);
}
