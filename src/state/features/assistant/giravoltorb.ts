import { clamp, count, wrap } from '../../../../engines/lists.ts';
import { LINES, neighbour, type Value, VOLTORB, valueOfSymbol } from '../../../../engines/voltorb/board.ts';
import { isPossibleHint } from '../../../../engines/voltorb/coach/enumerate.ts';
import { TOP_LEVEL } from '../../../../engines/voltorb/kinds.ts';
import {
  certainTiles,
  doubtAbout,
  goalOf,
  goalsOf,
  hintToType,
  isPossible,
  type Notebook,
  nextBoard,
  positionOfNotebook,
  resultOfBoard,
  withTile,
} from '../../../../engines/voltorb/notebook.ts';
import { pasteInto, typeHint } from '../../../../engines/voltorb/position-text.ts';
import type { Question } from '../../coach-protocol.ts';
import {
  type Binding,
  bind,
  type Controls,
  confirmControls,
  DIRECTIONS,
  shownIf,
  spare,
  stepOf,
} from '../../controls.ts';
import type { State } from '../../state.ts';
import { confirm, goTo, profileOf, say, toMainMenu, withProfile } from '../../steps.ts';
import { whyBinding } from '../giravoltorb/explanations.ts';
import { goalBinding } from '../settings.ts';

export interface VoltorbAssistantScreen {
  readonly kind: 'voltorbAssistant';
  /** The hint being typed, with its digits so far; `null` while the cursor is on the tiles. */
  readonly hint: number | null;
  readonly typed: string;
  readonly cursor: number;
  /** The cursor will jump to the coach's advice. Set when the board changes, and cleared when the player moves. */
  readonly following: boolean;
  /** An unlikely entry that waits for confirmation: a value for the cursor's tile, or a pasted notebook. */
  readonly doubted?: Value | Notebook;
}

/** Short, because the cursor moves to the advice only when the search ends, and the player is waiting for it. */
const SEARCH_MS = 1500;
const DIGITS = [...'0123456789'];
const HINT_KEYS = [...DIGITS, ...'/ ,;', 'enter'];

export function notebookOf(state: State): Notebook {
  return profileOf(state).assistant.voltorb;
}

/** Any change makes a new position, so the cursor follows the coach again. */
export function withNotebook(state: State, change: Partial<Notebook>): State {
  const { assistant } = profileOf(state);
  const screen = state.screen.kind === 'voltorbAssistant' ? { ...state.screen, following: true } : state.screen;
  return withProfile(
    { ...state, screen, explanation: null },
    { assistant: { ...assistant, voltorb: { ...assistant.voltorb, ...change } } },
  );
}

function withScreen(state: State, screen: VoltorbAssistantScreen, change: Partial<VoltorbAssistantScreen>): State {
  return { ...state, screen: { ...screen, typed: '', following: false, doubted: undefined, ...change } };
}

const FIRST_SCREEN: VoltorbAssistantScreen = {
  kind: 'voltorbAssistant',
  hint: 0,
  typed: '',
  cursor: 0,
  following: true,
};

function toNextHint(state: State, screen: VoltorbAssistantScreen, from: number): State {
  const notebook = notebookOf(state);
  const line = hintToType(notebook, from);
  const moved = withScreen(state, screen, { hint: line, following: true });
  if (line === null) return moved;
  const hint = notebook.hints[line];
  return hint && !isPossibleHint(hint)
    ? say(moved, 'bad', 'positionProblem', { kind: 'impossibleLine', line, hint })
    : moved;
}

export function openVoltorbAssistant(state: State): State {
  return toNextHint(goTo(state, FIRST_SCREEN), FIRST_SCREEN, 0);
}

function startNextBoard(state: State): State {
  return openVoltorbAssistant(withNotebook(state, nextBoard(notebookOf(state))));
}

function takePaste(state: State, screen: VoltorbAssistantScreen, pasted: Notebook): State {
  return toNextHint(withNotebook(state, pasted), screen, screen.hint ?? 0);
}

