/** A typed line, in the line modes. It runs the same commands as a key does, found by their words. */

import { helpOf, phrasesOf } from '../../common/commands.ts';
import type { CommandId, Messages } from '../../common/messages/index.ts';
import { isAssisted } from '../../engines/games.ts';
import { entryIn, on, reading, select } from './commands.ts';
import { unfinishedGame } from './screens.ts';
import type { Command, Menu, Next, Reply, State, Step } from './state.ts';
import { goTo, quit, textsOf, toStep, toWelcome } from './steps.ts';
import { tableOf } from './table.ts';
import { complain, entryText, joined, news, told } from './voice.ts';
import { commandIn, exampleOf, hasDigit, isCommand, quoted, wordsOf } from './words.ts';

/** What `quit` does on a screen that has no such command of its own. */
function wayOut(state: State): Command {
  if (!state.app.room) return on('quit', () => quit(state));
  return state.profile
    ? on('toMenu', () => goTo(state, { kind: 'main' }))
    : on('toWelcome', () => toWelcome(state, 'newPlayer'));
}

/** The screen's commands that have words, and then those that every screen has for a listener. */
function commandsOf(state: State): Command[] {
  const t = textsOf(state);
  const { commands, howToType, menu } = tableOf(state);
  const own = commands.filter(({ id }) => phrasesOf(t, id).length > 0 && id !== 'help' && id !== 'quit');
  const listed = [
    ...own,
    on('repeat', () => ({ state, outcome: 'repeats' })),
    commands.find(({ id }) => id === 'quit') ?? wayOut(state),
  ];
  const help = (): Reply => [
    howToType,
    menu && menu.length > 0 && t.spoken.chooseByNumber(menu.length),
    ...listed.map(({ id }) => `${exampleOf(t, id)}: ${helpOf(t, id)}`),
  ];
  return [...listed, reading(state, 'help', help)];
}

/** `null` if the words make no sense for the command, or it lacks those that it needs. */
function nextByEar({ run, typed, byEar }: Command, rest: string, line: string): Next | null {
  if (rest !== '') return typed?.(rest, line) ?? null;
  if (byEar) return byEar();
  return run && !typed ? run('') : null;
}

function runTyped(command: Command, rest: string, line: string): Step | null {
  const next = nextByEar(command, rest, line);
  if (!next) return null;
  const step = toStep(next);
  const isSilent = !step.outcome && !step.reply;
  return command.tell && isSilent ? told(step, ...command.tell(step.state)) : step;
}

/** The full screen shows all the time whether a game has had help. A listener is told when it first has. */
function withHelpNoted(before: State, step: Step): Step {
  const was = unfinishedGame(before);
  const is = unfinishedGame(step.state);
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
  if (isCommand(line, 'quit')) return takeLine({ ...state, confirming: null, message: null }, line);
  const answer = (id: 'yes' | 'no'): Next => {
    const command = tableOf(state).commands.find((each) => each.id === id);
    return (command && runTyped(command, '', line)) ?? state;
  };
  if (isCommand(line, 'yes')) return answer('yes');
  if (isCommand(line, 'no') || isCommand(line, 'back')) return answer('no');
  return told(state, joined(textsOf(state).spoken.answerFirst, news(state)));
}

function complaintAbout(line: string, t: Messages, menu: Menu | undefined): string {
  const everyCommand = (Object.keys(t.commands) as CommandId[]).map((id) => ({ id }));
  const [elsewhere, rest = ''] = commandIn(wordsOf(line), everyCommand) ?? [];
  // A tile or a number after its word makes it a command, and other words a sentence.
  if (elsewhere && (rest === '' || hasDigit(rest))) return t.spoken.notHere(quoted(line));
  return menu?.length ? t.spoken.notAChoice(quoted(line), menu.length) : t.spoken.notACommand(quoted(line));
}

/** A player may have a command's word for a name, so an entry's whole label comes first. But the way out always works. */
function entryOverriding(command: Command | undefined, line: string, menu: Menu): number | null {
  const words = wordsOf(line);
  const index = entryIn(words, line, menu);
  if (index === null || !command) return index;
  return command.id !== 'toWelcome' && wordsOf(menu.entry(index).label) === words ? index : null;
}

export function takeLine(state: State, line: string | null): Next {
  const t = textsOf(state);
  if (line === null) return complain(state, t.cli.lineTooLong);
  if (state.pasting) {
    const afterPaste = { ...state, pasting: null };
    return state.pasting(afterPaste, line) ?? takeLine(afterPaste, line);
  }
  const { menu, prompt, hear } = tableOf(state);
  if (line.trim() === '') return (prompt?.takes === 'name' && hear?.(line)) || told(state);
  if (state.confirming) return answerQuestion(state, line);

  const [command, rest = ''] = commandIn(wordsOf(line), commandsOf(state)) ?? [];
  const index = menu ? entryOverriding(command, line, menu) : null;
  if (menu && index !== null) return choose(state, menu, index);
  if (!command) return hear?.(line) ?? complain(state, complaintAbout(line, t, menu));

  const step = runTyped(command, rest, line);
  if (step) return withHelpNoted(state, step);
  // A name or a mistyped secret may only begin like a command.
  const heard = prompt?.takes && hear?.(line);
  return heard || complain(state, t.spoken.misheard(quoted(line), exampleOf(t, command.id)));
}
