import { EMPTY_LINE } from '../../../../common/line-editing.ts';
import { TOQUE_ENTRIES } from '../../../../common/menus.ts';
import { LOG_HEADER_ROWS, listRowsOn, NOTEPAD_PLACE_ROWS, stageFor } from '../../../../common/stage.ts';
import { plainly } from '../../../../engines/characters.ts';
import { isBegun } from '../../../../engines/games.ts';
import { clamp, cycle, wrap } from '../../../../engines/lists.ts';
import { waitingAt } from '../../../../engines/players/waiting.ts';
import {
  clashOf,
  cluesOf,
  DIGITS,
  isLeaveWord,
  LENGTHS,
  type Length,
  USUAL_LENGTH,
} from '../../../../engines/toque-fama/digits.ts';
import {
  isChoosing,
  isChoosingHidden,
  MODES,
  mayGoOn,
  resultOfGame,
  turnOf,
} from '../../../../engines/toque-fama/game.ts';
import { isLogWhole, type Square } from '../../../../engines/toque-fama/hunt.ts';
import { digitsMove } from '../../../../engines/toque-fama/play.ts';
import type { Question } from '../../coach-protocol.ts';
import {
  type Binding,
  bind,
  type Controls,
  confirmControls,
  MENU_BINDINGS,
  SIDEWAYS,
  spare,
  stepOf,
} from '../../controls.ts';
import { leaveBinding, leaveGame } from '../../leaving.ts';
import { play } from '../../opening.ts';
import type { State } from '../../state.ts';
import { confirm, goTo, profileOf, type Step, say, toMainMenu, withProfile } from '../../steps.ts';
import { analysisQuestion } from '../history/retries.ts';
import { justFinishedBindings } from '../history/reviews.ts';
import { goOnBindings, guestNameBinding, guestNameControls } from './duels.ts';
import { hintBindings } from './hints.ts';
import { makeGameMove, sayResult, sayWhatToType, type ToqueScreen } from './moves.ts';

/** Row 0 says whether a digit is in the secret, and the others where. */
export function notepadBindings(
  row: number,
  toRow: (row: number) => Step,
  note: (square: Square) => Step,
  rowKeys = '↑↓',
  length: Length = USUAL_LENGTH,
): Binding[] {
  return [
    bind(DIGITS, '0–9', row === 0 ? 'noteIn' : 'noteOut', (digit) =>
      note({ digit: Number(digit), ...(row > 0 && { place: row - 1 }) }),
    ),
    spare(bind(['up', 'down', 'k', 'j'], rowKeys, 'row', (key) => toRow(wrap(row + stepOf(key), length + 1)))),
  ];
}

const SCROLLS: Readonly<Record<string, number>> = { up: 1, down: -1, pageUp: 10, pageDown: -10 };

export function openToqueMenu(state: State): State {
  const begun = MODES.findIndex((mode) => {
    const waiting = waitingAt(profileOf(state).waiting, {
      kind: 'career',
      game: 'toque',
      format: { mode, length: profileOf(state).toque.length },
    });
    return waiting && isBegun(waiting);
  });
  return goTo(state, { kind: 'toqueMenu' }, Math.max(0, begun));
}

/** Changes the secret's length, which is saved with the player. */
export function changeLength(state: State, steps: number): State {
  const { toque } = profileOf(state);
  return withProfile(
    { ...state, message: null },
    { toque: { ...toque, length: cycle<Length>(LENGTHS, toque.length, steps) } },
  );
}

export function toqueMenuControls(state: State): Controls {
  const { length } = profileOf(state).toque;
  const select = (index: number): State => {
    const entry = TOQUE_ENTRIES[index];
    if (entry === 'send') return say(goTo(state, { kind: 'secretToSend' }), 'plain', 'typeSecretToSend');
    return entry === 'length'
      ? { ...changeLength(state, 1), highlighted: index }
      : play(state, { kind: 'career', game: 'toque', format: { mode: entry, length } });
  };
  return {
    topic: 'toqueMenu',
    menu: { length: TOQUE_ENTRIES.length, select },
    bindings: [
      ...MENU_BINDINGS,
      bind(Object.keys(SIDEWAYS), '←→', 'length', (key) => changeLength(state, SIDEWAYS[key])),
      bind(['escape'], 'Esc', 'back', () => toMainMenu(state, 'toque')),
    ],
  };
}

function submit(previous: State, current: ToqueScreen, text: string): State {
  const state = { ...previous, line: EMPTY_LINE };
  const screen = { ...current, repeated: null };
  const { game } = screen;
  if (isLeaveWord(text)) return leaveGame(state, 'toque', screen);
  const digits = plainly(text) || (current.repeated ?? '');
  const hunt = game.hunts.at(turnOf(game));
  const index = hunt?.guesses.indexOf(digits) ?? -1;
  if (!hunt || index < 0 || digits === current.repeated)
    return makeGameMove({ ...state, screen }, screen, digitsMove(game, digits));
  const attempt = hunt.attempts - hunt.guesses.length + index + 1;
  return say({ ...state, screen: { ...screen, repeated: digits } }, 'accent', 'alreadyTried', digits, attempt);
}

function toRow(state: State, screen: ToqueScreen, row: number): State {
  return say(
    { ...state, screen: { ...screen, focus: 'notepad', row, repeated: null } },
    'plain',
    'notepadRow',
    row === 0 ? null : row - 1,
  );
}