/** A paste on a finished board starts the next board. */
function paste(state: State, screen: VoltorbAssistantScreen, text: string): State {
  const [notebook, line] = [notebookOf(state), screen.hint ?? 0];
  const pasted = pasteInto(screen.hint === null ? nextBoard(notebook) : notebook, line, text);
  if (!pasted) return say(state, 'bad', 'pasteIsNotHints');
  const bringsTiles = pasted.turned.length > 0 && pasted.turned !== notebook.turned;
  return bringsTiles && !isPossible(pasted)
    ? confirm(withScreen(state, screen, { doubted: pasted }), 'askPaste')
    : takePaste(state, screen, pasted);
}

function hintBindings(state: State, screen: VoltorbAssistantScreen, line: number): Binding[] {
  const { hints } = notebookOf(state);
  const type = (key: string): State => {
    const typed = typeHint(screen.typed, key);
    if (typeof typed === 'string') return withScreen(state, screen, { typed });
    return toNextHint(withNotebook(state, { hints: hints.with(line, typed) }), screen, line);
  };
  const erase = (): State => {
    if (screen.typed !== '') return withScreen(state, screen, {});
    const target = hints[line] ? line : Math.max(0, line - 1);
    return withScreen(withNotebook(state, { hints: hints.with(target, null) }), screen, { hint: target });
  };
  const move = (key: string): State => withScreen(state, screen, { hint: wrap(line + stepOf(key), LINES.length) });
  const toTiles = (): State =>
    hints.includes(null)
      ? say(state, 'plain', 'hintsMissing')
      : withScreen(state, screen, { hint: null, following: true });
  return [
    // Inside a hint, as in 6-1, the minus is a separator and not the level's key.
    bind(screen.typed === '' ? HINT_KEYS : [...HINT_KEYS, '-'], '0–9', 'typeHint', type),
    spare(bind(Object.keys(DIRECTIONS), '←↑↓→', 'move', move)),
    bind(['backspace', 'delete', 'u'], 'u', 'erase', erase),
    spare(bind(['tab'], 'Tab', 'editTiles', toTiles)),
  ];
}

function turnTile(state: State, screen: VoltorbAssistantScreen, value: Value): State {
  return withNotebook(withScreen(state, screen, {}), withTile(notebookOf(state), { tile: screen.cursor, value }));
}

/** The tile is checked here, because a fast typist would get ahead of the coach's answer. */
function enterTile(state: State, screen: VoltorbAssistantScreen, value: Value): State {
  const doubt = doubtAbout(notebookOf(state), { tile: screen.cursor, value });
  return doubt
    ? confirm(withScreen(state, screen, { doubted: value }), 'askTile', screen.cursor, value, doubt)
    : turnTile(state, screen, value);
}

function enterCertainTiles(state: State): State {
  const notebook = notebookOf(state);
  const certain = certainTiles(notebook);
  return certain.length === 0
    ? say(state, 'plain', 'nothingCertain')
    : say(
        withNotebook(state, { turned: [...notebook.turned, ...certain] }),
        'accent',
        'certainEntered',
        certain.length,
      );
}

function tileBindings(state: State, screen: VoltorbAssistantScreen): Binding[] {
  const notebook = notebookOf(state);
  const { turned, cashedOut } = notebook;
  const others = turned.filter(({ tile }) => tile !== screen.cursor);
  const entering = resultOfBoard(notebook)
    ? [bind(DIGITS, '0–9', 'typeHint', (typed) => withScreen(startNextBoard(state), FIRST_SCREEN, { typed }))]
    : [
        bind([...'o0123'], 'O 1 2 3', 'enterTile', (key) => enterTile(state, screen, valueOfSymbol(key) ?? VOLTORB)),
        bind(['f'], 'f', 'certainTiles', () => enterCertainTiles(state)),
      ];
  const undo = (): State => {
    if (cashedOut) return withNotebook(state, { cashedOut: false });
    const last = turned.at(-1);
    return last
      ? withScreen(withNotebook(state, { turned: turned.slice(0, -1) }), screen, { cursor: last.tile })
      : say(state, 'plain', 'nothingToUndo');
  };
  const { outlook } = state.answer;
  const best = outlook?.ok ? outlook.value.advice?.best : undefined;
  const problem = outlook?.ok === false ? outlook.error : null;
  const mended =
    problem?.kind === 'otherLevels'
      ? { level: problem.levels[0] }
      : problem?.kind === 'neverDealt' && { foreign: true };
  const toBest = (): State => (typeof best === 'number' ? withScreen(state, screen, { cursor: best }) : state);
  return [
    spare(
      bind(Object.keys(DIRECTIONS), '←↑↓→', 'move', (key) =>
        withScreen(state, screen, { cursor: neighbour(screen.cursor, ...DIRECTIONS[key]) }),
      ),
    ),
    mended
      ? bind(['enter', ' '], 'Enter', 'level' in mended ? 'acceptLevel' : 'anyLevel', () => withNotebook(state, mended))
      : { keys: ['enter', ' '], run: toBest },
    ...entering,
    spare(bind(['c'], 'c', 'cashedOut', () => withNotebook(state, { cashedOut: !cashedOut }))),
    bind(['u', 'backspace'], 'u', 'undo', undo),
    { keys: ['delete'], run: () => withNotebook(state, { turned: others }) },
    spare(goalBinding(state, goalsOf(notebook), goalOf(notebook, state.settings.goal))),
    { keys: ['tab'], run: () => withScreen(state, screen, { hint: 0 }) },
  ];
}

