import { cycle } from '../../../engines/lists.ts';
import { linesOf, neighbour, type Value, valueOfSymbol } from '../../../engines/voltorb/board.ts';
import { bank, type RoundResult, resultOf } from '../../../engines/voltorb/career.ts';
import { COACH_MODES } from '../../../engines/voltorb/coach/outlook.ts';
import { deal } from '../../../engines/voltorb/deal.ts';
import {
  coinsOf,
  type Ending,
  endingOf,
  flip,
  isMarkedOnlyVoltorb,
  markLineWorthless,
  type Round,
  startRound,
  toggleMark,
} from '../../../engines/voltorb/round.ts';
import { nextTip } from '../../../engines/voltorb/tips.ts';
import { bind, type Controls, confirmControls, DIRECTIONS } from '../controls.ts';
import type { VoltorbScreen } from '../screens.ts';
import type { State } from '../state.ts';
import { animate, confirm, goTo, profileOf, say, toMainMenu, withDice, withProfile } from '../steps.ts';
import { goalBinding } from './coach.ts';

const FLIP_KEYS = ['enter', ' '];
const MARK_KEYS = ['o', '0', '1', '2', '3'];
const FRESH: VoltorbScreen = { kind: 'voltorb', cursor: 0, armed: false, result: null, tip: null };

/** Stores the round as it now is and, in a player's first round, shows the tip that it calls for. */
function keepRound(state: State, screen: VoltorbScreen, round: Round): State {
  const { voltorb, tipsSeen } = profileOf(state);
  const coached = state.coach.mode !== 'off';
  const tip = voltorb.totals.played === 0 && !coached ? nextTip(round, tipsSeen) : null;
  const kept = withProfile(state, {
    voltorb: { ...voltorb, round: { ...round, assisted: round.assisted || coached } },
    tipsSeen: tip ? [...tipsSeen, tip.name] : tipsSeen,
  });
  return { ...kept, screen: { ...screen, tip } };
}

export function openVoltorb(previous: State): State {
  const state = goTo(previous, FRESH);
  const { round, level } = profileOf(state).voltorb;
  if (round) return say(state, 'plain', 'resumed');
  const [board, rolled] = withDice(state, (dice) => deal(level, dice));
  return say(keepRound(rolled, FRESH, startRound(board, level)), 'plain', 'dealt', level);
}

function endRound(state: State, screen: VoltorbScreen, round: Round, ending: Ending): State {
  const { voltorb } = profileOf(state);
  const result = resultOf(round, ending, voltorb.streak);
  const ended = animate(
    { ...withProfile(state, { voltorb: bank(voltorb, result) }), screen: { ...screen, result, tip: null } },
    ending,
  );
  if (ending === 'lost') return say(ended, 'bad', 'lost', screen.cursor, coinsOf(round));
  return say(ended, 'good', ending, result.banked);
}

function flipTile(state: State, screen: VoltorbScreen, round: Round, armed: boolean): State {
  const tile = screen.cursor;
  if (!armed && isMarkedOnlyVoltorb(round, tile)) {
    return say({ ...state, screen: { ...screen, armed: true } }, 'accent', 'pressAgain', tile);
  }
  const flipped = flip(round, tile);
  if (!flipped.ok) return say(state, 'plain', flipped.error, tile);
  const ending = endingOf(flipped.value);
  if (ending) return endRound(state, screen, flipped.value, ending);
  const value = round.board[tile];
  return say(
    animate(keepRound(state, screen, flipped.value), 'flip'),
    value > 1 ? 'good' : 'plain',
    'flipped',
    value,
    coinsOf(flipped.value),
  );
}

function markTile(state: State, screen: VoltorbScreen, round: Round, mark: Value): State {
  const tile = screen.cursor;
  const marked = toggleMark(round, tile, mark);
  if (!marked.ok) return say(state, 'plain', marked.error, tile);
  return say(keepRound(state, screen, marked.value), 'plain', 'marked', tile, mark, marked.value.marks[tile][mark]);
}

