import { cycle } from '../../../engines/lists.ts';
import { type CountsToward, LEDGERS } from '../../../engines/players/ledgers.ts';
import { linesOf, neighbour, valueOfSymbol } from '../../../engines/voltorb/board.ts';
import { type RoundResult, resultOf } from '../../../engines/voltorb/career.ts';
import { COACH_MODES } from '../../../engines/voltorb/coach/outlook.ts';
import { deal } from '../../../engines/voltorb/deal.ts';
import { playRound, type RoundMove, type RoundSetup, startRound } from '../../../engines/voltorb/play.ts';
import { coinsOf, endingOf, isMarkedOnlyVoltorb, type Round } from '../../../engines/voltorb/round.ts';
import { nextTip } from '../../../engines/voltorb/tips.ts';
import { bind, type Controls, confirmControls, DIRECTIONS } from '../controls.ts';
import type { VoltorbScreen } from '../screens.ts';
import type { State } from '../state.ts';
import { animate, confirm, goTo, profileOf, say, toMainMenu, withDice } from '../steps.ts';
import { goalBinding } from './coach.ts';

const FLIP_KEYS = ['enter', ' '];
const MARK_KEYS = ['o', '0', '1', '2', '3'];

/** Shows the round as it now is and enters it in its ledger. A player's first round gets the tip that it calls for. */
function keepRound(state: State, screen: VoltorbScreen, round: Round): State {
  const before = profileOf(state);
  const ending = endingOf(round);
  const wantsTips = screen.countsToward === 'career' && before.voltorb.totals.played === 0 && state.coach === 'off';
  const tip = wantsTips && !ending ? nextTip(round, before.tipsSeen) : null;
  const entered = LEDGERS[screen.countsToward].voltorb(before, round);
  return {
    ...state,
    profile: tip ? { ...entered, tipsSeen: [...entered.tipsSeen, tip.name] } : entered,
    screen: { ...screen, round, tip, result: ending && resultOf(round, ending, before.voltorb.streak) },
  };
}

function sayMove(state: State, round: Round, move: RoundMove): State {
  const coins = coinsOf(round);
  switch (move.type) {
    case 'flip': {
      const [value, ending] = [round.board[move.tile], endingOf(round)];
      const shown = animate(state, ending ?? 'flip');
      if (ending === 'lost') return say(shown, 'bad', 'lost', move.tile, coins);
      return ending
        ? say(shown, 'good', ending, coins)
        : say(shown, value > 1 ? 'good' : 'plain', 'flipped', value, coins);
    }
    case 'mark':
      return say(state, 'plain', 'marked', move.tile, move.mark, round.marks[move.tile][move.mark]);
    case 'markLine':
      return say(state, 'plain', 'lineMarked', move.line);
    case 'cashOut':
      return say(animate(state, 'cashedOut'), 'good', 'cashedOut', coins);
    case 'assist':
      return state;
  }
}

function makeMove(state: State, screen: VoltorbScreen, move: RoundMove): State {
  const played = playRound(screen.round, move);
  if (!played.ok) return say(state, 'plain', 'moveRefused', played.error);
  return sayMove(keepRound(state, screen, played.value), played.value, move);
}

function boardScreen(round: Round, countsToward: CountsToward): VoltorbScreen {
  return { kind: 'voltorb', round, countsToward, cursor: 0, armed: false, result: null, tip: null };
}

export function openRound(previous: State, setup: RoundSetup, countsToward: CountsToward): State {
  const screen = boardScreen(startRound(setup), countsToward);
  const fresh = countsToward === 'career' ? { ...previous, boardCursor: 0 } : previous;
  const state = goTo(fresh, screen);
  const opened =
    state.coach === 'off' ? keepRound(state, screen, screen.round) : makeMove(state, screen, { type: 'assist' });
  return state.coach === 'off'
    ? say(opened, 'plain', 'dealt', setup.level)
    : say(opened, 'accent', 'dealtAssisted', setup.level);
}

