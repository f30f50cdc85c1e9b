import { cycle } from '../../../engines/lists.ts';
import { enter } from '../../../engines/players/ledgers.ts';
import { CAREER } from '../../../engines/players/played.ts';
import { waitingIn } from '../../../engines/players/waiting.ts';
import { DEFAULT_FORMAT, type Match, matchOutcome, TARGETS } from '../../../engines/rpsls/match.ts';
import { MOVES, type Move, rotate } from '../../../engines/rpsls/moves.ts';
import { OPPONENTS } from '../../../engines/rpsls/opponents.ts';
import { playMatch, startMatch, throwAgainst } from '../../../engines/rpsls/play.ts';
import { bind, type Controls, confirmControls, DIRECTIONS, MENU_BINDINGS, SIDEWAYS, stepOf } from '../controls.ts';
import type { RpslsMenuScreen, RpslsScreen } from '../screens.ts';
import type { State } from '../state.ts';
import { animate, confirm, goTo, profileOf, toMainMenu, withDice } from '../steps.ts';
import { leaveBinding } from './leaving.ts';
import { sayEnd } from './match-moves.ts';
import { play } from './opening.ts';

export function openRpslsMenu(state: State): State {
  const { opponent, target } = waitingIn(profileOf(state).waiting, 'rpsls', 'career').at(-1)?.played ?? DEFAULT_FORMAT;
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
      ? play(state, { kind: 'match', format: { opponent, target: TARGETS[index] } })
      : { ...switchOpponent(), highlighted: index };
  return {
    topic: 'rpsls',
    menu: { length: TARGETS.length + 1, select },
    bindings: [
      ...MENU_BINDINGS,
      bind(Object.keys(SIDEWAYS), '←→', 'opponent', switchOpponent),
      bind(['escape'], 'Esc', 'back', () => toMainMenu(state, 'rpsls')),
    ],
  };
}

/** Shows the match as it now is, and enters it in its ledger. */
function keepMatch(state: State, screen: RpslsScreen, match: Match): State {
  const profile = enter(profileOf(state), { game: 'rpsls', played: match, countsToward: CAREER }, state.today);
  return sayEnd({ ...state, profile, screen: { ...screen, match } }, match);
}

function throwHand(previous: State, screen: RpslsScreen, choice: Move): State {
  const { match } = screen;
  const [played, state] = withDice(previous, (dice) => playMatch(match, throwAgainst(match, choice, dice)));
  return played.ok ? animate(keepMatch(state, { ...screen, choice }, played.value), 'hands') : sayEnd(previous, match);
}

export function rpslsControls(state: State, screen: RpslsScreen): Controls {
  const { match, choice } = screen;
  const leave = leaveBinding(state, 'rpsls', screen);
  if (matchOutcome(match)) {
    return {
      topic: 'rpsls',
      bindings: [bind(['n'], 'n', 'newGame', () => play(state, { kind: 'match', format: match }, screen.from)), leave],
      otherwise: () => sayEnd(state, match),
    };
  }
  if (state.confirming) {
    return confirmControls(state, 'rpsls', (next) => keepMatch(next, { ...screen, choice: 0 }, startMatch(match)));
  }
  const choose = (key: string): State => ({ ...state, screen: { ...screen, choice: rotate(choice, stepOf(key)) } });
  return {
    topic: 'rpsls',
    enterPlays: true,
    bindings: [
      bind(Object.keys(DIRECTIONS), '←→', 'choose', choose),
      bind(['enter', ' '], 'Enter', 'play', () => throwHand(state, screen, choice)),
      bind(MOVES.map(String), '0–4', 'playAtOnce', (key) => throwHand(state, screen, MOVES[Number(key)])),
      bind(['n'], 'n', 'restart', () => confirm(state, 'askRestart')),
      leave,
    ],
  };
}
