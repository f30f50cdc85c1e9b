/** A task on a log of guesses: a note to make, or a guess that fits to find. */

import { guessIn, NO_DRAFT, rowOf, toMend } from '../../../common/guess-row.ts';
import { EMPTY_LINE } from '../../../common/line-editing.ts';
import type { Message } from '../../../common/messages/index.ts';
import { checkNotes, type LogTask } from '../../../engines/course/toque-exercises.ts';
import { clashOf, lengthOfLog, parseDigits, USUAL_LENGTH } from '../../../engines/toque/digits.ts';
import type { Fact } from '../../../engines/toque/facts.ts';
import {
  cycleNote,
  isSameSquare,
  NO_NOTES,
  notesIn,
  placedDigits,
  type Square,
  squareAt,
  withNote,
  withNotes,
} from '../../../engines/toque/hunt.ts';
import { explainLog } from '../../../engines/toque/reasons.ts';
import { allSecrets, narrow, unpack } from '../../../engines/toque/secrets.ts';
import { on, reading } from '../../core/commands.ts';
import { moreCommand, page } from '../../core/explanations.ts';
import type { Controls, Next, Screen, State, Step } from '../../core/state.ts';
import { refuse, say, textsOf } from '../../core/steps.ts';
import { asSentence, complain, joined, once, spoken, told } from '../../core/voice.ts';
import { exampleOf, hasDigit, quoted, runTogether, wordsOf } from '../../core/words.ts';
import { rowCommands } from '../toque/guess-row.ts';
import { pagesOfReason, reasoning } from '../toque/hints.ts';
import type { NamedNote } from '../toque/note-words.ts';
import { notepadCommands, readLog } from '../toque/notepad.ts';
import { messageOfReason } from './guidance.ts';
import { keepTask } from './puzzles.ts';
import {
  guarded,
  introduction,
  miss,
  outcomeOf,
  solutionCommands,
  solve,
  taskControls,
  taskHintCommand,
} from './tasks.ts';

type LogTaskScreen = Screen<'logTask'>;
type NoteTask = Extract<LogTask, { kind: 'note' }>;

function checkTask(state: State, screen: LogTaskScreen, task: NoteTask): State {
  const { lesson, notepad, given, reason } = task;
  const checked = checkNotes(lesson, { log: screen.log, given, reason }, notepad);
  if (checked.ok) return solve(state, { ...screen, task }, messageOfReason(checked.value));
  if (checked.error.kind === 'nothingNoted') return say(state, 'plain', 'nothingNoted', lesson === 'places');
  if (checked.error.kind === 'onePressShort') return say(state, 'plain', 'onePressShort', checked.error.fact);
  const { fact, against, unproven } = checked.error;
  const takenBack = unproven.reduce((left, each) => withNote(left, each, 'unknown'), notepad);
  return say(miss(state, { ...screen, task: { ...task, notepad: takenBack } }), 'bad', 'noteNotProven', fact, against);
}

function noteControls(state: State, screen: LogTaskScreen, task: NoteTask): Controls {
  const t = textsOf(state);
  const { lesson, notepad, given, reason, row } = task;
  // The hint stays in view while the player acts on it. Its pencilled facts are dropped, as they hide the notes.
  const hinted = state.explanation?.pages[state.explanation.at];
  const change = (next: Partial<NoteTask>): State => {
    const message = hinted ? { ...hinted, spot: { answers: hinted.spot?.answers } } : null;
    const changed = { ...screen, task: { ...task, ...next } };
    return next.notepad ? keepTask({ ...state, message }, changed) : { ...state, message, screen: changed };
  };
  const isGiven = (square: Square): boolean => given.some((fact) => isSameSquare(fact, square));
  // A listener's note is their answer, so it is checked at once.
  const write = (notes: readonly NamedNote[]): Next => {
    if (notes.some(isGiven)) return say(state, 'plain', 'noteIsGiven');
    const written = { ...task, notepad: notes.reduce((each, square) => withNote(each, square, square.note), notepad) };
    if (notes[0].note === 'unknown') return told(change(written), t.spoken.noted(notes));
    const checked = checkTask(change(written), screen, written);
    return told(checked, ...outcomeOf(checked));
  };
  const cycle = (square: Square): State =>
    isGiven(square) ? say(state, 'plain', 'noteIsGiven') : change({ notepad: cycleNote(notepad, square) });
  const commands = notepadCommands(state, {
    row,
    length: USUAL_LENGTH,
    notes: notepad,
    toRow: (to) => change({ row: to }),
    cycle,
    write,
  });
  const asked = spoken(state, ['lessonTask', lesson, reason.facts[0].digit]);
  return {
    pointAt: ({ row: to = row, digit }) => (digit === undefined ? change({ row: to }) : cycle(squareAt(to, digit))),
    commands: [
      ...commands,
      on('check', (key) => guarded(checkTask(state, screen, task), key), { isMove: true }),
      taskHintCommand(state, screen, () => pagesOfReason(reason)),
      moreCommand(state),
    ],
    hear: (line) =>
      commands[0].typed?.(wordsOf(line), line) ??
      (hasDigit(line) ? complain(state, t.spoken.misheard(quoted(line), exampleOf(t, 'note'))) : null),
    howToType: asked,
    announce: () => [
      ...introduction(state, screen.source),
      once('answers', [joined(asSentence(t.toque.famaRule), asSentence(t.toque.toqueRule))]),
      ...readLog(state, screen.log),
      given.length > 0 && t.spoken.notes(notesIn(notepad)),
      asked,
    ],
  };
}