/** The career's round: the one that waits, or a new one. */
export function openVoltorb(previous: State): State {
  const { round, level } = profileOf(previous).voltorb;
  if (round)
    return say(goTo(previous, { ...boardScreen(round, 'career'), cursor: previous.boardCursor }), 'plain', 'resumed');
  const [board, state] = withDice(previous, (dice) => deal(level, dice));
  return openRound(state, { board, level }, 'career');
}

function playingControls(previous: State, current: VoltorbScreen): Controls {
  const { round, cursor: tile } = current;
  // Any key of the board but the second press disarms a tile marked O, and withdraws the warning.
  const screen = { ...current, armed: false };
  const state = { ...previous, screen, message: current.armed ? null : previous.message };
  if (state.confirming) return confirmControls(state, 'voltorb', (next) => makeMove(next, screen, { type: 'cashOut' }));

  const flip = (): State =>
    !current.armed && isMarkedOnlyVoltorb(round, tile)
      ? say({ ...state, screen: { ...screen, armed: true } }, 'accent', 'pressAgain', tile)
      : makeMove(state, screen, { type: 'flip', tile });
  const moveCursor = (key: string): State => {
    const moved = { ...screen, cursor: neighbour(screen.cursor, ...DIRECTIONS[key]) };
    // The tip about a safe line is needed before the first flip, so the first move brings it.
    const tipIsDue = screen.tip?.name === 'hints' && nextTip(round, profileOf(state).tipsSeen) !== null;
    return tipIsDue ? keepRound(state, moved, round) : { ...state, screen: moved };
  };
  const cycleCoach = (): State => {
    const mode = cycle(COACH_MODES, state.coach);
    return say(makeMove({ ...state, coach: mode }, screen, { type: 'assist' }), 'plain', 'coachMode', mode);
  };
  const askCashOut = (): State => {
    const { banked, next } = resultOf(round, 'cashedOut', profileOf(state).voltorb.streak);
    return confirm(state, 'askCashOut', banked, next.level);
  };
  return {
    topic: 'voltorb',
    enterPlays: true,
    bindings: [
      bind(Object.keys(DIRECTIONS), '←↑↓→', 'move', moveCursor),
      bind(FLIP_KEYS, 'Enter', 'flip', flip),
      bind(MARK_KEYS, 'O 1 2 3', 'mark', (key) =>
        makeMove(state, screen, { type: 'mark', tile, mark: valueOfSymbol(key) ?? 0 }),
      ),
      bind(['c'], 'c', 'cashOut', askCashOut),
      bind(['r', 'v'], 'r/v', 'markLine', (key) =>
        makeMove(state, screen, { type: 'markLine', line: linesOf(tile)[key === 'r' ? 0 : 1] }),
      ),
      bind(['a'], 'a', 'coach', cycleCoach),
      ...(state.coach === 'advice' ? [goalBinding(state)] : []),
      { keys: ['n'], run: () => say(state, 'plain', 'roundNotOver') },
      bind(['escape'], 'Esc', 'menu', () => toMainMenu({ ...state, boardCursor: tile }, 'voltorb')),
    ],
    otherwise: () => say(state, 'plain', 'unknownKey'),
  };
}

function resultControls(state: State, screen: VoltorbScreen, result: RoundResult): Controls {
  const coachOff = (): State => say({ ...state, coach: 'off' }, 'plain', 'coachMode', 'off');
  const review = (): State =>
    goTo(state, { kind: 'voltorbReview', result, step: 0, from: screen, fromMessage: state.message });
  return {
    topic: 'voltorb',
    bindings: [
      bind(['n'], 'n', 'nextRound', () => openVoltorb(state)),
      bind(['r'], 'r', 'review', review),
      ...(state.coach === 'off' ? [] : [bind(['a'], 'a', 'coachOff', coachOff)]),
      bind(['escape'], 'Esc', 'menu', () => toMainMenu(state, 'voltorb')),
    ],
    otherwise: () => say(state, result.ending === 'lost' ? 'bad' : 'good', 'roundOver', result.ending, result.banked),
  };
}

export function voltorbControls(state: State, screen: VoltorbScreen): Controls {
  return screen.result ? resultControls(state, screen, screen.result) : playingControls(state, screen);
}
