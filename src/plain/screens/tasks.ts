/** An exercise of a lesson, or a mistake to try again. */

import {
  boardQuestion,
  oddsOnShow,
  onlyShows,
  type TaskSource,
  tellsDeadLines,
  textIndexOf,
} from '../../../common/wording/tasks.ts';
import type { BoardExercise } from '../../../engines/course/board-task.ts';
import { exercisesIn } from '../../../engines/course/lessons.ts';
import { USUAL_LENGTH } from '../../../engines/toque-fama/digits.ts';
import { NO_NOTES, type Notes } from '../../../engines/toque-fama/hunt.ts';
import { STREAK_ROUNDS, streakMatters } from '../../../engines/voltorb/levels.ts';
import { coinsOf, numbersFlipped } from '../../../engines/voltorb/round.ts';
import type { BoardTaskScreen, LogTaskScreen } from '../../state/features/learn/tasks.ts';
import type { State } from '../../state/state.ts';
import { asSentence, figuresText } from '../lists.ts';
import type { Session } from '../session.ts';
import { type Command, command, joined, type Reply, type Voice } from '../voice.ts';
import { exampleOf, hasDigit, quoted, wordsOf } from '../words.ts';
import {
  boardOfRound,
  deadLinesText,
  flippingByName,
  flipTiles,
  type MoveTeller,
  moreCommands,
  oddsCommand,
  oddsText,
  pageText,
  playingCommands,
  readBoard,
  readingCommands,
  whyCommands,
} from './board.ts';
import { makeNotes, readLog, readNotes } from './log.ts';

function introduction(session: Session, source: TaskSource): Reply {
  const { t } = session;
  if (source.kind === 'retry')
    return [
      `${t.history.retry}, ${t.position(source.index + 1, source.retries.length)}.`,
      session.isDue('retry') && t.history.retryText,
    ];
  const { lesson, number } = source;
  const { name } = t.course.lessons[lesson];
  const index = textIndexOf(source);
  const text = t.spoken.lessonTexts[lesson]?.[index] ?? t.course.lessons[lesson].texts[index];
  if (number === null) return [`${name}. ${t.course.drill}.`, session.isDue(`drill of ${lesson}`) && text];
  return [exercisesIn(lesson) > 1 ? `${name}, ${t.position(number + 1, exercisesIn(lesson))}.` : `${name}.`, text];
}

/** Why the answer was right and what comes next or, until then, the guide's latest word. */
function outcomeOf(session: Session): Reply {
  const { solved } = session.on('boardTask', 'logTask');
  return solved ? [session.say(solved.why.saying), session.say(solved.outcome)] : session.news();
}

/** Until the exercise is solved, `next` only repeats what is `asked`. */
function waysOn(session: Session, asked?: string): Command[] {
  const notYet = { ...command('nextExercise', () => [joined(session.t.spoken.notSolvedYet, asked)]), isListed: false };
  return [session.pressing('nextExercise', 'n'), notYet, session.pressing('drill', 'p')];
}

function stakesOf({ t }: Session, { round, streak }: BoardExercise): string {
  return joined(
    t.spoken.standing(round.level, coinsOf(round)),
    figuresText(t, [
      [t.voltorb.flipped, numbersFlipped(round).length],
      [t.voltorb.streak, streak > 0 || streakMatters(round.level) ? t.position(streak, STREAK_ROUNDS) : null],
    ]),
  );
}

