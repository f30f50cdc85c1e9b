import { cycle } from '../../../engines/lists.ts';
import { CAREER, enter } from '../../../engines/players/ledgers.ts';
import { waitingMatch } from '../../../engines/rpsls/career.ts';
import { DEFAULT_FORMAT, type Format, type Match, matchOutcome, TARGETS } from '../../../engines/rpsls/match.ts';
import { MOVES, type Move, rotate } from '../../../engines/rpsls/moves.ts';
import { OPPONENTS } from '../../../engines/rpsls/opponents.ts';
import { playMatch, startMatch, throwAgainst } from '../../../engines/rpsls/play.ts';
import { bind, type Controls, confirmControls, DIRECTIONS, MENU_BINDINGS, SIDEWAYS, stepOf } from '../controls.ts';
import type { RpslsMenuScreen, RpslsScreen } from '../screens.ts';
import type { State } from '../state.ts';
import { animate, confirm, goBack, goTo, profileOf, say, toMainMenu, withDice } from '../steps.ts';

export function openRpsls(state: State, format: Format): State {
  const match = waitingMatch(profileOf(state).rpsls, format) ?? startMatch(format);
  return say(goTo(state, { kind: 'rpsls', match, choice: 0 }), 'plain', 'chooseHand');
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
      ...MENU_BINDINGS,
      bind(Object.keys(SIDEWAYS), '←→', 'opponent', switchOpponent),
      bind(['escape'], 'Esc', 'back', () => toMainMenu(state, 'rpsls')),
    ],
  };
}

export function sayEnd(state: State, match: Match): State {
  const outcome = matchOutcome(match);
  return outcome
    ? say(state, outcome === 'won' ? 'good' : 'bad', 'matchOver', outcome, match.tally)
    : say(state, 'plain', 'chooseHand');
}

/** Shows the match as it now is, and enters it in its ledger. */
function keepMatch(state: State, screen: RpslsScreen, match: Match): State {
  const profile = enter(profileOf(state), { game: 'rpsls', played: match }, CAREER, state.today);
  return sayEnd({ ...state, profile, screen: { ...screen, match } }, match);
}

function throwHand(previous: State, screen: RpslsScreen, choice: Move): State {
  const { match } = screen;
  const [played, state] = withDice(previous, (dice) => playMatch(match, throwAgainst(match, choice, dice)));
  return played.ok ? animate(keepMatch(state, { ...screen, choice }, played.value), 'hands') : sayEnd(previous, match);
}

export function rpslsControls(state: State, screen: RpslsScreen): Controls {
  const { match, choice } = screen;
  const leave = bind(['escape'], 'Esc', screen.from ? 'back' : 'menu', () =>
    screen.from ? goBack(state, screen.from) : toMainMenu(state, 'rpsls'),
  );
  if (matchOutcome(match)) {
    return {
      topic: 'rpsls',
      bindings: [bind(['n'], 'n', 'newGame', () => openRpsls(state, match)), leave],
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
