/** Keys, pastes, clicks and the events of Ink's widgets, each taken to the screen's table. */

import { idOf, type Key, LONGEST_PASTE } from '../../common/keys.ts';
import { edit, textOf, typeUpTo } from '../../common/line-editing.ts';
import type { Target } from '../../common/mouse.ts';
import { fitsIn } from '../../common/stage.ts';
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
  const command = commandFor(table, idOf(key));
  if (command) return command.byWidget ? (key.name === 'text' ? idOf(key) : key.text) : null;
  if (key.name !== 'text') return null;
  const isNumbered = table.menu?.length && !table.menu.keys;
  return table.prompt ? key.text : isNumbered && /^[1-9]$/.test(idOf(key)) ? idOf(key) : null;
}

function withLine(state: State, { prompt }: Table, line: State['line']): State {
  return prompt?.edited?.({ ...state, line }) ?? { ...state, line };
}

/** Pasted text never acts as keys. At a prompt, each complete line is submitted. */
function paste(start: State, table: Table, text: string): Next {
  if (start.confirming) return start;
  if (!table.prompt && !table.paste) return say(start, 'plain', 'pasteIgnored');
  if (text.length > LONGEST_PASTE) return refuse(start, 'pasteTooLong', LONGEST_PASTE);
  const whole = table.paste?.(text.replace(/\s/g, ' ')) ?? table.prompt?.takeWhole?.(text);
  if (whole) return whole;
  const lines = text.split('\n');
  let step: Step = { state: start };
  for (const [index, line] of lines.entries()) {
    const { state, effects } = step;
    if (!tableOf(state).prompt || effects || state.screen.kind !== start.screen.kind) break;
    const typed = line === '' ? state : withLine(state, tableOf(state), typeUpTo(state.line, state.line.before + line));
    step = toStep((index < lines.length - 1 && tableOf(typed).prompt?.submit(textOf(typed.line))) || typed);
  }
  return step;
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
  return otherKey?.(id) || (prompt?.isName ? state : say(state, 'plain', 'unknownKey'));
}

function run(state: State, { command, argument }: Target): Next {
  const row = tableOf(state).commands.find(({ id }) => id === command);
  return row?.run?.(argument ?? row.pressedBy[0]) ?? state;
}

function click(state: State, target: Target, isRight: boolean): Next {
  const { menu, pointAt } = tableOf(state);
  const { point, entry } = target;
  const action = isRight ? target.right : target;
  if (!action) return state;
  if (entry !== undefined && menu)
    return action.command ? run({ ...state, highlighted: entry }, action) : select(state, menu, entry);
  if (!point) return run(state, action);
  const pointed = pointAt ? toStep(pointAt(point)) : null;
  const onlyPicks = state.memo && !isRight && point.tile !== undefined && point.line === undefined;
  return pointed && action.command && !onlyPicks ? run(pointed.state, action) : (pointed ?? state);
}

export function takeInput(previous: State, input: Input): Next {
  const name = input.type === 'key' ? input.key.name : undefined;
  if (name === 'ctrl-c') return quit(previous);
  if (name === 'ctrl-z') return { state: previous, effects: [{ type: 'suspend' }] };
  // In a window too small for this screen, only going back works, and only if the games would fit.
  if (!hasRoom(previous)) {
    const goesBack = fitsIn(previous.terminal) && (name === 'escape' || input.type === 'click');
    return (goesBack && commandFor(tableOf(previous), 'escape')?.run?.('escape')) || previous;
  }
  if ((name === 'enter' || input.type === 'submit') && previous.openedByPaste)
    return say({ ...previous, openedByPaste: false, enterHeld: true }, 'plain', 'openedByPaste');
  // A message that guides the player stays in view.
  if (name === 'enter' && previous.enterHeld)
    return 'solved' in previous.screen ? previous : say(previous, 'plain', 'enterHeld');

  // Any input ends the animation.
  const isSettled = !previous.animation && !previous.enterHeld && !previous.openedByPaste;
  const state = isSettled ? previous : { ...previous, animation: null, enterHeld: false, openedByPaste: false };
  const table = tableOf(state);
  const { menu, prompt, wheel } = table;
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
      return { ...state, animation: previous.animation, enterHeld: table.enterPlays === true };
    case 'type':
      return withLine(state, table, typeUpTo(state.line, input.before));
    case 'submit':
      return prompt?.submit(textOf(state.line)) ?? state;
    case 'click':
      return click(state, input.target, input.right);
    case 'wheel':
      // It stops at the ends of a list, and never moves a board's cursor.
      return menu
        ? highlight(state, menu, state.highlighted + stepOf(input.key))
        : run(state, { command: wheel, argument: input.key });
  }
}
