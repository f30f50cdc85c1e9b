/** What becomes of the state when a game is shown, and when a move is made in it. */

import { enter } from '../../../../engines/players/ledgers.ts';
import type { Digits } from '../../../../engines/toque-fama/digits.ts';
import type { Proof } from '../../../../engines/toque-fama/facts.ts';
import { type Game, type GameResult, isChoosing, resultOfGame, turnOf } from '../../../../engines/toque-fama/game.ts';
import { lastClue } from '../../../../engines/toque-fama/hunt.ts';
import { playWithReplies } from '../../../../engines/toque-fama/opponents.ts';
import type { GameMove } from '../../../../engines/toque-fama/play.ts';
import type { GameScreen } from '../../opening.ts';
import type { State } from '../../state.ts';
import { goTo, profileOf, say, withDice } from '../../steps.ts';

export interface ToqueScreen extends GameScreen {
  readonly kind: 'toque';
  readonly game: Game;
  readonly focus: 'prompt' | 'notepad';
  /** Of the notepad: 0 for whether a digit is in the secret, then its places. */
  readonly row: number;
  readonly scroll: number;
  /** What the latest hint showed, for the next to note. A guess or a note by hand drops it. */
  readonly shownProof: Proof | null;
  /** A guess that was made before, and waits for its second Enter. */
  readonly repeated: Digits | null;
  readonly counting: boolean;
  /** The number of attempts at which a hint was asked for; it shows until the next. */
  readonly hintFor: number | null;
}

/** Shows the game as it now is, and enters it in its ledger. */
function keepGame(state: State, screen: ToqueScreen, game: Game): State {
  return {
    ...state,
    profile: enter(profileOf(state), { game: 'toque', played: game, countsToward: screen.countsToward }, state.today),
    screen: { ...screen, game },
  };
}

export function invite(state: State, game: Game): State {
  return isChoosing(game)
    ? say(state, 'plain', 'chooseSecret', game.mode, turnOf(game), game.length)
    : say(state, 'plain', 'typeGuess', game.length);
}

export function showGame(state: State, game: Game, opened: GameScreen): State {
  const screen: ToqueScreen = {
    kind: 'toque',
    ...opened,
    game,
    focus: 'prompt',
    row: 0,
    scroll: 0,
    shownProof: null,
    repeated: null,
    counting: false,
    hintFor: null,
  };
  return invite(goTo(state, screen), game);
}

export function sayResult(state: State, game: Game, { side, gaveUp }: GameResult): State {
  const { attempts } = game.hunts[side];
  // Against the computer, the secret worth telling is the one that the player was after.
  const { secret } = game.hunts[game.mode === 'friend' ? side : 0];
  if (gaveUp) return say(state, 'accent', 'gaveUp', secret);
  return say(
    state,
    side === 0 || game.mode === 'friend' ? 'good' : 'bad',
    'secretFound',
    game.mode,
    side,
    attempts,
    secret,
  );
}

function sayMove(state: State, before: Game, after: Game, move: GameMove): State {
  const result = resultOfGame(after);
  if (result) return sayResult(state, after, result);
  if (move.type === 'secret')
    return isChoosing(after) ? invite(state, after) : say(state, 'plain', 'duelStarts', after.mode, after.starter);
  if (move.type !== 'guess') return state;
  const clue = lastClue(after.hunts[turnOf(before)]);
  return say(state, 'plain', 'scored', clue.guess, clue);
}

export function makeGameMove(previous: State, screen: ToqueScreen, move: GameMove): State {
  const { game } = screen;
  const [played, state] = withDice(previous, (dice) => playWithReplies(game, move, dice));
  if (!played.ok) {
    // The reason would give away a digit of a hidden secret.
    const hidden = move.type === 'secret' && game.mode === 'friend';
    return hidden ? say(state, 'bad', 'badHiddenSecret', game.length) : say(state, 'bad', 'badDigits', played.error);
  }
  const scroll = move.type === 'note' || move.type === 'assist' ? screen.scroll : 0;
  const shownProof = move.type === 'assist' ? screen.shownProof : null;
  return sayMove(keepGame(state, { ...screen, scroll, shownProof }, played.value), game, played.value, move);
}
