/** What becomes of the state when a round is opened, and when a move is made in it. */
import { CAREER, type CountsToward, enter } from '../../../engines/players/ledgers.ts';
import { resultOf } from '../../../engines/voltorb/career.ts';
import { deal } from '../../../engines/voltorb/deal.ts';
import { dealNoGuess, type Grade } from '../../../engines/voltorb/no-guess.ts';
import { playRound, type RoundMove, type RoundSetup, startRound } from '../../../engines/voltorb/play.ts';
import { coinsOf, endingOf, type Round } from '../../../engines/voltorb/round.ts';
import { nextTip } from '../../../engines/voltorb/tips.ts';
import type { VoltorbScreen } from '../screens.ts';
import type { State } from '../state.ts';
import { animate, goTo, profileOf, say, withDice } from '../steps.ts';

/** Shows the round as it now is and enters it in its ledger. A player's first round gets the tip that it calls for. */
export function keepRound(state: State, screen: VoltorbScreen, round: Round): State {
  const before = profileOf(state);
  const ending = endingOf(round);
  const inCareer = screen.countsToward.kind === 'career';
  const streak = inCareer ? before.voltorb.streak : 0;
  const wantsTips = inCareer && before.voltorb.totals.played === 0 && state.coach === 'off';
  const tip = wantsTips && !ending ? nextTip(round, before.tipsSeen) : null;
  const entered = enter(before, { game: 'voltorb', played: round, streak }, screen.countsToward, state.today);
  return {
    ...state,
    profile: tip ? { ...entered, tipsSeen: [...entered.tipsSeen, tip.name] } : entered,
    screen: { ...screen, round, tip, result: ending && resultOf(round, ending, streak) },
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

function boardScreen(round: Round, countsToward: CountsToward, cursor = 0): VoltorbScreen {
  return { kind: 'voltorb', round, countsToward, cursor, armed: false, result: null, tip: null };
}

export function openRound(previous: State, setup: RoundSetup, countsToward: CountsToward): State {
  const screen = boardScreen(startRound(setup), countsToward);
  if (countsToward.kind !== 'career')
    return say(
      keepRound(goTo({ ...previous, coach: 'off' }, screen), screen, screen.round),
      'plain',
      countsToward.kind === 'code' ? 'dealtByCode' : 'dealtPuzzle',
    );
  const state = goTo({ ...previous, boardCursor: 0 }, screen);
  return state.coach === 'off'
    ? say(keepRound(state, screen, screen.round), 'plain', 'dealt', setup.level)
    : say(makeMove(state, screen, { type: 'assist' }), 'accent', 'dealtAssisted', setup.level);
}

/** A coach left on from another round would make this one assisted before the player had a say. */
export function resumeRound(state: State, round: Round, countsToward: CountsToward): State {
  const screen = boardScreen(round, countsToward, countsToward.kind === 'career' ? state.boardCursor : 0);
  return say(goTo({ ...state, coach: round.assisted ? state.coach : 'off' }, screen), 'plain', 'resumed');
}

/** The career's round: the one that waits, or a new one. */
export function openVoltorb(previous: State): State {
  const { round, level } = profileOf(previous).voltorb;
  if (round) return resumeRound(previous, round, CAREER);
  const [board, state] = withDice(previous, (dice) => deal(level, dice));
  return openRound(state, { board, level }, CAREER);
}

export function openNoGuess(previous: State, grade: Grade, level: number): State {
  const { round } = profileOf(previous).noGuess[grade];
  if (round) return resumeRound(previous, round, { kind: 'noGuess', grade });
  const [board, state] = withDice(previous, (dice) => dealNoGuess(level, grade, dice));
  return openRound(state, { board, level }, { kind: 'noGuess', grade });
}
