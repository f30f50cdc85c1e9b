import { clamp, count, wrap } from '../../../engines/lists.ts';
import { LINES, neighbour, type Value, VOLTORB, valueOfSymbol } from '../../../engines/voltorb/board.ts';
import { TOP_LEVEL } from '../../../engines/voltorb/kinds.ts';
import { levelAfter, NEW_NOTEBOOK, type Notebook, pasteInto } from '../../../engines/voltorb/notebook.ts';
import { typeHint } from '../../../engines/voltorb/position-text.ts';
import { type Binding, bind, type Controls, confirmControls, DIRECTIONS, stepOf } from '../controls.ts';
import type { VoltorbAssistantScreen } from '../screens.ts';
import type { State } from '../state.ts';
import { confirm, goTo, profileOf, say, toMainMenu, withProfile } from '../steps.ts';
import { goalBinding } from './coach.ts';

const HINT_KEYS = [...'0123456789/ ,;', 'enter'];

function notebookOf(state: State): Notebook {
  return profileOf(state).assistant.voltorb;
}

function write(state: State, change: Partial<Notebook>): State {
  const { assistant } = profileOf(state);
  return withProfile(state, { assistant: { ...assistant, voltorb: { ...assistant.voltorb, ...change } } });
}

function moveOn(state: State, screen: VoltorbAssistantScreen, change: Partial<VoltorbAssistantScreen>): State {
  return { ...state, screen: { ...screen, typed: '', ...change } };
}

export function openVoltorbAssistant(state: State): State {
  const missing = notebookOf(state).hints.indexOf(null);
  return goTo(state, { kind: 'voltorbAssistant', hint: missing < 0 ? null : missing, typed: '', cursor: 0 });
}

function toNextHint(state: State, screen: VoltorbAssistantScreen, line: number): State {
  const { hints } = notebookOf(state);
  const missing = hints.includes(null, line) ? hints.indexOf(null, line) : hints.indexOf(null);
  return moveOn(state, screen, { hint: missing < 0 ? null : missing });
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
    hints.includes(null) ? say(state, 'plain', 'hintsMissing') : moveOn(state, screen, { hint: null });
  return [
    // Inside a hint, as in 6-1, the minus is a separator and not the level's key.
    bind(screen.typed === '' ? HINT_KEYS : [...HINT_KEYS, '-'], '0–9', 'typeHint', type),
    bind(Object.keys(DIRECTIONS), '←↑↓→', 'move', move),
    bind(['backspace', 'delete', 'u'], 'u', 'erase', erase),
    bind(['tab'], 'Tab', 'editTiles', toTiles),
  ];
}

function tileBindings(state: State, screen: VoltorbAssistantScreen): Binding[] {
  const { turned } = notebookOf(state);
  const others = turned.filter(({ tile }) => tile !== screen.cursor);
  const turn = (value: Value): State => write(state, { turned: [...others, { tile: screen.cursor, value }] });
  const undo = (): State => {
    const last = turned.at(-1);
    return last
      ? moveOn(write(state, { turned: turned.slice(0, -1) }), screen, { cursor: last.tile })
      : say(state, 'plain', 'nothingToUndo');
  };
  const outlook = state.answer.outlook;
  const best = outlook?.ok ? outlook.value.advice?.best : undefined;
  return [
    bind(Object.keys(DIRECTIONS), '←↑↓→', 'move', (key) =>
      moveOn(state, screen, { cursor: neighbour(screen.cursor, ...DIRECTIONS[key]) }),
    ),
    bind(['enter', ' '], 'Enter', 'toBest', () =>
      typeof best === 'number' ? moveOn(state, screen, { cursor: best }) : state,
    ),
    bind([...'o0123'], 'O 1 2 3', 'enterTile', (key) => turn(valueOfSymbol(key) ?? VOLTORB)),
    bind(['u', 'backspace'], 'u', 'undo', undo),
    { keys: ['delete'], run: () => write(state, { turned: others }) },
    goalBinding(state),
    bind(['tab'], 'Tab', 'editHints', () => moveOn(state, screen, { hint: 0 })),
  ];
}

export function voltorbAssistantControls(previous: State, screen: VoltorbAssistantScreen): Controls {
  const state = { ...previous, message: null };
  const notebook = notebookOf(state);
  const next = levelAfter(notebook);
  const startOver = (from: State): State =>
    openVoltorbAssistant(write(from, { ...NEW_NOTEBOOK, level: next ?? notebook.level }));
  if (previous.confirming) return confirmControls(previous, 'assistant', startOver);

  const changeLevel = (key: string): State => {
    const level = clamp(notebook.level + (key === '-' ? -1 : 1), 1, TOP_LEVEL);
    return say(write(state, { level }), 'plain', 'levelSet', level);
  };
  const { hint } = screen;
  const wouldLoseWork = next === null && count(notebook.hints, Boolean) > 0;
  return {
    topic: 'assistant',
    paste: hint === null ? undefined : (text) => paste(state, screen, hint, text),
    bindings: [
      ...(screen.hint === null ? tileBindings(state, screen) : hintBindings(state, screen, screen.hint)),
      bind(['+', '=', '-'], '+/-', 'level', changeLevel),
      bind(['n'], 'n', 'newBoard', () => (wouldLoseWork ? confirm(state, 'askNewBoard') : startOver(state))),
      bind(['escape'], 'Esc', 'menu', () => toMainMenu(state, 'assistant')),
    ],
  };
}
