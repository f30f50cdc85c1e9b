/** What becomes of the state when a round is shown, and when a move is made in it. */

import { enter, streakFor } from '../../../../engines/players/ledgers.ts';
import { type RoundResult, resultOf } from '../../../../engines/voltorb/career.ts';
import { withMarkChange } from '../../../../engines/voltorb/chores.ts';
import type { Nudge } from '../../../../engines/voltorb/deduction/hint.ts';
import { playRound, type RoundMove } from '../../../../engines/voltorb/play.ts';
import { coinsOf, endingOf, type Round } from '../../../../engines/voltorb/round.ts';
import { nextTip, type Tip } from '../../../../engines/voltorb/tips.ts';
import type { GameScreen } from '../../opening.ts';
import type { State } from '../../state.ts';
import { animate, goTo, profileOf, say } from '../../steps.ts';

export interface VoltorbScreen extends GameScreen {
  readonly kind: 'voltorb';
  readonly round: Round;
  readonly cursor: number;
  /** The flip that has been warned of, and goes ahead on a second press: the cursor's tile, all safe lines, or one. */
  readonly armed: 'tile' | 'safeLines' | number | null;
  /** Set once the round has ended. */
  readonly result: RoundResult | null;
  readonly tip: Tip | null;
  /** The hint that is being given, until the board changes. */
  readonly hint: { readonly nudge: Nudge; readonly presses: number } | null;
}

/** Shows the round as it now is and enters it in its ledger. A player's first round gets the tip that it calls for. */
export function keepRound(state: State, screen: VoltorbScreen, round: Round): State {
  const before = profileOf(state);
  const ending = endingOf(round);
  const inCareer = screen.countsToward.kind === 'career';
  const streak = streakFor(before, screen.countsToward);
  const wantsTips = inCareer && before.voltorb.totals.played === 0 && state.coach === 'off';
  const tip = wantsTips && !ending ? nextTip(round, before.tipsSeen) : null;
  const isUnchanged = round.faceUp === screen.round.faceUp && round.marks === screen.round.marks;
  const entered = enter(before, { game: 'voltorb', played: round, countsToward: screen.countsToward }, state.today);
  return {
    ...state,
    profile: tip ? { ...entered, tipsSeen: [...entered.tipsSeen, tip.name] } : entered,
    markChanges: withMarkChange(state.markChanges, screen.round, round),
    explanation: round === screen.round ? state.explanation : null,
    screen: {
      ...screen,
      round,
      tip,
      hint: isUnchanged ? screen.hint : null,
      result: ending && resultOf(round, ending, streak),
    },
  };
}

function sayMove(state: State, round: Round, move: RoundMove, forCoins: boolean): State {
  const coins = coinsOf(round);
  switch (move.type) {
    case 'flip': {
      const [value, ending] = [round.board[move.tile], endingOf(round)];
      const shown = animate(state, ending ?? 'flip');
      if (!ending) return say(shown, value > 1 ? 'good' : 'plain', 'flipped', value, coins);
      if (!forCoins) return say(shown, ending === 'lost' ? 'bad' : 'good', 'puzzleOver', ending, move.tile);
      return ending === 'lost' ? say(shown, 'bad', 'lost', move.tile, coins) : say(shown, 'good', ending, coins);
    }
    case 'mark':
      return say(state, 'plain', 'marked', move.tile, move.mark, round.marks[move.tile][move.mark]);
    case 'markLine':
      return say(state, 'plain', 'lineMarked', move.line);
    case 'cashOut':
      return forCoins
        ? say(animate(state, 'cashedOut'), 'good', 'cashedOut', coins)
        : say(animate(state, 'cashedOut'), 'accent', 'boardGivenUp');
    case 'assist':
      return state;
  }
}

export function makeMove(state: State, screen: VoltorbScreen, move: RoundMove): State {
  const played = playRound(screen.round, move);
  if (!played.ok) return say(state, 'plain', 'moveRefused', played.error);
  return sayMove(keepRound(state, screen, played.value), played.value, move, screen.countsToward.kind === 'career');
}

export function showRound(previous: State, round: Round, opened: GameScreen, resumed: boolean): State {
  const { kind } = opened.countsToward;
  const boardCursor = kind === 'career' && !resumed ? 0 : previous.boardCursor;
  const cursor = kind === 'career' ? boardCursor : 0;
  const screen: VoltorbScreen = {
    kind: 'voltorb',
    ...opened,
    round,
    cursor,
    armed: null,
    result: null,
    tip: null,
    hint: null,
  };
  // A coach left on from another round would make this one assisted before the player had a say.
  const coach = (resumed ? round.assisted : kind === 'career') ? previous.coach : 'off';
  const state = goTo({ ...previous, coach, boardCursor }, screen);
  if (resumed) return say(state, 'plain', 'resumed');
  if (kind !== 'career') return say(state, 'plain', kind === 'code' ? 'dealtByCode' : 'dealtPuzzle');
  return coach === 'off'
    ? say(keepRound(state, screen, round), 'plain', 'dealt', round.level)
    : say(makeMove(state, screen, { type: 'assist' }), 'accent', 'dealtAssisted', round.level);
}
