/** Showing a game of Toque y Fama, and making moves in it. */

import type { Question } from '../../../common/coach-protocol.ts';
import { type Draft, NO_DRAFT } from '../../../common/guess-row.ts';
import type { Played } from '../../../engines/games.ts';
import { withLastGame } from '../../../engines/history/history.ts';
import { type Digits, entriesOf } from '../../../engines/toque/digits.ts';
import {
  type Game,
  type GameResult,
  isChoosing,
  isChoosingHidden,
  mayGoOn,
  otherSide,
  resultOfGame,
  turnOf,
} from '../../../engines/toque/game.ts';
import type { Hint } from '../../../engines/toque/hint.ts';
import { isSolved, lastEntry } from '../../../engines/toque/hunt.ts';
import { playWithReplies } from '../../../engines/toque/opponents.ts';
import { type GameMove, type GameRefusal, withStrictness } from '../../../engines/toque/play.ts';
import { animate } from '../../core/animating.ts';
import { analysisQuestion, keep } from '../../core/games.ts';
import type { GameOpening, Screen, State, Step } from '../../core/state.ts';
import { goTo, profileOf, refuse, say, withDice, withProfile } from '../../core/steps.ts';

declare module '../../core/extensions.ts' {
  interface Screens {
    toque: GameOpening & {
      readonly game: Game;
      readonly focus: 'prompt' | 'notepad' | 'guestName';
      readonly draft: Draft;
      /** The duel is decided, and the side that lost is finishing its search. */
      readonly goingOn: boolean;
      /** The notepad's row: 0 for whether a digit is in the secret, then one for each place. */
      readonly row: number;
      readonly scroll: number;
      /** The hint being shown. A guess, or a note made by hand, ends it. */
      readonly hint: { readonly shown: Hint; readonly presses: number } | null;
      /** A guess that was made before, and waits for its second Enter. */
      readonly repeated: Digits | null;
      /** The coach shows how many secrets are left. */
      readonly counting: boolean;
      /** How many attempts had been made when the player asked for a suggested guess. It shows until the next attempt. */
      readonly suggestedAt: number | null;
    };
  }
}

export type ToqueScreen = Screen<'toque'>;

/** Puts the game on screen and records it in its ledger. A duel already decided only updates its history entry. */
export function keepGame(state: State, screen: ToqueScreen, game: Game): State {
  const entry = { game: 'toque', played: game, countsToward: screen.countsToward } as const;
  return {
    ...(resultOfGame(screen.game)
      ? withProfile(state, { history: withLastGame(profileOf(state).history, entry) })
      : keep(state, entry)),
    screen: { ...screen, game, goingOn: screen.goingOn && mayGoOn(game) },
  };
}

export function sayWhatToType(state: State, game: Game): State {
  return isChoosing(game)
    ? say(state, 'plain', 'chooseSecret', game.mode, turnOf(game), game.length, game.guest)
    : say(state, 'plain', 'typeGuess', game.length);
}

export function showGame(state: State, waiting: Game, opened: GameOpening): State {
  const game = withStrictness(waiting, profileOf(state).toque.strict);
  const screen: ToqueScreen = {
    kind: 'toque',
    ...opened,
    game,
    focus: 'prompt',
    draft: NO_DRAFT,
    goingOn: false,
    row: 0,
    scroll: 0,
    hint: null,
    repeated: null,
    counting: false,
    suggestedAt: null,
  };
  const result = resultOfGame(game);
  return result ? sayResult(goTo(state, screen), game, result) : sayWhatToType(goTo(state, screen), game);
}

/** Hides the secret that the loser was after, for as long as they may go on guessing. */
export function sayResult(state: State, game: Game, { side, gaveUp }: GameResult): State {
  const { mode, hunts, guest } = game;
  const finder = hunts[side];
  const other = hunts.at(otherSide(side));
  if (gaveUp || game.givenUp) return say(state, 'accent', 'gaveUp', hunts[turnOf(game)].secret);
  if (other && isSolved(other))
    return say(state, 'accent', 'searchFinished', other.attempts, other.attempts - finder.attempts);
  if (side === 1 && mode !== 'friend') return say(state, 'bad', 'computerWins', finder.attempts);
  return say(state, 'good', 'secretFound', side, finder.attempts, finder.secret, guest);
}

function sayMove(state: State, before: Game, after: Game, move: GameMove): State {
  const result = resultOfGame(after);
  const isLoserStillSearching = mayGoOn(before) && mayGoOn(after);
  if (result && !isLoserStillSearching) {
    const isVictory = !resultOfGame(before) && !result.gaveUp && (result.side === 0 || after.mode === 'friend');
    return animate(sayResult(state, after, result), isVictory ? ['victory'] : []);
  }
  if (move.type === 'secret')
    return isChoosing(after)
      ? sayWhatToType(state, after)
      : say(state, 'plain', 'duelStarts', after.mode, after.starter, after.guest);
  if (move.type !== 'guess') return state;
  const entry = lastEntry(after.hunts[turnOf(before)]);
  return say(state, 'plain', 'scored', entry.guess, entry);
}

function refusal(state: State, game: Game, problem: GameRefusal): Step {
  // The reason would give away a digit of a hidden secret.
  if (isChoosingHidden(game)) return refuse(state, 'badHiddenSecret', game.length);
  if (problem.kind !== 'ruledOut') return refuse(state, 'badDigits', problem);
  // A guess that strictness refuses was typed well, so it is no error.
  const spot = { answers: [problem.clash.index] };
  return {
    state: { ...state, message: { tone: 'accent', saying: ['refusedAsStrict', problem], spot } },
    outcome: 'refused',
  };
}

export function tryGameMove(previous: State, screen: ToqueScreen, move: GameMove): Step {
  const { game } = screen;
  const [played, state] = withDice(previous, (dice) => playWithReplies(game, move, dice));
  if (!played.ok) return refusal(state, game, played.error);
  const asksForHelp = move.type === 'assist' || move.type === 'hint';
  const scroll = asksForHelp || move.type === 'note' ? screen.scroll : 0;
  const hint = asksForHelp ? screen.hint : null;
  return { state: sayMove(keepGame(state, { ...screen, scroll, hint }, played.value), game, played.value, move) };
}

/** For a move that the rules always allow. */
export function makeGameMove(state: State, screen: ToqueScreen, move: GameMove): State {
  return tryGameMove(state, screen, move).state;
}

export function isOver({ game, goingOn }: ToqueScreen): boolean {
  return resultOfGame(game) !== null && !goingOn;
}

export function gameInPlay({ game, countsToward }: ToqueScreen): Played | null {
  return resultOfGame(game) ? null : { game: 'toque', played: game, countsToward };
}

export function toqueQuestion(state: State, { game, counting, suggestedAt, goingOn }: ToqueScreen): Question | null {
  if (resultOfGame(game)) return goingOn || state.animation ? null : analysisQuestion(state);
  const hunt = game.hunts.at(0);
  return hunt && (counting || suggestedAt === hunt.attempts)
    ? { kind: 'crack', log: entriesOf(hunt.secret, hunt.guesses), length: game.length }
    : null;
}
