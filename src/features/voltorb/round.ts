/** Showing a round of Giravoltorb, and making moves in it. */

import type { AnimationKind } from '../../../common/animation.ts';
import type { Played } from '../../../engines/games.ts';
import { streakFor } from '../../../engines/players/ledgers.ts';
import { ofKind } from '../../../engines/players/prizes.ts';
import { linesOf } from '../../../engines/voltorb/board.ts';
import { beatsRecord, type RoundResult, resultOf } from '../../../engines/voltorb/career.ts';
import { withMarkChange } from '../../../engines/voltorb/chores.ts';
import type { Hint } from '../../../engines/voltorb/deduction/hint.ts';
import { TOP_LEVEL } from '../../../engines/voltorb/kinds.ts';
import { playRound, type RoundMove } from '../../../engines/voltorb/play.ts';
import { coinsOf, endingOf, type Round } from '../../../engines/voltorb/round.ts';
import { sightOf } from '../../../engines/voltorb/sight.ts';
import { nextTip, type Tip } from '../../../engines/voltorb/tips.ts';
import { animate, keepInSuspense } from '../../core/animating.ts';
import { keep } from '../../core/games.ts';
import type { GameOpening, Screen, State } from '../../core/state.ts';
import { goTo, profileOf, remember, say } from '../../core/steps.ts';
import { type BoardScreen, FRESH_BOARD } from './board.ts';
import { coachOf } from './remembered.ts';

declare module '../../core/extensions.ts' {
  interface Screens {
    voltorb: GameOpening &
      BoardScreen & {
        readonly round: Round;
        /** The flip just warned about, which a second press confirms: the cursor's tile, all safe lines, or one line. */
        readonly armed: 'tile' | 'safeLines' | number | null;
        /** Set once the round has ended. */
        readonly result: RoundResult | null;
        /** The round has banked more than any before it. */
        readonly isRecord: boolean;
        readonly tip: Tip | null;
        /** The hint that is being given, until the board changes. */
        readonly hint: (Hint & { readonly presses: number }) | null;
      };
  }
}

export type VoltorbScreen = Screen<'voltorb'>;

const isCareer = ({ countsToward }: GameOpening): boolean => countsToward.kind === 'career';

/** Tips are for a player's first round, while the coach is off. */
function tipFor(state: State, screen: VoltorbScreen, round: Round): Tip | null {
  const { voltorb, tipsSeen } = profileOf(state);
  const wantsTips = isCareer(screen) && voltorb.totals.played === 0 && coachOf(state) === 'off';
  return wantsTips && !endingOf(round) ? nextTip(round, tipsSeen) : null;
}

/** Puts the round on screen and records it in its ledger. */
export function keepRound(
  state: State,
  screen: VoltorbScreen,
  round: Round,
): State & { readonly screen: VoltorbScreen } {
  const before = profileOf(state);
  const ending = endingOf(round);
  const streak = streakFor(before, 'voltorb', screen.countsToward);
  const result = ending && resultOf(round, ending, streak);
  const tip = tipFor(state, screen, round);
  const hintStillHolds = round.faceUp === screen.round.faceUp && round.marks === screen.round.marks;
  const entered = profileOf(keep(state, { game: 'voltorb', played: round, countsToward: screen.countsToward }));
  return {
    ...state,
    profile: tip ? { ...entered, tipsSeen: [...entered.tipsSeen, tip.name] } : entered,
    explanation: round === screen.round ? state.explanation : null,
    screen: {
      ...screen,
      round,
      markChanges: withMarkChange(screen.markChanges, screen.round, round),
      tip,
      hint: hintStillHolds ? screen.hint : null,
      result,
      isRecord: isCareer(screen) && result !== null && beatsRecord(before.voltorb.totals, result),
    },
  };
}