function markLine(state: State, screen: VoltorbScreen, round: Round, line: number): State {
  const marked = markLineWorthless(round, line);
  if (!marked.ok) return say(state, 'plain', marked.error, line);
  return say(keepRound(state, screen, marked.value), 'plain', 'lineMarked', line);
}

function playingControls(previous: State, current: VoltorbScreen, round: Round): Controls {
  // Any key of the board but the second press disarms a tile marked O, and withdraws the warning.
  const screen = { ...current, armed: false };
  const state = { ...previous, screen, message: current.armed ? null : previous.message };
  if (state.confirming) return confirmControls(state, 'voltorb', (next) => endRound(next, screen, round, 'cashedOut'));

  const move = (key: string): State => {
    const moved = { ...screen, cursor: neighbour(screen.cursor, ...DIRECTIONS[key]) };
    // The tip about a safe line is needed before the first flip, so the first move brings it.
    const tipIsDue = screen.tip?.name === 'hints' && nextTip(round, profileOf(state).tipsSeen) !== null;
    return tipIsDue ? keepRound(state, moved, round) : { ...state, screen: moved };
  };
  const cycleCoach = (): State => {
    const mode = cycle(COACH_MODES, state.coach.mode);
    return say(keepRound({ ...state, coach: { ...state.coach, mode } }, screen, round), 'plain', 'coachMode', mode);
  };
  const askCashOut = (): State => {
    const { banked, next } = resultOf(round, 'cashedOut', profileOf(state).voltorb.streak);
    return confirm(state, 'askCashOut', banked, next.level);
  };
  return {
    topic: 'voltorb',
    bindings: [
      bind(Object.keys(DIRECTIONS), '←↑↓→', 'move', move),
      bind(FLIP_KEYS, 'Enter', 'flip', () => flipTile(state, screen, round, current.armed)),
      bind(MARK_KEYS, 'O 1 2 3', 'mark', (key) => markTile(state, screen, round, valueOfSymbol(key) ?? 0)),
      bind(['c'], 'c', 'cashOut', askCashOut),
      bind(['r', 'v'], 'r/v', 'markLine', (key) =>
        markLine(state, screen, round, linesOf(screen.cursor)[key === 'r' ? 0 : 1]),
      ),
      bind(['a'], 'a', 'coach', cycleCoach),
      ...(state.coach.mode === 'advice' ? [goalBinding(state)] : []),
      { keys: ['n'], run: () => say(state, 'plain', 'roundNotOver') },
      bind(['escape'], 'Esc', 'menu', () => toMainMenu(state, 'voltorb')),
    ],
    otherwise: () => say(state, 'plain', 'unknownKey'),
  };
}

function resultControls(state: State, screen: VoltorbScreen, result: RoundResult): Controls {
  const review = (): State =>
    result.round.flips.length === 0
      ? say(state, 'plain', 'nothingToReview')
      : goTo(state, { kind: 'voltorbReview', result, from: screen, fromMessage: state.message });
  return {
    topic: 'voltorb',
    bindings: [
      bind(['n'], 'n', 'nextRound', () => openVoltorb(state)),
      bind(['r'], 'r', 'review', review),
      bind(['escape'], 'Esc', 'menu', () => toMainMenu(state, 'voltorb')),
    ],
    otherwise: () => say(state, result.ending === 'lost' ? 'bad' : 'good', 'roundOver', result.ending, result.banked),
  };
}

/** The round on screen: the one in progress, or the one that just ended. */
export function shownRound(state: State, screen: VoltorbScreen): Round {
  const round = screen.result?.round ?? profileOf(state).voltorb.round;
  if (!round) throw new Error('The board is on screen without a round.');
  return round;
}

export function voltorbControls(state: State, screen: VoltorbScreen): Controls {
  return screen.result
    ? resultControls(state, screen, screen.result)
    : playingControls(state, screen, shownRound(state, screen));
}
