import type { Message, Saying } from '../../../common/messages/index.ts';
import { basicsExercise, boardExercise } from '../../../engines/course/board-exercises.ts';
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
} from '../../../engines/course/lessons.ts';
import { type LogTask, toqueExercise } from '../../../engines/course/toque-exercises.ts';
import { isOneOf } from '../../../engines/lists.ts';
import { inCareer } from '../../../engines/players/waiting.ts';
import { type Dice, roll, seedRandom } from '../../../engines/random.ts';
import type { LogEntry } from '../../../engines/toque-fama/digits.ts';
import { NO_NOTES, withNotes } from '../../../engines/toque-fama/hunt.ts';
import { menuOf, type Option, on, onEntry } from '../../core/commands.ts';
import { play } from '../../core/games.ts';
import type { Controls, Screen, State } from '../../core/state.ts';
import { goTo, profileOf, say, textsOf, toMainMenu, withDice, withProfile } from '../../core/steps.ts';
import { tableOf } from '../../core/table.ts';
import { entryText, joined, readMenu } from '../../core/voice.ts';
import type { RetrySource } from '../room/retries.ts';
import { guide } from './guidance.ts';

interface TaskProgress {
  readonly source: LessonStep | RetrySource;
  /** Why the answer is right, and what has been completed. Not in `state.message`, which a key would clear. */
  readonly solved: { readonly why: Message; readonly outcome: Saying } | null;
  /** There has been a hint or a wrong move. */
  readonly helped: boolean;
}

declare module '../../core/state.ts' {
  interface Screens {
    learn: object;
    /** `slipped` if the last move was wrong, and has been taken back. */
    boardTask: TaskProgress & { readonly exercise: BoardExercise; readonly cursor: number; readonly slipped?: boolean };
    logTask: TaskProgress & { readonly log: readonly LogEntry[]; readonly task: LogTask };
  }
}

export type TaskScreen = Screen<'boardTask' | 'logTask'>;

/** The lessons' keys skip `j`, `k` and `p`, which the menu uses. */
const LESSON_KEYS = 'abcdefghilmnoq';

export function openLearn(state: State, lesson = nextLesson(profileOf(state).course) ?? LESSONS[0]): State {
  return say(goTo(state, { kind: 'learn' }, LESSONS.indexOf(lesson)), 'plain', 'chooseLesson');
}

function taskScreen(source: LessonStep, dice: Dice): TaskScreen {
  const { lesson, number } = source;
  const progress = { source, solved: null, helped: false };
  if (!isOneOf(BOARD_LESSONS, lesson)) {
    const { log, given, reason } = toqueExercise(lesson, number, dice);
    const notepad = withNotes(NO_NOTES, given);
    return { kind: 'logTask', ...progress, log, task: { kind: 'note', lesson, given, reason, notepad, row: 0 } };
  }
  const exercise = lesson === 'basics' && number !== null ? basicsExercise(number) : boardExercise(lesson, dice);
  const { task } = exercise;
  // The first exercise starts the cursor where the work is.
  const cursor = task.kind !== 'choose' && (number === 0 || task.kind === 'markTile') ? task.tiles[0] : 0;
  return { kind: 'boardTask', ...progress, exercise, cursor };
}

/** A numbered exercise has a fixed seed, so it is the same for everyone. A drill (`null`) is random. */
export function openExercise(previous: State, lesson: Lesson, number: number | null): State {
  const make = (dice: Dice): TaskScreen => taskScreen({ kind: 'lesson', lesson, number }, dice);
  const [screen, rolled] =
    number === null ? withDice(previous, make) : [roll(seedRandom(BigInt(seedOf(lesson) + number)), make)[0], previous];
  const state = goTo(rolled, screen);
  return screen.kind === 'boardTask' ? guide(state, screen) : state;
}

export const isLastOfLesson = ({ lesson, number }: LessonStep): boolean => number === exercisesIn(lesson) - 1;

/** Saves the progress that a solved exercise makes. */
export function finishExercise(state: State, step: LessonStep, helped: boolean): State {
  const { lesson, number } = step;
  if (number !== null && !isLastOfLesson(step)) return state;
  const { course } = profileOf(state);
  const { done, tried, clean } = progressIn(course, lesson);
  const progress =
    number === null ? { done, tried: tried + 1, clean: clean + Number(!helped) } : { done: true, tried, clean };
  return withProfile(state, { course: { ...course, [lesson]: progress } });
}

/** What to say after a solved exercise: that it, its lesson or the course is done. */
export function outcomeOfExercise(step: LessonStep): Saying {
  if (!isLastOfLesson(step)) return ['solvedExercise'];
  if (step.lesson === 'wholeBoard') return ['courseDone'];
  return [step.lesson === LESSONS.at(-1) ? 'lastLessonDone' : 'lessonDone'];
}

export function afterExercise(state: State, step: LessonStep): State {
  const { lesson, number } = step;
  if (!isLastOfLesson(step)) return openExercise(state, lesson, number === null ? null : number + 1);
  if (lesson === 'wholeBoard') return play(state, inCareer('voltorb'));
  const following: Lesson | undefined = LESSONS[LESSONS.indexOf(lesson) + 1];
  return following ? openExercise(state, following, 0) : openLearn(state);
}

export function learnControls(state: State): Controls {
  const [t, { course }] = [textsOf(state), profileOf(state)];
  const options = LESSONS.map((lesson, index): Option => {
    const [{ done, tried, clean }, { name, about }] = [progressIn(course, lesson), t.course.lessons[lesson]];
    return {
      label: name,
      key: LESSON_KEYS[index],
      mark: done ? 'good' : 'none',
      aside: tried > 0 ? `${t.course.drill}: ${t.course.drilled(clean, tried)}` : about,
      gapBefore: index === BOARD_LESSONS.length,
      run: (each) => openExercise(each, lesson, 0),
    };
  });
  const read = (index: number): string =>
    joined(entryText(options[index]), options[index].mark === 'good' && t.spoken.lessonIsDone);
  const [menu, next] = [{ ...menuOf(options, t.labels.lesson), read }, nextLesson(course)];
  return {
    title: t.course.title,
    topic: 'learn',
    menu,
    commands: [
      onEntry(state, menu, 'drillLesson', (each, index) => openExercise(each, LESSONS[index], null)),
      on('back', () => toMainMenu(state, 'learn')),
    ],
    announce: () => [...readMenu(state, tableOf(state)), next && t.spoken.nextLesson(LESSONS.indexOf(next) + 1)],
  };
}