/** No keys if the whole log is in view. */
function scrollBindings(state: State, screen: ToqueScreen): Binding[] {
  const rows = listRowsOn(stageFor(state.terminal));
  const hidden = Math.max(
    ...screen.game.hunts.map(
      ({ guesses }, side) => guesses.length - rows + LOG_HEADER_ROWS + side * NOTEPAD_PLACE_ROWS,
    ),
  );
  const scroll = (key: string): State => ({
    ...state,
    screen: { ...screen, scroll: clamp(screen.scroll + SCROLLS[key], 0, hidden) },
  });
  return hidden > 0 ? [bind(Object.keys(SCROLLS), '↑↓', 'scroll', scroll)] : [];
}

function explainLastGuess(state: State, screen: ToqueScreen): State {
  const [{ secret, guesses }] = screen.game.hunts;
  const guess = guesses.at(-1);
  if (guess === undefined || guesses.length === 1 || !isLogWhole(screen.game.hunts[0]))
    return say(state, 'plain', 'nothingToExplain');
  const clash = clashOf(guess, cluesOf(secret, guesses.slice(0, -1)));
  const assisted = makeGameMove(state, screen, { type: 'assist' });
  return clash ? say(assisted, 'info', 'guessRuledOut', guess, clash) : say(assisted, 'info', 'guessFitted', guess);
}

function notepadActions(state: State, screen: ToqueScreen, rowKeys: string): Binding[] {
  const { game } = screen;
  const coaching = [
    spare(bind(['w'], 'w', 'why', () => explainLastGuess(state, screen))),
    spare(
      bind(['a', 'c'], 'a', 'count', () =>
        makeGameMove(state, { ...screen, counting: !screen.counting }, { type: 'assist' }),
      ),
    ),
  ];
  return [
    ...notepadBindings(
      screen.row,
      (row) => toRow(state, screen, row),
      (square) => makeGameMove(state, screen, { type: 'note', ...square }),
      rowKeys,
      game.length,
    ),
    ...(game.mode === 'solo' ? [...hintBindings(state, screen), ...coaching] : []),
    spare(bind(['g'], 'g', 'giveUp', () => confirm(state, 'askGiveUp'))),
    bind(['tab', 'enter'], 'Tab', 'prompt', () =>
      sayWhatToType({ ...state, screen: { ...screen, focus: 'prompt' } }, game),
    ),
  ];
}

export function toqueControls(state: State, screen: ToqueScreen): Controls {
  const { game } = screen;
  const scrolling = scrollBindings(state, screen);
  const scrolls = scrolling.length > 0;
  const leave = leaveBinding(state, 'toque', screen, ['escape', 'ctrl-d']);
  const shared = [...scrolling, { keys: Object.keys(SCROLLS), run: () => state }, leave];
  const result = resultOfGame(game);
  if (screen.focus === 'guestName') return guestNameControls(state, screen);
  if (result && !screen.goingOn) {
    const bindings = [
      ...goOnBindings(state, screen, result),
      ...(screen.countsToward.kind === 'career'
        ? [
            bind(['n'], 'n', 'newGame', () =>
              play(state, { kind: 'career', game: 'toque', format: { mode: game.mode, length: game.length } }),
            ),
          ]
        : []),
      ...justFinishedBindings(state).map((binding) => spare(binding, mayGoOn(game))),
      ...shared,
    ];
    return { topic: 'toque', scrolls, bindings, otherwise: () => sayResult(state, game, result) };
  }
  if (state.confirming) {
    const asking = confirmControls(state, 'toque', (next) => makeGameMove(next, screen, { type: 'giveUp' }));
    // Any other key cancels the question. `g` is harmless in Giravoltorb, so it may be a slip here. If the question
    // stayed open, the "s" of a typed "salir" would answer yes.
    return { ...asking, otherwise: () => toRow({ ...state, confirming: false }, screen, screen.row) };
  }
  const pointAt: Controls['pointAt'] = ({ row = screen.row }) => toRow(state, screen, row);
  if (screen.focus === 'notepad') {
    // If the log doesn't fit, the arrows scroll it, and only j and k move in the notepad.
    return {
      topic: 'toque',
      pointAt,
      scrolls,
      bindings: [...scrolling, ...notepadActions(state, screen, scrolls ? 'j k' : '↑↓'), leave],
    };
  }

  const toNotepad = bind(['tab'], 'Tab', 'notepad', () => toRow(state, screen, screen.row));
  return {
    topic: 'toque',
    pointAt,
    scrolls,
    prompt: { submit: (text) => submit(state, screen, text) },
    bindings: [
      ...(isChoosing(game) ? [bind([], 'Enter', 'accept')] : [bind([], 'Enter', 'guess'), toNotepad]),
      ...(isChoosingHidden(game) ? [guestNameBinding(state, screen)] : []),
      ...shared,
    ],
  };
}

export function toqueQuestion(state: State, { game, counting, suggestedAt, goingOn }: ToqueScreen): Question | null {
  if (resultOfGame(game)) return goingOn || state.animation ? null : analysisQuestion(profileOf(state).history);
  const hunt = game.hunts.at(0);
  return hunt && (counting || suggestedAt === hunt.attempts)
    ? { kind: 'crack', log: cluesOf(hunt.secret, hunt.guesses), length: game.length }
    : null;
}
