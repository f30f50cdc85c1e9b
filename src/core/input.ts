/** Keys, pastes, clicks and the events of Ink's widgets, each taken to the screen's table. */

import { idOf, type Key, LONGEST_PASTE } from '../../common/keys.ts';
import { edit, textOf, typeUpTo } from '../../common/line-editing.ts';
import type { Target } from '../../common/mouse.ts';
import type { Input } from './actions.ts';
import { select, stepOf } from './commands.ts';
import type { Next, State, Step } from './state.ts';
import { quit, refuse, say, toStep } from './steps.ts';
import { hasRoom, highlight, type Row, type Table, tableOf } from './table.ts';
import { takeLine } from './typed.ts';

function commandFor({ commands }: Table, key: string): Row | undefined {
  return commands.find(({ pressedBy }) => pressedBy.includes(key));
}

/** The text to send to the screen's menu or prompt for this key; `null` if the key is for the reducer. */
export function textForWidget(state: State, key: Key): string | null {
  if (!hasRoom(state)) return null;
  const table = tableOf(state);
  const id = idOf(key);
  const command = commandFor(table, id);
  if (command && !command.byWidget) return null;
  if (command) return key.name === 'text' ? id : key.text;
  if (key.name !== 'text') return null;
  if (table.prompt) return key.text;
  const isNumbered = table.menu?.length && !table.menu.keys;
  return isNumbered && /^[1-9]$/.test(id) ? id : null;
}

function withLine(state: State, { prompt }: Table, line: State['line']): State {
  return prompt?.edited?.({ ...state, line }) ?? { ...state, line };
}

/** Types the lines at the prompt and submits each complete one, until they lead away from it. */
function typeLines(start: State, lines: readonly string[]): Step {
  let step: Step = { state: start };
  for (const [index, line] of lines.entries()) {
    const { state, effects } = step;
    const table = tableOf(state);
    if (!table.prompt || effects || state.screen.kind !== start.screen.kind) break;
    const typed = line === '' ? state : withLine(state, table, typeUpTo(state.line, state.line.before + line));
    const isComplete = index < lines.length - 1;
    const submitted = isComplete && tableOf(typed).prompt?.submit(textOf(typed.line));
    step = toStep(submitted || typed);
  }
  return step;
}

/** Pasted text never acts as keys. */
function paste(state: State, table: Table, text: string): Next {
  if (state.confirming) return state;
  if (!table.prompt && !table.paste) return say(state, 'plain', 'pasteIgnored');
  if (text.length > LONGEST_PASTE) return refuse(state, 'pasteTooLong', LONGEST_PASTE);
  return table.paste?.(text) ?? typeLines(state, text.split('\n'));
}

function press(state: State, table: Table, key: Key): Next {
  if (key.name === 'paste') return paste(state, table, key.text);
  const id = idOf(key);
  const { menu, prompt, otherKey } = table;
  const run = commandFor(table, id)?.run;
  if (run) return run(id);
  if (menu?.keys?.includes(id)) return select(state, menu, menu.keys.indexOf(id));
  const line = prompt && edit(state.line, key.name);
  if (line) return withLine(state, table, line);
  if (key.name.startsWith('alt-')) return state;
  return otherKey?.(id) || (prompt?.takes === 'name' ? state : say(state, 'plain', 'unknownKey'));
}

function runTarget(state: State, { command, argument }: Target): Next {
  const row = tableOf(state).commands.find(({ id }) => id === command);
  return row?.run?.(argument ?? row.pressedBy[0]) ?? state;
}

function click(shown: State, target: Target, isRight: boolean): Next {
  const state = target.closesHelp && !isRight ? { ...shown, helpPage: null } : shown;
  const { menu, pointAt } = tableOf(state);
  const { point, entry } = target;
  const action = isRight ? target.right : target;
  if (!action) return state;
  if (entry !== undefined && menu)
    return action.command ? runTarget({ ...state, highlighted: entry }, action) : select(state, menu, entry);
  if (!point) return runTarget(state, action);
  const pointed = pointAt ? toStep(pointAt(point)) : null;
  if (!pointed) return state;
  return action.command ? runTarget(pointed.state, action) : pointed;
}

/** It stops at the ends of a list, and never moves a board's cursor. */
function turnWheel(state: State, { menu, commands }: Table, key: 'up' | 'down'): Next {
  if (menu) return highlight(state, menu, state.highlighted + stepOf(key));
  return commands.find(({ byWheel }) => byWheel)?.run?.(key) ?? state;
}

export function takeInput(previous: State, input: Input): Next {
  const name = input.type === 'key' ? input.key.name : undefined;
  if (name === 'ctrl-c') return quit(previous);
  if (name === 'ctrl-z') return { state: previous, effects: [{ type: 'suspend' }] };
  if (!hasRoom(previous)) return previous;
  if ((name === 'enter' || input.type === 'submit') && previous.openedByPaste)
    return say({ ...previous, openedByPaste: false, enterHeld: true }, 'plain', 'openedByPaste');
  if (name === 'enter' && previous.enterHeld) {
    // A message in any other tone guides the player, and stays in view.
    const mayReplaceMessage = previous.message?.tone === 'plain';
    return mayReplaceMessage ? say(previous, 'plain', 'enterHeld') : previous;
  }

  // Any input ends the animation.
  const isSettled = !previous.animation && !previous.enterHeld && !previous.openedByPaste;
  const state = isSettled ? previous : { ...previous, animation: null, enterHeld: false, openedByPaste: false };
  const table = tableOf(state);
  const { menu, prompt } = table;
  switch (input.type) {
    case 'key':
      return press(state, table, input.key);
    case 'line':
      return takeLine(state, input.line);
    case 'highlight':
      return { ...state, highlighted: input.index, message: null };
    case 'select':
      return menu ? select(state, menu, input.index) : state;
    case 'enterTaken':
      // The widget has just handled this Enter, so keep any animation that it started.
      return { ...state, animation: previous.animation, enterHeld: commandFor(table, 'enter')?.isMove === true };
    case 'type':
      return withLine(state, table, typeUpTo(state.line, input.before));
    case 'submit':
      return prompt?.submit(textOf(state.line)) ?? state;
    case 'click':
      return click(state, input.target, input.right);
    case 'wheel':
      return turnWheel(state, table, input.key);
  }
}
