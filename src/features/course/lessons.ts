import type { Message, Saying } from '../../../common/messages/index.ts';
import { boardExercise } from '../../../engines/course/board-exercises.ts';
import type { BoardExercise } from '../../../engines/course/board-task.ts';
import {
  BOARD_LESSONS,
  exercisesIn,
  LESSONS,
  type Lesson,
  type LessonStep,
  nextLesson,
  progressIn,
  seedOf,
  TECHNIQUES,
  type ToqueLesson,
} from '../../../engines/course/lessons.ts';
import { type LogTask, toqueExercise } from '../../../engines/course/toque-exercises.ts';
import { isOneOf } from '../../../engines/lists.ts';
import { inCareer } from '../../../engines/players/waiting.ts';
import { gameOfLesson, nextPuzzle, type PuzzleStep, withWaitingPuzzle } from '../../../engines/puzzles/stream.ts';
import type { LogPuzzle } from '../../../engines/puzzles/toque.ts';
import type { WaitingPuzzle } from '../../../engines/puzzles/training.ts';
import { type Dice, roll, seedRandom } from '../../../engines/random.ts';
import type { LogEntry } from '../../../engines/toque/digits.ts';
import { NO_NOTES, notesIn, withNotes } from '../../../engines/toque/hunt.ts';
import { candidatesOfMarks, marksOfCandidates } from '../../../engines/voltorb/deduction/candidates.ts';
import { menuOf, type Option, on, onEntry } from '../../core/commands.ts';
import { play } from '../../core/games.ts';
import type { Controls, Return, Screen, State } from '../../core/state.ts';
import { goTo, here, profileOf, say, textsOf, toMainMenu, withDice, withProfile } from '../../core/steps.ts';
import { tableOf } from '../../core/table.ts';
import { entryText, joined, readMenu } from '../../core/voice.ts';
import { type BoardScreen, FRESH_BOARD } from '../voltorb/board.ts';
import { guide } from './guidance.ts';

interface TaskProgress {
  readonly source: LessonStep | (PuzzleStep & { readonly from: Return });
  /** Why the answer is right, and what has been completed. Not in `state.message`, which a key would clear. */
  readonly solved: { readonly why: Message; readonly outcome: Saying } | null;
  /** There has been a hint or a wrong move. */
  readonly helped: boolean;
}

declare module '../../core/extensions.ts' {
  interface Screens {
    course: object;
    /** `slipped` if the last move was wrong, and has been taken back. */
    boardTask: TaskProgress & BoardScreen & { readonly exercise: BoardExercise; readonly slipped?: boolean };
    logTask: TaskProgress & { readonly log: readonly LogEntry[]; readonly task: LogTask };
  }
}

export type TaskScreen = Screen<'boardTask' | 'logTask'>;

/** The lessons' keys skip `j`, `k` and `p`, which the menu uses. */
const LESSON_KEYS = 'abcdefghilmnoqr';

export function openCourse(state: State, lesson = nextLesson(profileOf(state).course) ?? LESSONS[0]): State {
  return say(goTo(state, { kind: 'course' }, LESSONS.indexOf(lesson)), 'plain', 'chooseLesson');
}

function logTaskOf(lesson: ToqueLesson, { given, reason }: Pick<LogPuzzle, 'given' | 'reason'>): LogTask {
  return reason
    ? { kind: 'note', lesson, given, reason, notepad: withNotes(NO_NOTES, given), row: 0 }
    : { kind: 'guess', given };
}

function taskScreen(source: LessonStep, dice: Dice): TaskScreen {
  const { lesson, number } = source;
  const progress = { source, solved: null, helped: false };
  if (!isOneOf(BOARD_LESSONS, lesson)) {
    const exercise = toqueExercise(lesson, number, dice);
    return { kind: 'logTask', ...progress, log: exercise.log, task: logTaskOf(lesson, exercise) };
  }
  const exercise = boardExercise(lesson, number, dice);
  const { task } = exercise;
  // The first exercise starts the cursor where the work is.
  const cursor = task.kind !== 'choose' && (number === 0 || task.kind === 'markTile') ? task.tiles[0] : 0;
  return { kind: 'boardTask', ...progress, ...FRESH_BOARD, exercise, cursor };
}

/** An exercise has a fixed seed, so it is the same for everyone. */
function openExercise(previous: State, lesson: Lesson, number: number): State {
  const [screen] = roll(seedRandom(BigInt(seedOf(lesson) + number)), (dice) =>
    taskScreen({ kind: 'lesson', lesson, number }, dice),
  );
  const state = goTo(previous, screen);
  return screen.kind === 'boardTask' ? guide(state, screen) : state;
}

