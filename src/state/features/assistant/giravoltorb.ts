import { clamp, count, wrap } from '../../../../engines/lists.ts';
import { LINES, neighbour, type Value, VOLTORB, valueOfSymbol } from '../../../../engines/voltorb/board.ts';
import { faultyLine } from '../../../../engines/voltorb/coach/study.ts';
import { TOP_LEVEL } from '../../../../engines/voltorb/kinds.ts';
import { type Notebook, nextBoard, positionOfNotebook, resultOfBoard } from '../../../../engines/voltorb/notebook.ts';
import { pasteInto } from '../../../../engines/voltorb/pasted-board.ts';
import { typeHint } from '../../../../engines/voltorb/position-text.ts';
import type { Question } from '../../coach-protocol.ts';
import { type Binding, bind, type Controls, confirmControls, DIRECTIONS, stepOf } from '../../controls.ts';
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
  /** The board has changed and the player has not moved since, so the cursor may go where the coach points. */
  readonly following: boolean;
}

/** Someone at the cartridge is waiting for the cursor, and the advice must not change once it is there. */
const SEARCH_MS = 1500;
const HINT_KEYS = [...'0123456789/ ,;', 'enter'];

export function notebookOf(state: State): Notebook {
  return profileOf(state).assistant.voltorb;
}

/** Each change is a new position, whose advice the cursor follows. */
export function write(state: State, change: Partial<Notebook>): State {
  const { assistant } = profileOf(state);
  const screen = state.screen.kind === 'voltorbAssistant' ? { ...state.screen, following: true } : state.screen;
  return withProfile(
    { ...state, screen, explanation: null },
    { assistant: { ...assistant, voltorb: { ...assistant.voltorb, ...change } } },
  );
}

function moveOn(state: State, screen: VoltorbAssistantScreen, change: Partial<VoltorbAssistantScreen>): State {
  return { ...state, screen: { ...screen, typed: '', following: false, ...change } };
}

export function openVoltorbAssistant(state: State): State {
  const missing = notebookOf(state).hints.indexOf(null);
  return goTo(state, {
    kind: 'voltorbAssistant',
    hint: missing < 0 ? null : missing,
    typed: '',
    cursor: 0,
    following: true,
  });
}

function toNextHint(state: State, screen: VoltorbAssistantScreen, line: number): State {
  const { hints } = notebookOf(state);
  const missing = hints.includes(null, line) ? hints.indexOf(null, line) : hints.indexOf(null);
  return moveOn(state, screen, { hint: missing < 0 ? null : missing, following: true });
}

function paste(state: State, screen: VoltorbAssistantScreen, line: number, text: string): State {
  const pasted = pasteInto(notebookOf(state), line, text);
  return pasted ? toNextHint(write(state, pasted), screen, line) : say(state, 'bad', 'pasteIsNotHints');
}

function hintBindings(state: State, screen: VoltorbAssistantScreen, line: number): Binding[] {
  const { hints } = notebookOf(state);
  const type = (key: string): State => {
    const typed = typeHint(screen.typed, key);
    if (typeof typed === 'string') return moveOn(state, screen, { typed });
    return toNextHint(write(state, { hints: hints.with(line, typed) }), screen, line);
  };
  const erase = (): State => {
    if (screen.typed !== '') return moveOn(state, screen, {});
    const target = hints[line] ? line : Math.max(0, line - 1);
    return moveOn(write(state, { hints: hints.with(target, null) }), screen, { hint: target });
  };
  const move = (key: string): State => moveOn(state, screen, { hint: wrap(line + stepOf(key), LINES.length) });
  const toTiles = (): State =>
    hints.includes(null) ? say(state, 'plain', 'hintsMissing') : moveOn(state, screen, { hint: null, following: true });
  return [
    // Inside a hint, as in 6-1, the minus is a separator and not the level's key.
    bind(screen.typed === '' ? HINT_KEYS : [...HINT_KEYS, '-'], '0–9', 'typeHint', type),
    bind(Object.keys(DIRECTIONS), '←↑↓→', 'move', move),
    bind(['backspace', 'delete', 'u'], 'u', 'erase', erase),
    bind(['tab'], 'Tab', 'editTiles', toTiles),
  ];
}

