import { EMPTY_LINE } from '../../../common/line-editing.ts';
import { LOG_HEADER_ROWS, listRowsOn, NOTEPAD_PLACE_ROWS, stageFor } from '../../../common/stage.ts';
import { clamp } from '../../../engines/lists.ts';
import { CAREER, type CountsToward, enter } from '../../../engines/players/ledgers.ts';
import { playAll } from '../../../engines/record.ts';
import { begunGame, nextSetup } from '../../../engines/toque-fama/career.ts';
import { clashOf, cluesOf, isLeaveWord } from '../../../engines/toque-fama/codes.ts';
import { unnotedProof } from '../../../engines/toque-fama/facts.ts';
import {
  type Game,
  type GameResult,
  isChoosing,
  MODES,
  type Mode,
  resultOfGame,
  turnOf,
} from '../../../engines/toque-fama/game.ts';
import { isLogWhole, lastClue } from '../../../engines/toque-fama/hunt.ts';
import { playWithReplies } from '../../../engines/toque-fama/opponents.ts';
import { codeMove, type GameMove, movesToNote, playGame, startGame } from '../../../engines/toque-fama/play.ts';
import { type Binding, bind, type Controls, confirmControls, MENU_BINDINGS } from '../controls.ts';
import type { ToqueScreen } from '../screens.ts';
import type { State } from '../state.ts';
import { confirm, goTo, profileOf, say, toMainMenu, withDice } from '../steps.ts';
import { leaveGame } from './leaving.ts';
import { notepadBindings } from './notepad-keys.ts';
import { justFinishedBindings } from './reviews.ts';

const SCROLLS: Readonly<Record<string, number>> = { up: 1, down: -1, pageUp: 10, pageDown: -10 };

/** Shows the game as it now is, and enters it in its ledger. */
function keepGame(state: State, screen: ToqueScreen, game: Game): State {
  return {
    ...state,
    profile: enter(profileOf(state), { game: 'toque', played: game }, screen.countsToward, state.today),
    screen: { ...screen, game },
  };
}

function invite(state: State, game: Game): State {
  return isChoosing(game)
    ? say(state, 'plain', 'chooseSecret', game.mode, turnOf(game))
    : say(state, 'plain', 'typeGuess');
}

export function showGame(previous: State, game: Game, countsToward: CountsToward, resumed: boolean): State {
  const screen: ToqueScreen = {
    kind: 'toque',
    game,
    countsToward,
    focus: 'prompt',
    row: 0,
    scroll: 0,
    counting: false,
    hintFor: null,
  };
  const state = goTo(previous, screen);
  // A dealt secret is kept, but a duel is nothing until its first secret is typed.
  return invite(resumed || isChoosing(game) ? state : keepGame(state, screen, game), game);
}

/** The career's game of this mode: the one that waits, or a new one. */
export function openToque(previous: State, mode: Mode): State {
  const { toque } = profileOf(previous);
  const waiting = toque.games[mode];
  const [game, state] = withDice(previous, (dice) => waiting ?? startGame(nextSetup(toque, mode, dice)));
  return showGame(state, game, CAREER, waiting !== undefined);
}

export function openToqueMenu(state: State): State {
  const { toque } = profileOf(state);
  return goTo(
    state,
    { kind: 'toqueMenu' },
    Math.max(
      0,
      MODES.findIndex((mode) => begunGame(toque, mode)),
    ),
  );
}

export function toqueMenuControls(state: State): Controls {
  return {
    topic: 'toque',
    menu: { length: MODES.length, select: (index) => openToque(state, MODES[index]) },
    bindings: [...MENU_BINDINGS, bind(['escape'], 'Esc', 'back', () => toMainMenu(state, 'toque'))],
  };
}

