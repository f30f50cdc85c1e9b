import { boardExercise } from '../../../../engines/course/board-exercises.ts';
import {
  BOARD_LESSONS,
  EXERCISES_PER_LESSON,
  LESSONS,
  type Lesson,
  type LessonStep,
  nextLesson,
  progressIn,
} from '../../../../engines/course/lessons.ts';
import { toqueExercise } from '../../../../engines/course/toque-exercises.ts';
import { isOneOf } from '../../../../engines/lists.ts';
import { type Dice, roll, seedRandom } from '../../../../engines/random.ts';
import { NO_NOTES } from '../../../../engines/toque-fama/hunt.ts';
import { type Binding, bind, type Controls } from '../../controls.ts';
import type { State } from '../../state.ts';
import { goTo, profileOf, say, toMainMenu, withDice, withProfile } from '../../steps.ts';
import { nextPage, pagesOfNudge } from '../giravoltorb/explanations.ts';
import type { BoardTaskScreen, LogTaskScreen } from './tasks.ts';

export function openLearn(state: State, lesson = nextLesson(profileOf(state).course) ?? LESSONS[0]): State {
  return say(goTo(state, { kind: 'learn' }, LESSONS.indexOf(lesson)), 'plain', 'chooseLesson');
}

function taskScreen(source: LessonStep, dice: Dice): BoardTaskScreen | LogTaskScreen {
  const { lesson, number } = source;
  const progress = { source, solved: false, helped: false };
  if (!isOneOf(BOARD_LESSONS, lesson)) {
    const { log, proof } = toqueExercise(lesson, dice);
    return { kind: 'logTask', ...progress, log, task: { kind: 'note', lesson, proof, notepad: NO_NOTES, row: 0 } };
  }
  const exercise = boardExercise(lesson, dice);
  const { task } = exercise;
  // The first exercise starts the cursor where the work is.
  const cursor = task.kind !== 'choose' && (number === 0 || lesson === 'noThrees') ? task.tiles[0] : 0;
  return { kind: 'boardTask', ...progress, exercise, cursor };
}

/** A lesson is the same for everyone, and leaves the games' own dice alone. Its drill, with `null`, never repeats. */
export function openExercise(previous: State, lesson: Lesson, number: number | null): State {
  const make = (dice: Dice): BoardTaskScreen | LogTaskScreen => taskScreen({ kind: 'lesson', lesson, number }, dice);
  const [screen, rolled] =
    number === null
      ? withDice(previous, make)
      : [roll(seedRandom(BigInt(10 * LESSONS.indexOf(lesson) + number)), make)[0], previous];
  const state = goTo(rolled, screen);
  const task = screen.kind === 'boardTask' ? screen.exercise.task : null;
  if (!task || task.kind === 'choose' || number === null || number > 1) return state;
  const pages = pagesOfNudge({ kind: 'step', step: task.step });
  return nextPage(state, 'hint', () => (number === 0 ? pages.slice(1) : pages));
}

/** Saves the progress that a solved exercise makes. */
export function finishExercise(state: State, { lesson, number }: LessonStep, helped: boolean): State {
  const { course } = profileOf(state);
  const { done, tried, clean } = progressIn(course, lesson);
  const isLast = number === EXERCISES_PER_LESSON - 1;
  const progress =
    number === null ? { done, tried: tried + 1, clean: clean + Number(!helped) } : { done: true, tried, clean };
  const saved = number === null || isLast ? withProfile(state, { course: { ...course, [lesson]: progress } }) : state;
  return say(saved, 'good', isLast ? 'lessonDone' : 'solvedExercise');
}

/** The ways on from an exercise. */
export function lessonBindings(state: State, { lesson, number }: LessonStep, solved: boolean): Binding[] {
  const isLast = number === EXERCISES_PER_LESSON - 1;
  const following: Lesson | undefined = LESSONS[LESSONS.indexOf(lesson) + 1];
  const next = (): State => {
    if (!isLast) return openExercise(state, lesson, number === null ? null : number + 1);
    return following ? openExercise(state, following, 0) : openLearn(state);
  };
  return [
    ...(solved ? [bind(['n'], 'n', 'next', next)] : []),
    ...(solved && isLast ? [bind(['p'], 'p', 'drill', () => openExercise(state, lesson, null))] : []),
    bind(['escape'], 'Esc', 'back', () => openLearn(state, lesson)),
  ];
}

export function learnControls(state: State): Controls {
  return {
    topic: 'general',
    menu: { length: LESSONS.length, select: (index) => openExercise(state, LESSONS[index], 0) },
    bindings: [
      bind([], '↑↓', 'choose'),
      bind([], 'Enter', 'lesson'),
      { keys: ['0'], run: () => openExercise(state, LESSONS[LESSONS.length - 1], 0) },
      bind(['p'], 'p', 'drill', () => openExercise(state, LESSONS[state.highlighted], null)),
      bind(['escape'], 'Esc', 'back', () => toMainMenu(state, 'learn')),
    ],
  };
}