function tileBindings(state: State, screen: VoltorbAssistantScreen): Binding[] {
  const { turned, cashedOut } = notebookOf(state);
  const others = turned.filter(({ tile }) => tile !== screen.cursor);
  const turn = (value: Value): State =>
    write(state, { turned: [...others, { tile: screen.cursor, value }], cashedOut: false });
  const undo = (): State => {
    if (cashedOut) return write(state, { cashedOut: false });
    const last = turned.at(-1);
    return last
      ? moveOn(write(state, { turned: turned.slice(0, -1) }), screen, { cursor: last.tile })
      : say(state, 'plain', 'nothingToUndo');
  };
  const { outlook } = state.answer;
  const best = outlook?.ok ? outlook.value.advice?.best : undefined;
  const otherLevel = outlook?.ok === false && outlook.error.kind === 'otherLevels' ? outlook.error.levels[0] : null;
  const toBest = (): State => (typeof best === 'number' ? moveOn(state, screen, { cursor: best }) : state);
  return [
    bind(Object.keys(DIRECTIONS), '←↑↓→', 'move', (key) =>
      moveOn(state, screen, { cursor: neighbour(screen.cursor, ...DIRECTIONS[key]) }),
    ),
    otherLevel === null
      ? { keys: ['enter', ' '], run: toBest }
      : bind(['enter', ' '], 'Enter', 'acceptLevel', () => write(state, { level: otherLevel })),
    bind([...'o0123'], 'O 1 2 3', 'enterTile', (key) => turn(valueOfSymbol(key) ?? VOLTORB)),
    bind(['c'], 'c', 'cashedOut', () => write(state, { cashedOut: !cashedOut })),
    bind(['u', 'backspace'], 'u', 'undo', undo),
    { keys: ['delete'], run: () => write(state, { turned: others }) },
    goalBinding(state),
    { keys: ['tab'], run: () => moveOn(state, screen, { hint: 0 }) },
  ];
}

export function voltorbAssistantQuestion(state: State): Question | null {
  const notebook = notebookOf(state);
  const position = notebook.cashedOut ? null : positionOfNotebook(notebook);
  return position && { kind: 'outlook', position, goal: state.settings.goal, budgetMs: SEARCH_MS };
}

/** Once the coach has settled, takes the cursor to its tile or to the hint at fault, and then leaves it be. */
export function followCoach(state: State, screen: VoltorbAssistantScreen): State {
  const { outlook } = state.answer;
  if (!screen.following || screen.hint !== null || !outlook) return state;
  if (!outlook.ok) return moveOn(state, screen, { hint: faultyLine(outlook.error) });
  const { advice, searchingMs } = outlook.value;
  if (!advice || searchingMs !== null) return state;
  return moveOn(state, screen, { cursor: advice.best === 'cash-out' ? screen.cursor : advice.best });
}

export function voltorbAssistantControls(previous: State, screen: VoltorbAssistantScreen): Controls {
  const state = { ...previous, message: null };
  const notebook = notebookOf(state);

  const startOver = (from: State): State => openVoltorbAssistant(write(from, nextBoard(notebook)));
  if (previous.confirming) return confirmControls(previous, 'assistant', startOver);

  const changeLevel = (key: string): State => {
    const level = clamp(notebook.level + (key === '-' ? -1 : 1), 1, TOP_LEVEL);
    return say(write(state, { level }), 'plain', 'levelSet', level);
  };
  const { hint, cursor } = screen;
  const { question, answer } = state;
  const canExplain = hint === null && question?.kind === 'outlook' && answer.outlook?.ok;
  const wouldLoseWork = resultOfBoard(notebook) === null && count(notebook.hints, Boolean) > 0;
  return {
    topic: 'assistant',
    pointAt: ({ line, tile = cursor }) =>
      line === undefined && notebook.hints.includes(null)
        ? say(state, 'plain', 'hintsMissing')
        : moveOn(state, screen, { hint: line ?? null, cursor: line === undefined ? tile : cursor }),
    paste: hint === null ? undefined : (text) => paste(state, screen, hint, text),
    bindings: [
      ...(screen.hint === null ? tileBindings(state, screen) : hintBindings(state, screen, screen.hint)),
      ...(canExplain ? [whyBinding(previous, cursor, () => question.position)] : []),
      { keys: ['+', '=', '-'], run: changeLevel },
      bind(['s'], 's', 'session', () => goTo(state, { kind: 'assistantSession', field: 'coins' })),
      bind(['n'], 'n', 'newBoard', () => (wouldLoseWork ? confirm(state, 'askNewBoard') : startOver(state))),
      bind(['escape'], 'Esc', 'menu', () => toMainMenu(state, 'assistant')),
    ],
  };
}
