import type { CommandName, Messages } from '../../common/messages/index.ts';
import type { Action, StorageReply } from '../state/actions.ts';
import type { Screen } from '../state/screens.ts';
import { voiceOf } from './screens/index.ts';
import type { Session } from './session.ts';
import { type Choice, type Command, type Complaint, command, joined, type Reply, type Voice } from './voice.ts';
import { commandIn, exampleOf, indexIn, indexOfName, isCommand, numberIn, quoted, wordsOf } from './words.ts';

export type Utterance = string | Complaint;

/** On these screens there is nothing to go back to. */
function isAtTop({ state: { screen }, onlyBoard }: Session): boolean {
  return screen.kind === 'welcome' || screen.kind === 'main' || (onlyBoard && screen.kind === 'voltorb');
}

function toTop(session: Session): Reply {
  while (!isAtTop(session)) session.press('escape');
  return session.done();
}

/** The screen's commands that can be used now, and then those of every screen. */
function commandsOf(session: Session, voice: Voice): Command[] {
  const repeat = (): Reply => {
    session.repeating = true;
    return voice.announce();
  };
  const back = command('back', () => session.press('escape').done());
  const wayOut =
    isAtTop(session) || session.onlyBoard
      ? command('quit', () => session.quit())
      : command(session.state.profile ? 'toMenu' : 'toWelcome', () => toTop(session));
  return [
    ...(voice.commands ?? []).filter(({ key }) => key === undefined || session.hasKey(key)),
    // Its words could be names, and at such a prompt the help repeats the question.
    ...(voice.takesAnyText ? [] : [command('repeat', repeat)]),
    command('help', () => helpOf(session, voice)),
    ...(isAtTop(session) ? [] : [back]),
    wayOut,
  ];
}

function helpOf(session: Session, voice: Voice): Reply {
  const { commands, spoken } = session.t;
  const listed = commandsOf(session, voice).filter(({ name, isListed = true }) => isListed && name !== 'help');
  return [
    voice.help,
    voice.choices?.length ? spoken.chooseByNumber(voice.choices.length) : null,
    ...listed.map(({ name }) => commands[name].slice(1).join(': ')),
  ];
}

function complaintAbout(line: string, { commands, spoken }: Messages, { choices }: Voice): string {
  const said = quoted(line);
  const everyCommand = (Object.keys(commands) as CommandName[]).map((name) => ({ name }));
  const [elsewhere, rest = ''] = commandIn(wordsOf(line), everyCommand) ?? [];
  if (elsewhere && (rest === '' || /\d/.test(rest))) return spoken.notHere(said);
  return choices?.length ? spoken.notAChoice(said, choices.length) : spoken.notACommand(said);
}

/** The screen waits for yes or no. Leaving is a no. */
function answerQuestion(session: Session, line: string): Reply {
  if (isCommand(line, 'yes')) return voiceOf(session.press('y')).afterYes?.() ?? session.done();
  if (isCommand(line, 'quit')) return replyTo(session.press('n'), line);
  if (!isCommand(line, 'no') && !isCommand(line, 'back'))
    return [joined(session.t.spoken.answerFirst, ...session.news(session.state.message))];
  return [session.press('n').t.spoken.leftAsItWas];
}

/** By its number, or by words of its label. */
function choiceIn(words: string, choices: readonly Choice[]): Choice | undefined {
  const labels = choices.map(({ label }) => label);
  const index = numberIn(words) === null ? indexOfName(words, labels) : indexIn(words, choices.length);
  return index === null ? undefined : choices[index];
}

function replyTo(session: Session, line: string): Reply {
  if (session.reader) return session.reader(line);
  const [voice, words] = [voiceOf(session), wordsOf(line)];
  if (line.trim() === '') return voice.onEmptyLine?.() ?? [];
  if (session.state.confirming) return answerQuestion(session, line);

  const { choices = [], otherwise } = voice;
  const [found, rest = ''] = commandIn(words, commandsOf(session, voice)) ?? [];
  const choice = choiceIn(words, choices);
  // A player may have a command's word for a name, but the way out always works.
  const isName = found?.name !== 'toWelcome' && choice && wordsOf(choice.label) === words;
  if (choice && (!found || isName)) return choice.choose();

  const reply = found?.run(rest, line) ?? (found && !voice.takesAnyText ? null : otherwise?.(line));
  if (reply) return reply;
  const { t } = session;
  if (!found) return [{ complaint: complaintAbout(line, t, voice) }];
  return [{ complaint: t.spoken.misheard(quoted(line), exampleOf(t, found.name)) }];
}

function refuseLongLine(session: Session): Reply {
  const complaint = [{ complaint: session.t.cli.lineTooLong }];
  return voiceOf(session).refuse?.(complaint) ?? complaint;
}

async function* utter(reply: Reply): AsyncGenerator<Utterance> {
  for (const piece of reply) {
    if (piece instanceof Promise) yield* utter(await piece);
    else if (typeof piece === 'string' && piece !== '') yield* forTheEar(piece).split('\n');
    else if (piece) yield piece;
  }
}

/** A screen reader would say the dots that part a title, and skip the dash of a score. */
function forTheEar(text: string): string {
  return text
    .replaceAll(' · ', ', ')
    .replace(/(\d)–(\d)/g, '$1-$2')
    .replaceAll('\u00a0', ' ');
}

async function* arrival(session: Session, from: Screen['kind']): AsyncGenerator<Utterance> {
  const { announce, isPassing } = voiceOf(session);
  const { kind } = session.state.screen;
  // Called before `news`, so that a screen can take the message and say it in a better place.
  const announced = announce(from);
  yield* utter([...session.news(), ...announced]);
  if (!isPassing) return;
  await session.once(
    ({ screen }) => screen.kind !== kind,
    () => [],
  );
  yield* arrival(session, kind);
}

/** Does something, and tells its news and then the screen that it has led to. */
async function* tell(session: Session, act: () => Reply, isFirst = false): AsyncGenerator<Utterance> {
  const before = session.state;
  const { place } = voiceOf(session);
  const reply = act();
  const hasArrived = isFirst || session.state.screen.kind !== before.screen.kind || voiceOf(session).place !== place;
  const news = reply.length === 0 && !hasArrived ? session.news() : reply;
  yield* utter([...session.takeWarnings(), ...news]);
  if (session.onlyBoard && session.state.screen.kind === 'main') session.quit();
  if (hasArrived && !session.hasQuit) yield* arrival(session, before.screen.kind);
  session.takeMessage();
  session.repeating = false;
}

/** The first words. `opened` is the disk's reply for a player named on the command line, and `action` opens their game. */
export function begin(session: Session, opened?: StorageReply, action?: Action): AsyncGenerator<Utterance> {
  const open = (): Reply => {
    if (opened) session.dispatch({ type: 'storage', reply: opened });
    const greeting = session.news();
    if (action) session.dispatch(action);
    return session.onlyBoard ? [] : greeting;
  };
  return tell(session, open, true);
}

/** `null` is a line too long to read. */
export function answer(session: Session, line: string | null): AsyncGenerator<Utterance> {
  session.dispatch({ type: 'lineTyped' });
  return tell(session, () => (line === null ? refuseLongLine(session) : replyTo(session, line)));
}

/** What has happened to the disk since the last reply. */
export function lastWarnings(session: Session): AsyncGenerator<Utterance> {
  return utter(session.takeWarnings());
}