export function boardTaskVoice(session: Session, { source, exercise, solved, helped }: BoardTaskScreen): Voice {
  const { t } = session;
  const { round, task } = exercise;
  const board = { ...boardOfRound(round), isBrief: true };
  const odds = oddsOnShow(source, task, solved !== null || helped);
  const asked = session.say(boardQuestion(source, task));
  const tellsDead = tellsDeadLines(source, task);
  const reading = [
    ...readingCommands(t, board),
    ...(tellsDead ? [command('dead', () => [deadLinesText(t, board)])] : []),
    ...(odds ? [oddsCommand(t, board.sight, (tell) => tell(odds))] : []),
  ];
  if (solved)
    return {
      place: source,
      announce: () => outcomeOf(session),
      commands: [...waysOn(session), ...reading],
      otherwise: flippingByName(session, () => [session.say(solved.outcome)]),
    };

  const announce = (): Reply => [
    ...introduction(session, source),
    ...(onlyShows(task) ? [] : readBoard(t, board)),
    task.kind === 'lastTile' && deadLinesText(t, board),
    task.kind === 'choose' && stakesOf(session, exercise),
    ...(odds ? oddsText(t, board.sight, odds) : []),
    ...session.news(session.takeMessage() ?? (session.repeating ? session.state.message : null)),
    asked,
  ];
  const teller: MoveTeller = {
    countsCoins: source.kind === 'lesson' && (source.lesson === 'basics' || source.lesson === 'wholeBoard'),
    afterMove: (lines) => [...lines, ...outcomeOf(session)],
  };
  return {
    place: source,
    announce,
    help: asked,
    otherwise: flippingByName(session, (tiles) => flipTiles(session, teller, tiles)),
    commands: [
      ...playingCommands(session, teller),
      ...reading,
      command('taskHint', () => pageText(session.press('i')), 'i'),
      ...whyCommands(session),
      { ...command('cash', () => outcomeOf(session.press('c')), 'c'), isListed: task.kind === 'choose' },
      ...waysOn(session, asked),
    ],
  };
}

export function logTaskVoice(session: Session, { source, log, task, solved }: LogTaskScreen): Voice {
  const { t } = session;
  const readGuesses = (): Reply => (log.length > 0 ? readLog(session, log) : [t.spoken.noGuesses]);
  const reading = [
    command('log', readGuesses),
    ...(task.kind === 'note' ? [command('notes', () => [readNotes(t, task.notepad)])] : []),
  ];
  if (solved) return { place: source, announce: () => outcomeOf(session), commands: [...waysOn(session), ...reading] };
  if (task.kind === 'guess') {
    const isJudged = ({ question }: State): boolean => question === null;
    return {
      place: source,
      announce: () => [...introduction(session, source), ...readGuesses(), ...session.news()],
      help: t.spoken.typeAGuess(task.secret.length),
      otherwise: (line) => (hasDigit(line) ? [session.submit(line).once(isJudged, () => outcomeOf(session))] : null),
      commands: [...reading, ...waysOn(session)],
    };
  }

  const asked = session.say(['lessonTask', task.lesson, task.reason.facts[0].digit]);
  const notepad = (): Notes => {
    const now = session.on('logTask').task;
    return now.kind === 'note' ? now.notepad : NO_NOTES;
  };
  // A note is the answer, so it is checked at once.
  const note = (words: string): Reply | null => {
    const notes = makeNotes(session, words, USUAL_LENGTH, notepad);
    if (!notes) return null;
    if (session.state.message?.saying[0] === 'noteIsGiven') return session.news();
    return notes[0].note === 'unknown' ? [t.spoken.noted(notes)] : outcomeOf(session.press('enter'));
  };
  return {
    place: source,
    announce: () => [
      ...introduction(session, source),
      session.isDue('answers') && joined(asSentence(t.toque.famaRule), asSentence(t.toque.toqueRule)),
      ...readGuesses(),
      task.given.length > 0 && readNotes(t, task.notepad),
      asked,
    ],
    help: asked,
    otherwise: (line) =>
      note(wordsOf(line)) ??
      (hasDigit(line) ? [{ complaint: t.spoken.misheard(quoted(line), exampleOf(t, 'note')) }] : null),
    commands: [
      { name: 'note', run: note },
      ...reading,
      command('taskHint', () => pageText(session.press('i')), 'i'),
      ...moreCommands(session),
      ...waysOn(session, asked),
    ],
  };
}
