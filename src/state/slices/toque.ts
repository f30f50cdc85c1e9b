import { EMPTY_LINE } from '../../../common/line-editing.ts';
import { LOG_HEADER_ROWS, logRowsOn, stageFor } from '../../../common/stage.ts';
import { clamp } from '../../../engines/lists.ts';
import { type GameResult, keepGame, recordGame } from '../../../engines/toque-fama/career.ts';
import { type Code, DIGITS, isLeaveWord, parseCode, randomCode, score } from '../../../engines/toque-fama/codes.ts';
import {
  type Game,
  isChoosing,
  MODES,
  type Mode,
  otherSide,
  play,
  type Side,
  startDuel,
  startSolo,
  turnOf,
} from '../../../engines/toque-fama/game.ts';
import { cycleNote, isSolved } from '../../../engines/toque-fama/hunt.ts';
import { playComputer } from '../../../engines/toque-fama/opponents.ts';
import { type Binding, bind, type Controls, confirmControls, MENU_BINDINGS } from '../controls.ts';
import type { ToqueScreen } from '../screens.ts';
import type { State } from '../state.ts';
import { confirm, goTo, profileOf, say, toMainMenu, withDice, withProfile } from '../steps.ts';

const SCROLLS: Readonly<Record<string, number>> = { up: 1, down: -1, pageUp: 10, pageDown: -10 };

function keep(state: State, game: Game): State {
  return withProfile(state, { toque: keepGame(profileOf(state).toque, game) });
}

function invite(state: State, game: Game): State {
  return isChoosing(game)
    ? say(state, 'plain', 'chooseSecret', game.mode, turnOf(game))
    : say(state, 'plain', 'typeGuess');
}

export function openToque(previous: State, mode: Mode): State {
  const state = goTo(previous, {
    kind: 'toque',
    mode,
    focus: 'prompt',
    scroll: 0,
    result: null,
    counting: false,
    hintFor: null,
  });
  const { toque } = profileOf(state);
  const waiting = toque.games[mode];
  if (waiting) return invite(state, waiting);
  if (mode === 'solo') {
    const [game, rolled] = withDice(state, (dice) => startSolo(randomCode(dice)));
    return invite(keep(rolled, game), game);
  }
  const game = startDuel(mode, toque.nextStarter);
  return invite(
    withProfile(state, { toque: { ...keepGame(toque, game), nextStarter: otherSide(game.starter) } }),
    game,
  );
}

