/** A typed line, in the line modes. It runs the same commands as a key does, found by their words. */

import { phrasesOf } from '../../common/commands.ts';
import type { CommandId, Messages } from '../../common/messages/index.ts';
import { isAssisted } from '../../engines/games.ts';
import { entryIn, on, reading, select } from './commands.ts';
import { gameOnShow } from './screens.ts';
import type { Command, Menu, Next, Reply, State, Step } from './state.ts';
import { goTo, quit, textsOf, toStep, toWelcome } from './steps.ts';
import { tableOf } from './table.ts';
import { complain, entryText, joined, news, told } from './voice.ts';
import { commandIn, exampleOf, isCommand, quoted, wordsOf } from './words.ts';

/** On these screens there is nothing to go back to. */
function isAtTop({ screen, onlyBoard }: State): boolean {
  return screen.kind === 'welcome' || screen.kind === 'main' || (onlyBoard && screen.kind === 'voltorb');
}

/** The screen's commands that have words, and then those that every screen has for a listener. */
function commandsOf(state: State): Command[] {
  const t = textsOf(state);
  const { commands, howToType, menu } = tableOf(state);
  const isLeftOut = (id: CommandId): boolean => id === 'help' || id === 'quit' || (id === 'menu' && isAtTop(state));
  const toTop = state.profile
    ? on('toMenu', () => goTo(state, { kind: 'main' }))
    : on('toWelcome', () => toWelcome(state, 'newPlayer'));
  const own = commands.filter(({ id }) => phrasesOf(t, id).length > 0 && !isLeftOut(id));
  const listed = [
    ...own,
    on('repeat', () => ({ state, outcome: 'repeats' })),
    commands.find(({ id }) => id === 'quit') ??
      (isAtTop(state) || state.onlyBoard ? on('quit', () => quit(state)) : toTop),
  ];
  const help = (): Reply => [
    howToType,
    menu && menu.length > 0 && t.spoken.chooseByNumber(menu.length),
    ...listed.map(({ id }) => `${exampleOf(t, id)}: ${t.commands[id][1]}`),
  ];
  return [...listed, reading(state, 'help', help)];
}

function runTyped({ run, typed, tell }: Command, rest: string, line: string): Step | null {
  const next = typed ? typed(rest, line) : rest === '' ? run?.('') : null;
  const step = next ? toStep(next) : null;
  return step && tell && !step.outcome && !step.reply ? told(step, ...tell(step.state)) : step;
}

/** The full screen shows all the time whether a game has had help. A listener is told when it first has. */
function withHelpNoted(before: State, step: Step): Step {
  const was = gameOnShow(before);
  const is = gameOnShow(step.state);
  const isFirstHelp = was && is && !isAssisted(was) && isAssisted(is);
  return isFirstHelp ? told(step, textsOf(before).spoken.nowWithHelp, ...(step.reply ?? [step.state.message])) : step;
}

/** Choosing an entry that has a value only changes it, so the new value is told. */
function choose(state: State, menu: Menu, index: number): Next {
  const step = toStep(select(state, menu, index));
  const changed = menu.entry(index).value !== undefined && tableOf(step.state).menu?.entry(index);
  return changed ? told(step, joined(entryText(changed), textsOf(step.state).spoken.heardBefore)) : step;
}

/** The screen waits for yes or no. Leaving is a no. */
function answerQuestion(state: State, line: string): Next {
  const { commands } = tableOf(state);
  const [yes, no] = commands;
  if (isCommand(line, 'quit')) return takeLine({ ...state, confirming: null, message: null }, line);
  const answer = isCommand(line, 'yes') ? yes : (isCommand(line, 'no') || isCommand(line, 'back')) && no;
  const asked = { state, outcome: 'asks', reply: [joined(textsOf(state).spoken.answerFirst, news(state))] } as const;
  return (answer && runTyped(answer, '', line)) || asked;
}

function complaintAbout(line: string, t: Messages, menu: Menu | undefined): string {
  const everyCommand = (Object.keys(t.commands) as CommandId[]).map((id) => ({ id }));
  const [elsewhere, rest = ''] = commandIn(wordsOf(line), everyCommand) ?? [];
  if (elsewhere && (rest === '' || /\d/.test(rest))) return t.spoken.notHere(quoted(line));
  return menu?.length ? t.spoken.notAChoice(quoted(line), menu.length) : t.spoken.notACommand(quoted(line));
}

export function takeLine(state: State, line: string | null): Next {
  if (line === null) return complain(state, textsOf(state).cli.lineTooLong);
  const afterPaste = { ...state, pasting: null };
  if (state.pasting) return state.pasting(afterPaste, line) ?? takeLine(afterPaste, line);
  const t = textsOf(state);
  const { menu, prompt, hear, hearsAny } = tableOf(state);
  if (line.trim() === '') return (prompt?.isName && hear?.(line)) || told(state);
  if (state.confirming) return answerQuestion(state, line);

  const words = wordsOf(line);
  const [found, rest = ''] = commandIn(words, commandsOf(state)) ?? [];
  const index = menu ? entryIn(words, menu) : null;
  // A player may have a command's word for a name, but the way out always works.
  if (menu && index !== null && (!found || (found.id !== 'toWelcome' && wordsOf(menu.entry(index).label) === words)))
    return choose(state, menu, index);

  const step = found && runTyped(found, rest, line);
  if (step) return withHelpNoted(state, step);
  const next = found && !hearsAny ? null : hear?.(line);
  return (
    next ??
    complain(state, found ? t.spoken.misheard(quoted(line), exampleOf(t, found.id)) : complaintAbout(line, t, menu))
  );
}
