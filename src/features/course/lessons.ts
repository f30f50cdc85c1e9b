import type { Saying } from '../../../common/messages/index.ts';
import { boardExercise } from '../../../engines/course/board-exercises.ts';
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
import { toqueExercise } from '../../../engines/course/toque-exercises.ts';
import { isOneOf } from '../../../engines/lists.ts';
import { inCareer } from '../../../engines/players/waiting.ts';
import { type Dice, roll, seedRandom } from '../../../engines/random.ts';
import { menuOf, type Option, on, onEntry } from '../../core/commands.ts';
import { play } from '../../core/games.ts';
import type { Controls, State } from '../../core/state.ts';
import { goTo, profileOf, say, textsOf, toMainMenu, withProfile } from '../../core/steps.ts';
import { tableOf } from '../../core/table.ts';
import { entryText, joined, readMenu, spoken } from '../../core/voice.ts';
import { FRESH_BOARD } from '../voltorb/board.ts';
import { guide } from './guidance.ts';
import { openDrill } from './puzzles.ts';
import { logTaskOf, type TaskScreen } from './screens.ts';

declare module '../../core/extensions.ts' {
  interface Screens {
    course: object;
  }
}

const LESSON_KEYS = 'abcdefghijklmno';

export function openCourse(state: State, lesson = nextLesson(profileOf(state).course) ?? LESSONS[0]): State {
  return say(goTo(state, { kind: 'course' }, LESSONS.indexOf(lesson)), 'plain', 'chooseLesson');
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

/** How the puzzles on a lesson have gone, once one has been tried. */
export function scoreAt(state: State, index: number): Saying | undefined {
  const progress = progressIn(profileOf(state).course, LESSONS[index]);
  return progress.tried > 0 ? ['lessonScore', progress] : undefined;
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
      aside: about,
      gapBefore: index === BOARD_LESSONS.length,
      run: (each) => openExercise(each, lesson, 0),
    };
  });
  const read = (index: number): string =>
    joined(
      entryText(options[index]),
      options[index].mark === 'good' && t.spoken.lessonIsDone,
      spoken(state, scoreAt(state, index)),
    );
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
