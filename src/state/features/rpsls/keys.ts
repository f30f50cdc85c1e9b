import { cycle } from '../../../../engines/lists.ts';
import { waitingIn } from '../../../../engines/players/waiting.ts';
import { DEFAULT_FORMAT, matchOutcome, TARGETS } from '../../../../engines/rpsls/match.ts';
import { MOVES, rotate } from '../../../../engines/rpsls/moves.ts';
import { OPPONENTS } from '../../../../engines/rpsls/opponents.ts';
import { startMatch } from '../../../../engines/rpsls/play.ts';
import {
  bind,
  type Controls,
  confirmControls,
  DIRECTIONS,
  MENU_BINDINGS,
  SIDEWAYS,
  spare,
  stepOf,
} from '../../controls.ts';
import { leaveBinding } from '../../leaving.ts';
import { play } from '../../opening.ts';
import type { State } from '../../state.ts';
import { confirm, goTo, profileOf, toMainMenu, withProfile } from '../../steps.ts';
import { keepMatch, type RpslsScreen, sayMatchStatus, throwHand } from './moves.ts';

export function openRpslsMenu(state: State): State {
  const { waiting, rpsls } = profileOf(state);
  const latest = waitingIn(waiting, 'rpsls', 'career').findLast(({ played }) => played.opponent === rpsls.opponent);
  return goTo(state, { kind: 'rpslsMenu' }, TARGETS.indexOf((latest?.played ?? DEFAULT_FORMAT).target));
}

export function rpslsMenuControls(state: State): Controls {
  const { rpsls } = profileOf(state);
  const { opponent } = rpsls;
  const switchOpponent = (): State =>
    withProfile({ ...state, message: null }, { rpsls: { ...rpsls, opponent: cycle(OPPONENTS, opponent) } });
  const select = (index: number): State =>
    index < TARGETS.length
      ? play(state, { kind: 'career', game: 'rpsls', format: { opponent, target: TARGETS[index] } })
      : { ...switchOpponent(), highlighted: index };
  return {
    topic: 'rpslsMenu',
    menu: { length: TARGETS.length + 1, select },
    bindings: [
      ...MENU_BINDINGS,
      bind(Object.keys(SIDEWAYS), '←→', 'opponent', switchOpponent),
      bind(['escape'], 'Esc', 'back', () => toMainMenu(state, 'rpsls')),
    ],
  };
}

export function rpslsControls(state: State, screen: RpslsScreen): Controls {
  const { match, choice } = screen;
  const leave = leaveBinding(state, 'rpsls', screen);
  if (matchOutcome(match)) {
    return {
      topic: 'rpsls',
      bindings: [
        bind(['n'], 'n', 'newGame', () => play(state, { kind: 'career', game: 'rpsls', format: match }, screen.from)),
        leave,
      ],
      otherwise: () => sayMatchStatus(state, match),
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
      spare(bind(['n'], 'n', 'restart', () => confirm(state, 'askRestart'))),
      leave,
    ],
  };
}