export function openToqueMenu(state: State): State {
  const { games } = profileOf(state).toque;
  return goTo(
    state,
    { kind: 'toqueMenu' },
    Math.max(
      0,
      MODES.findIndex((mode) => games[mode]),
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

function sayResult(state: State, { game, side, gaveUp }: GameResult): State {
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

function finish(state: State, screen: ToqueScreen, result: GameResult): State {
  const recorded = withProfile(state, { toque: recordGame(profileOf(state).toque, result) });
  return sayResult({ ...recorded, screen: { ...screen, result, scroll: 0 } }, result);
}

function playCode(previous: State, screen: ToqueScreen, game: Game, code: Code): State {
  const played = play(game, code);
  const [next, state] = withDice(previous, (dice) =>
    played.hunts.some(isSolved) ? played : playComputer(played, dice),
  );
  const winner = ([0, 1] as Side[]).find((side) => next.hunts[side] && isSolved(next.hunts[side]));
  if (winner !== undefined) return finish(state, screen, { game: next, side: winner, gaveUp: false });

  const kept = keep({ ...state, screen: { ...screen, scroll: 0 } }, next);
  if (isChoosing(next)) return invite(kept, next);
  if (isChoosing(game)) return say(kept, 'plain', 'duelStarts', game.mode, game.starter);
  return say(kept, 'plain', 'scored', code, score(game.hunts[turnOf(game)].secret, code));
}

function submit(previous: State, screen: ToqueScreen, game: Game, text: string): State {
  const state = { ...previous, line: EMPTY_LINE };
  if (isLeaveWord(text)) return toMainMenu(state, 'toque');
  const code = parseCode(text);
  if (code.ok) return playCode(state, screen, game, code.value);
  // The reason would give away a digit of a hidden secret.
  return isChoosing(game) && game.mode === 'friend'
    ? say(state, 'bad', 'badHiddenCode')
    : say(state, 'bad', 'badCode', code.error);
}

function sharedBindings(state: State, screen: ToqueScreen, game: Game): Binding[] {
  const longest = Math.max(0, ...game.hunts.map(({ guesses }) => guesses.length));
  const hidden = Math.max(0, longest - (logRowsOn(stageFor(state.terminal)) - LOG_HEADER_ROWS));
  const scroll = (key: string): State => ({
    ...state,
    screen: { ...screen, scroll: clamp(screen.scroll + SCROLLS[key], 0, hidden) },
  });
  return [
    hidden > 0 ? bind(Object.keys(SCROLLS), '↑↓', 'scroll', scroll) : { keys: Object.keys(SCROLLS), run: () => state },
    bind(['escape', 'ctrl-d'], 'Esc', 'menu', () => toMainMenu(state, 'toque')),
  ];
}

function notepadBindings(state: State, screen: ToqueScreen, game: Game): Binding[] {
  const side = turnOf(game);
  const note = (digit: string): State =>
    keep(state, { ...game, hunts: game.hunts.with(side, cycleNote(game.hunts[side], Number(digit))) });
  const coach = (change: Partial<ToqueScreen>): State =>
    keep({ ...state, screen: { ...screen, ...change } }, { ...game, assisted: true });
  const coaching = [
    bind(['c'], 'c', 'count', () => coach({ counting: !screen.counting })),
    bind(['h'], 'h', 'hint', () =>
      say(coach({ hintFor: game.hunts[0].attempts, focus: 'prompt' }), 'plain', 'typeGuess'),
    ),
  ];
  return [
    bind(DIGITS, '0–9', 'note', note),
    ...(game.mode === 'solo' ? coaching : []),
    bind(['g'], 'g', 'giveUp', () => confirm(state, 'askGiveUp')),
    bind(['tab', 'enter'], 'Tab', 'prompt', () => invite({ ...state, screen: { ...screen, focus: 'prompt' } }, game)),
  ];
}

/** The game on screen: the one in progress, or the one that just ended. */
export function shownGame(state: State, screen: ToqueScreen): Game {
  const game = screen.result?.game ?? profileOf(state).toque.games[screen.mode];
  if (!game) throw new Error('Toque y Fama is on screen without a game.');
  return game;
}

export function toqueControls(state: State, screen: ToqueScreen): Controls {
  const game = shownGame(state, screen);
  const shared = sharedBindings(state, screen, game);
  const { result } = screen;
  if (result) {
    const review = (): State =>
      game.hunts[0].attempts === 0
        ? say(state, 'plain', 'nothingToReview')
        : goTo(state, { kind: 'toqueReview', game, from: screen, fromMessage: state.message });
    const bindings = [
      bind(['n'], 'n', 'newGame', () => openToque(state, screen.mode)),
      bind(['r'], 'r', 'review', review),
      ...shared,
    ];
    return { topic: 'toque', bindings, otherwise: () => sayResult(state, result) };
  }
  if (state.confirming) {
    return confirmControls(state, 'toque', (next) => finish(next, screen, { game, side: turnOf(game), gaveUp: true }));
  }
  if (screen.focus === 'notepad')
    return { topic: 'toque', bindings: [...notepadBindings(state, screen, game), ...shared] };

  const toNotepad = bind(['tab'], 'Tab', 'notepad', () =>
    say({ ...state, screen: { ...screen, focus: 'notepad' } }, 'plain', 'notepadOpen'),
  );
  return {
    topic: 'toque',
    prompt: { submit: (text) => submit(state, screen, game, text) },
    bindings: [
      ...(isChoosing(game) ? [bind([], 'Enter', 'accept')] : [bind([], 'Enter', 'guess'), toNotepad]),
      ...shared,
    ],
  };
}