function sayMove(state: State, screen: VoltorbScreen, move: RoundMove): State {
  const { round, result, isRecord } = screen;
  const coins = coinsOf(round);
  if (result && isRecord) return say(state, 'good', 'newRecord', result.ending, coins);
  switch (move.type) {
    case 'flip': {
      const value = round.board[move.tile];
      const ending = result?.ending;
      const tone = value > 1 ? 'good' : 'plain';
      if (!ending)
        return isCareer(screen) ? say(state, tone, 'flipped', value, coins) : say(state, tone, 'flippedUnpaid', value);
      if (!isCareer(screen))
        return say(state, ending === 'lost' ? 'bad' : 'good', 'unpaidBoardOver', ending, move.tile);
      return ending === 'lost' ? say(state, 'bad', 'lost', move.tile, coins) : say(state, 'good', ending, coins);
    }
    case 'mark':
      return say(state, 'plain', 'marked', move.tile, move.mark, round.marks[move.tile][move.mark]);
    case 'markLine':
      return say(state, 'plain', 'lineMarked', move.line);
    case 'markAll':
      return say(state, 'plain', 'allMarked');
    case 'cashOut':
      return isCareer(screen) ? say(state, 'good', 'cashedOut', coins) : say(state, 'accent', 'boardGivenUp');
    case 'assist':
    case 'hint':
      return state;
  }
}

/** The animations that end a round, in order. */
function finaleOf(state: State, screen: VoltorbScreen): AnimationKind[] {
  const { round, result, isRecord } = screen;
  if (!result) return [];
  if (result.ending === 'lost') return ['blast', 'reveal'];
  const celebrations: AnimationKind[] = isRecord ? ['record'] : [];
  if (isCareer(screen) && result.next.level > round.level)
    celebrations.push(result.next.level === TOP_LEVEL ? 'topLevel' : 'newLevel');
  const hasFlourish = ofKind(profileOf(state).prizes.inUse, 'flourish');
  if (result.ending === 'won' && (celebrations.length === 0 || hasFlourish)) celebrations.unshift('cleared');
  return ['reveal', ...celebrations];
}

export function makeMove(state: State, screen: VoltorbScreen, move: RoundMove): State {
  const played = playRound(screen.round, move);
  if (!played.ok) return say(state, 'plain', 'moveRefused', played.error);
  const kept = keepRound(state, screen, played.value);
  const after = sayMove(kept, kept.screen, move);
  if (move.type === 'cashOut') return animate(after, finaleOf(state, kept.screen));
  if (move.type !== 'flip') return after;
  const { board, flips } = played.value;
  const { clues } = sightOf(screen.round);
  // One key can flip several tiles, so the tiles to animate are counted from the round on screen.
  const shown = state.screen.kind === 'voltorb' ? state.screen : screen;
  return keepInSuspense(state, after, {
    kind: linesOf(move.tile).every((line) => clues[line].voltorbs > 0) ? 'riskyFlip' : 'flip',
    turning: flips.slice(shown.round.flips.length).map((tile) => ({ tile, value: board[tile] })),
    next: finaleOf(state, kept.screen),
  });
}

export function showRound(previous: State, round: Round, opened: GameOpening, resumed: boolean): State {
  const { kind } = opened.countsToward;
  const { careerCursor = 0 } = previous.remembered;
  const ending = endingOf(round);
  const screen: VoltorbScreen = {
    kind: 'voltorb',
    ...opened,
    ...FRESH_BOARD,
    round,
    cursor: isCareer(opened) && resumed ? careerCursor : 0,
    armed: null,
    // A career's round is never opened once it has ended, so the streak is 0.
    result: ending && resultOf(round, ending, 0),
    isRecord: false,
    tip: null,
    hint: null,
  };
  // The coach stays on only in a new career round, or a resumed one that had help. Elsewhere it would mark the round as
  // assisted without the player asking.
  const keepsCoach = resumed ? round.assisted && !ending : isCareer(opened);
  const coach = keepsCoach ? coachOf(previous) : 'off';
  const state = goTo(
    remember(previous, { coach, careerCursor: isCareer(opened) ? screen.cursor : careerCursor }),
    screen,
  );
  if (ending) return say(state, ending === 'won' ? 'good' : 'accent', 'boardIsPlayed');
  if (resumed) return say(state, 'plain', 'resumed');
  if (!isCareer(opened)) return say(state, 'plain', kind === 'code' ? 'dealtByCode' : 'dealtNoGuess');
  return coach === 'off'
    ? say(keepRound(state, screen, round), 'plain', 'dealt', round.level)
    : say(makeMove(state, screen, { type: 'assist' }), 'accent', 'dealtAssisted');
}

export function roundInPlay({ round, result, countsToward }: VoltorbScreen): Played | null {
  return result ? null : { game: 'voltorb', played: round, countsToward };
}