function sayResult(state: State, game: Game, { side, gaveUp }: GameResult): State {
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

function makeMove(previous: State, screen: ToqueScreen, move: GameMove): State {
  const { game } = screen;
  const [played, state] = withDice(previous, (dice) => playWithReplies(game, move, dice));
  if (!played.ok) {
    // The reason would give away a digit of a hidden secret.
    const hidden = move.type === 'secret' && game.mode === 'friend';
    return hidden ? say(state, 'bad', 'badHiddenCode') : say(state, 'bad', 'badCode', played.error);
  }
  const scroll = move.type === 'note' || move.type === 'assist' ? screen.scroll : 0;
  return sayMove(keepGame(state, { ...screen, scroll }, played.value), game, played.value, move);
}

function submit(previous: State, screen: ToqueScreen, text: string): State {
  const state = { ...previous, line: EMPTY_LINE };
  return isLeaveWord(text)
    ? leaveGame(state, 'toque', screen.countsToward)
    : makeMove(state, screen, codeMove(screen.game, text));
}

function sharedBindings(state: State, screen: ToqueScreen, game: Game): Binding[] {
  const rows = listRowsOn(stageFor(state.terminal));
  const hidden = Math.max(
    0,
    ...game.hunts.map(({ guesses }, side) => guesses.length - rows + LOG_HEADER_ROWS + side * NOTEPAD_PLACE_ROWS),
  );
  const scroll = (key: string): State => ({
    ...state,
    screen: { ...screen, scroll: clamp(screen.scroll + SCROLLS[key], 0, hidden) },
  });
  return [
    hidden > 0 ? bind(Object.keys(SCROLLS), '↑↓', 'scroll', scroll) : { keys: Object.keys(SCROLLS), run: () => state },
    bind(['escape', 'ctrl-d'], 'Esc', 'menu', () => leaveGame(state, 'toque', screen.countsToward)),
  ];
}

/** First something that the log proves, while the notepad lacks any; then the master's guess. */
function hint(state: State, screen: ToqueScreen): State {
  const [hunt] = screen.game.hunts;
  const proof = isLogWhole(hunt) ? unnotedProof(cluesOf(hunt.secret, hunt.guesses), hunt) : null;
  if (proof && state.message?.saying[0] !== 'proof')
    return say(makeMove(state, screen, { type: 'assist' }), 'info', 'proof', proof);
  // The proof that was shown is noted, so that the next hint goes further.
  const noted = playAll(screen.game, proof?.facts.flatMap((fact) => movesToNote(hunt, fact)) ?? [], playGame);
  const game = noted.ok ? noted.value : screen.game;
  return say(
    makeMove(state, { ...screen, game, hintFor: hunt.attempts, focus: 'prompt' }, { type: 'assist' }),
    'plain',
    'typeGuess',
  );
}

function why(state: State, screen: ToqueScreen): State {
  const [{ secret, guesses }] = screen.game.hunts;
  const guess = guesses.at(-1);
  if (guess === undefined || guesses.length === 1 || !isLogWhole(screen.game.hunts[0]))
    return say(state, 'plain', 'nothingToExplain');
  const clash = clashOf(guess, cluesOf(secret, guesses.slice(0, -1)));
  const assisted = makeMove(state, screen, { type: 'assist' });
  return clash ? say(assisted, 'info', 'guessRuledOut', guess, clash) : say(assisted, 'info', 'guessFitted', guess);
}

function notepadActions(state: State, screen: ToqueScreen, game: Game): Binding[] {
  const coaching = [
    bind(['i', 'h'], 'i', state.message?.saying[0] === 'proof' ? 'more' : 'hint', () => hint(state, screen)),
    bind(['w'], 'w', 'why', () => why(state, screen)),
    bind(['a', 'c'], 'a', 'count', () =>
      makeMove(state, { ...screen, counting: !screen.counting }, { type: 'assist' }),
    ),
  ];
  return [
    ...notepadBindings(
      screen.row,
      (row) => ({ ...state, screen: { ...screen, row } }),
      (square) => makeMove(state, screen, { type: 'note', ...square }),
    ),
    ...(game.mode === 'solo' ? coaching : []),
    bind(['g'], 'g', 'giveUp', () => confirm(state, 'askGiveUp')),
    bind(['tab', 'enter'], 'Tab', 'prompt', () => invite({ ...state, screen: { ...screen, focus: 'prompt' } }, game)),
  ];
}

export function toqueControls(state: State, screen: ToqueScreen): Controls {
  const { game } = screen;
  const shared = sharedBindings(state, screen, game);
  const result = resultOfGame(game);
  if (result) {
    const bindings = [
      ...(screen.countsToward.kind === 'career'
        ? [bind(['n'], 'n', 'newGame', () => openToque(state, game.mode))]
        : []),
      ...justFinishedBindings(state),
      ...shared,
    ];
    return { topic: 'toque', bindings, otherwise: () => sayResult(state, game, result) };
  }
  if (state.confirming) {
    return confirmControls(state, 'toque', (next) => makeMove(next, screen, { type: 'giveUp' }));
  }
  const pointAt: Controls['pointAt'] = ({ row = screen.row }) => ({
    ...state,
    screen: { ...screen, focus: 'notepad', row },
  });
  if (screen.focus === 'notepad') {
    // While the log is longer than its place the arrows scroll it, and j and k move in the notepad.
    const [scroll, leave] = shared;
    return {
      topic: 'toque',
      pointAt,
      bindings: [
        ...(scroll.help ? [scroll] : []),
        ...notepadActions(state, screen, game).map((each) =>
          scroll.help && each.help?.label === 'row' ? { ...each, help: { ...each.help, cap: 'j k' } } : each,
        ),
        leave,
      ],
    };
  }

  const toNotepad = bind(['tab'], 'Tab', 'notepad', () =>
    say({ ...state, screen: { ...screen, focus: 'notepad' } }, 'plain', 'notepadOpen'),
  );
  return {
    topic: 'toque',
    pointAt,
    prompt: { submit: (text) => submit(state, screen, text) },
    bindings: [
      ...(isChoosing(game) ? [bind([], 'Enter', 'accept')] : [bind([], 'Enter', 'guess'), toNotepad]),
      ...shared,
    ],
  };
}
