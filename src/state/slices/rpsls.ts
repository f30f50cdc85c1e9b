import { cycle } from '../../../engines/lists.ts';
import { dropMatch, recordRound, waitingMatch } from '../../../engines/rpsls/career.ts';
import {
  type Format,
  FREE_PLAY,
  type Match,
  matchOutcome,
  playRound,
  startMatch,
  TARGETS,
} from '../../../engines/rpsls/match.ts';
import { MOVES, type Move, rotate } from '../../../engines/rpsls/moves.ts';
import { OPPONENTS } from '../../../engines/rpsls/opponents.ts';
import { bind, type Controls, confirmControls, DIRECTIONS, gameMenuBindings, SIDEWAYS, stepOf } from '../controls.ts';
import type { RpslsMenuScreen, RpslsScreen } from '../screens.ts';
import type { State } from '../state.ts';
import { animate, confirm, goTo, profileOf, say, toMainMenu, withDice, withProfile } from '../steps.ts';

export const DEFAULT_FORMAT: Format = { opponent: 'random', target: FREE_PLAY };

export function openRpsls(state: State, format: Format): State {
  return say(goTo(state, { kind: 'rpsls', format, choice: 0, finished: null }), 'plain', 'chooseHand');
}

export function openRpslsMenu(state: State): State {
  const { opponent, target } = profileOf(state).rpsls.waiting.at(-1) ?? DEFAULT_FORMAT;
  return goTo(state, { kind: 'rpslsMenu', opponent }, TARGETS.indexOf(target));
}

export function rpslsMenuControls(state: State, screen: RpslsMenuScreen): Controls {
  const { opponent } = screen;
  const switchOpponent = (): State => ({
    ...state,
    message: null,
    screen: { ...screen, opponent: cycle(OPPONENTS, opponent) },
  });
  const select = (index: number): State =>
    index < TARGETS.length
      ? openRpsls(state, { opponent, target: TARGETS[index] })
      : { ...switchOpponent(), highlighted: index };
  return {
    topic: 'rpsls',
    menu: { length: TARGETS.length + 1, select },
    bindings: [
      ...gameMenuBindings(state, select),
      bind(Object.keys(SIDEWAYS), '←→', 'opponent', switchOpponent),
      bind(['escape'], 'Esc', 'back', () => toMainMenu(state, 'rpsls')),
    ],
  };
}

/** The match on screen: the one that just ended, the one waiting, or one not yet begun. */
export function shownMatch(state: State, { finished, format }: RpslsScreen): Match {
  return finished ?? waitingMatch(profileOf(state).rpsls, format) ?? startMatch(format);
}

function sayEnd(state: State, match: Match): State {
  const outcome = matchOutcome(match);
  return outcome
    ? say(state, outcome === 'won' ? 'good' : 'bad', 'matchOver', outcome, match.tally)
    : say(state, 'plain', 'chooseHand');
}

function throwHand(previous: State, screen: RpslsScreen, choice: Move): State {
  const [match, state] = withDice(previous, (dice) => playRound(shownMatch(previous, screen), choice, dice));
  const recorded = withProfile(state, { rpsls: recordRound(profileOf(state).rpsls, match) });
  return sayEnd(
    animate({ ...recorded, screen: { ...screen, choice, finished: matchOutcome(match) ? match : null } }, 'hands'),
    match,
  );
}

export function rpslsControls(state: State, screen: RpslsScreen): Controls {
  const { format, finished, choice } = screen;
  const leave = bind(['escape'], 'Esc', 'menu', () => toMainMenu(state, 'rpsls'));
  if (finished) {
    return {
      topic: 'rpsls',
      bindings: [bind(['n'], 'n', 'newGame', () => openRpsls(state, format)), leave],
      otherwise: () => sayEnd(state, finished),
    };
  }
  if (state.confirming) {
    return confirmControls(state, 'rpsls', (next) =>
      openRpsls(withProfile(next, { rpsls: dropMatch(profileOf(next).rpsls, format) }), format),
    );
  }
  const choose = (key: string): State => ({ ...state, screen: { ...screen, choice: rotate(choice, stepOf(key)) } });
  return {
    topic: 'rpsls',
    bindings: [
      bind(Object.keys(DIRECTIONS), '←→', 'choose', choose),
      bind(['enter', ' '], 'Enter', 'play', () => throwHand(state, screen, choice)),
      bind(MOVES.map(String), '0–4', 'playAtOnce', (key) => throwHand(state, screen, MOVES[Number(key)])),
      bind(['n'], 'n', 'restart', () => confirm(state, 'askRestart')),
      leave,
    ],
  };
}