export function voltorbAssistantQuestion(state: State): Question | null {
  const notebook = notebookOf(state);
  const position = resultOfBoard(notebook) ? null : positionOfNotebook(notebook);
  return position && { kind: 'outlook', position, goal: goalOf(notebook, state.settings.goal), budgetMs: SEARCH_MS };
}

/** Moves the cursor to the advised tile, once, when the search has ended. */
export function followCoach(state: State, screen: VoltorbAssistantScreen): State {
  const { outlook } = state.answer;
  if (!screen.following || screen.hint !== null || !outlook?.ok) return state;
  const { advice, searchingMs } = outlook.value;
  if (!advice || searchingMs !== null) return state;
  return withScreen(state, screen, { cursor: advice.best === 'cash-out' ? screen.cursor : advice.best });
}

export function voltorbAssistantControls(previous: State, screen: VoltorbAssistantScreen): Controls {
  const state = { ...previous, message: null };
  const notebook = notebookOf(state);

  const { hint, cursor, doubted } = screen;
  if (previous.confirming) {
    return confirmControls(previous, 'assistant', (next) => {
      if (doubted === undefined) return startNextBoard(next);
      return typeof doubted === 'number' ? turnTile(next, screen, doubted) : takePaste(next, screen, doubted);
    });
  }

  const changeLevel = (key: string): State => {
    const foreign = key === 'a' && !notebook.foreign;
    const level =
      key === 'a' || notebook.foreign ? notebook.level : clamp(notebook.level + (key === '-' ? -1 : 1), 1, TOP_LEVEL);
    return say(withNotebook(state, { level, foreign }), 'plain', 'levelSet', foreign ? null : level);
  };
  const { question, answer } = state;
  const canExplain = hint === null && question?.kind === 'outlook' && answer.outlook?.ok;
  const finished = resultOfBoard(notebook) !== null;
  const newBoard = (): State =>
    finished || count(notebook.hints, Boolean) === 0
      ? startNextBoard(state)
      : confirm({ ...state, screen: { ...screen, doubted: undefined } }, 'askNewBoard');
  return {
    topic: 'assistant',
    pointAt: ({ line, tile = cursor }) =>
      line === undefined && notebook.hints.includes(null)
        ? say(state, 'plain', 'hintsMissing')
        : withScreen(state, screen, { hint: line ?? null, cursor: line === undefined ? tile : cursor }),
    paste: hint === null && !finished ? undefined : (text) => paste(state, screen, text),
    bindings: [
      ...(hint === null ? tileBindings(state, screen) : hintBindings(state, screen, hint)),
      ...(canExplain ? [whyBinding(previous, cursor, () => question.position)] : []),
      { keys: ['+', '=', '-', 'a'], run: changeLevel },
      shownIf(
        hint !== null,
        spare(bind(['s'], 's', 'session', () => goTo(state, { kind: 'assistantSession', field: 'coins' }))),
      ),
      shownIf(finished, bind(['n'], 'n', 'newBoard', newBoard)),
      bind(['escape'], 'Esc', 'menu', () => toMainMenu(state, 'assistant')),
    ],
  };
}