function stepsLeft({ log }: LogTaskScreen, given: readonly Fact[]): Message[] {
  return explainLog(log, lengthOfLog(log), given).flatMap((reason, index, all) => {
    const earlier = all.slice(0, index).flatMap(({ facts }) => facts);
    return reasoning(reason).map((each) => ({
      ...each,
      spot: { ...each.spot, facts: [...earlier, ...(each.spot?.facts ?? [])] },
    }));
  });
}

/** Every step that is left, and then a secret that fits. */
function pagesToGuess(screen: LogTaskScreen, given: readonly Fact[]): Message[] {
  const [secret] = screen.log.reduce(narrow, allSecrets(lengthOfLog(screen.log)));
  return [...stepsLeft(screen, given), page({}, 'couldBeSecret', unpack(secret))];
}

function guessControls(state: State, screen: LogTaskScreen, given: readonly Fact[]): Controls {
  const t = textsOf(state);
  const { log } = screen;
  const length = lengthOfLog(log);
  const draft = screen.draft ?? NO_DRAFT;
  const row = rowOf(draft, state.line, length);
  // A guess that is refused stays in the row, to be mended.
  const submit = (text: string): Step => {
    const guess = parseDigits(text, length);
    const tried = { ...screen, draft: toMend(row) };
    const cleared = { ...state, screen: tried, line: EMPTY_LINE };
    if (!guess.ok) return refuse(cleared, 'badDigits', guess.error);
    const clash = clashOf(guess.value, log);
    const whole = { ...screen, draft: { kept: [...guess.value], at: length } };
    const judged = clash
      ? say(miss(cleared, whole), 'bad', 'guessRuledOut', guess.value, clash)
      : solve(cleared, whole, { tone: 'good', saying: ['guessFitted', guess.value] });
    return told(judged, ...outcomeOf(judged));
  };
  const placed = placedDigits(withNotes(NO_NOTES, given), length);
  return {
    prompt: { submit: () => submit(guessIn(row, placed)), command: 'guess' },
    commands: [
      taskHintCommand(state, screen, () => pagesToGuess(screen, given)),
      moreCommand(state),
      ...rowCommands(state, draft, length, (each, next) => ({ ...each, screen: { ...screen, draft: next } })),
    ],
    hear: (line) => (hasDigit(line) ? submit(runTogether(line)) : null),
    howToType: t.spoken.typeAGuess(lengthOfLog(log)),
    announce: () => [
      ...introduction(state, screen.source),
      ...readLog(state, log),
      given.length > 0 && t.spoken.notes(given),
      t.say.findSecret(),
    ],
  };
}

export function logTaskControls(state: State, screen: LogTaskScreen): Controls {
  const { log, task } = screen;
  const readings = [reading(state, 'log', () => readLog(state, log))];
  const playing = (): Controls =>
    task.kind === 'note' ? noteControls(state, screen, task) : guessControls(state, screen, task.given);
  const solution = (): Message[] => (task.kind === 'note' ? reasoning(task.reason) : stepsLeft(screen, task.given));
  return taskControls(state, screen, readings, playing, { commands: solutionCommands(state, screen, solution) });
}