export function openPuzzle(previous: State, wanted: Pick<PuzzleStep, 'game' | 'drill'>, from = here(previous)): State {
  const [{ profile, step, puzzle }, state] = withDice(previous, (dice) =>
    nextPuzzle(profileOf(previous), wanted, previous.today, dice),
  );
  const waiting = step.drill ? null : profile.training[step.game].waiting;
  const progress = { source: { ...step, from }, solved: null, helped: waiting?.helped ?? false };
  if ('log' in puzzle) {
    const task = logTaskOf(puzzle.technique, puzzle);
    const noted = task.kind === 'note' ? { ...task, notepad: withNotes(task.notepad, waiting?.notes ?? []) } : task;
    return goTo({ ...state, profile }, { kind: 'logTask', ...progress, log: puzzle.log, task: noted });
  }
  const marks = waiting?.marks?.map(marksOfCandidates) ?? puzzle.round.marks;
  const exercise = { ...puzzle, round: { ...puzzle.round, marks } };
  return goTo({ ...state, profile }, { kind: 'boardTask', ...progress, ...FRESH_BOARD, exercise });
}

function workIn(screen: TaskScreen): Pick<WaitingPuzzle, 'marks' | 'notes'> {
  if (screen.kind === 'boardTask') return { marks: screen.exercise.round.marks.map(candidatesOfMarks) };
  return screen.task.kind === 'note' ? { notes: notesIn(screen.task.notepad) } : {};
}

/** Lets go of the rated puzzle, once it is solved or skipped. */
export function endPuzzle(state: State, { source }: TaskScreen): State {
  if (source.kind === 'lesson' || source.drill) return state;
  return { ...state, profile: withWaitingPuzzle(profileOf(state), source.game, null) };
}

/** Puts the task on screen. A rated puzzle is also kept as it now stands. */
export function keepTask(previous: State, screen: TaskScreen): State {
  const state = { ...previous, screen };
  const { source, helped, solved } = screen;
  if (source.kind === 'lesson' || source.drill) return state;
  if (solved) return endPuzzle(state, screen);
  const { game, key, origin, disguise } = source;
  const waiting = { key, origin, disguise, helped, ...workIn(screen) };
  return { ...state, profile: withWaitingPuzzle(profileOf(state), game, waiting) };
}

/** The puzzles on the lesson's technique or, if it has none of its own, all of its game's. */
export function openDrill(state: State, lesson: Lesson, from = here(state)): State {
  // Dead lines lead to a move only by crossing another line.
  const drill = lesson === 'deadLines' ? 'crossing' : TECHNIQUES.find((each) => each === lesson);
  return openPuzzle(state, { game: gameOfLesson(lesson), drill }, from);
}

export const isLastOfLesson = ({ lesson, number }: LessonStep): boolean => number === exercisesIn(lesson) - 1;

/** Saves the progress that a solved exercise makes. */
export function finishExercise(state: State, step: LessonStep): State {
  const { course } = profileOf(state);
  const done = { ...progressIn(course, step.lesson), done: true };
  return isLastOfLesson(step) ? withProfile(state, { course: { ...course, [step.lesson]: done } }) : state;
}

/** What to say after a solved exercise: that it, its lesson or the course is done. */
export function outcomeOfExercise(step: LessonStep): Saying {
  if (!isLastOfLesson(step)) return ['solvedExercise'];
  if (step.lesson === 'wholeBoard') return ['courseDone'];
  return [step.lesson === LESSONS.at(-1) ? 'lastLessonDone' : 'lessonDone'];
}

export function afterExercise(state: State, step: LessonStep): State {
  const { lesson, number } = step;
  if (!isLastOfLesson(step)) return openExercise(state, lesson, number + 1);
  if (lesson === 'wholeBoard') return play(state, inCareer('voltorb'));
  const following: Lesson | undefined = LESSONS[LESSONS.indexOf(lesson) + 1];
  return following ? openExercise(state, following, 0) : openCourse(state);
}

export function courseControls(state: State): Controls {
  const t = textsOf(state);
  const { course } = profileOf(state);
  const options = LESSONS.map((lesson, index): Option => {
    const progress = progressIn(course, lesson);
    const { name, about } = t.course.lessons[lesson];
    return {
      label: name,
      key: LESSON_KEYS[index],
      mark: progress.done ? 'good' : 'none',
      aside: progress.tried > 0 ? t.course.drilled(progress) : about,
      gapBefore: index === BOARD_LESSONS.length,
      run: (each) => openExercise(each, lesson, 0),
    };
  });
  const read = (index: number): string =>
    joined(entryText(options[index]), options[index].mark === 'good' && t.spoken.lessonIsDone);
  const menu = { ...menuOf(options, t.labels.lesson), read };
  const next = nextLesson(course);
  return {
    title: t.course.title,
    topic: 'course',
    menu,
    commands: [
      onEntry(state, menu, 'drillLesson', (each, index) => openDrill(each, LESSONS[index])),
      on('back', () => toMainMenu(state, 'course')),
    ],
    announce: () => [...readMenu(state, tableOf(state)), next && t.spoken.nextLesson(LESSONS.indexOf(next) + 1)],
  };
}
