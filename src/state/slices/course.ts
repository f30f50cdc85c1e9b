import { boardExercise } from '../../../engines/course/board-exercises.ts';
import type { Sitting } from '../../../engines/course/lessons.ts';
import {
  BOARD_LESSONS,
  EXERCISES_PER_LESSON,
  LESSONS,
  type Lesson,
  nextLesson,
  progressIn,
} from '../../../engines/course/lessons.ts';
import { toqueExercise } from '../../../engines/course/toque-exercises.ts';
import { isOneOf } from '../../../engines/lists.ts';
import { type Dice, roll, seedRandom } from '../../../engines/random.ts';
import { NO_NOTES } from '../../../engines/toque-fama/hunt.ts';
import { type Binding, bind, type Controls } from '../controls.ts';
import type { BoardExerciseScreen, ToqueExerciseScreen } from '../screens.ts';
import type { State } from '../state.ts';
import { goTo, profileOf, say, toMainMenu, withDice, withProfile } from '../steps.ts';
import { page } from './teaching.ts';

type ExerciseScreen = BoardExerciseScreen | ToqueExerciseScreen;

export function openLearn(state: State, lesson = nextLesson(profileOf(state).course) ?? LESSONS[0]): State {
  return say(goTo(state, { kind: 'learn' }, LESSONS.indexOf(lesson)), 'plain', 'chooseLesson');
}

function exerciseScreen(sitting: Sitting, dice: Dice): ExerciseScreen {
  const { lesson, number } = sitting;
  const progress = { sitting, solved: false, helped: false };
  if (!isOneOf(BOARD_LESSONS, lesson))
    return {
      kind: 'toqueExercise',
      ...progress,
      lesson,
      exercise: toqueExercise(lesson, dice),
      notepad: NO_NOTES,
      row: 0,
    };
  const exercise = boardExercise(lesson, dice);
  const { task } = exercise;
  // The first exercise starts the cursor where the work is.
  const cursor = task.kind !== 'choose' && (number === 0 || lesson === 'noThrees') ? task.tiles[0] : 0;
  return { kind: 'boardExercise', ...progress, exercise, cursor, oddsShown: number === 0 || lesson === 'cashOut' };
}

/** A lesson is the same for everyone, and leaves the games' own dice alone. A drill never repeats. */
export function openExercise(previous: State, sitting: Sitting): State {
  const { lesson, number } = sitting;
  const make = (dice: Dice): ExerciseScreen => exerciseScreen(sitting, dice);
  const [screen, rolled] =
    number === null
      ? withDice(previous, make)
      : [roll(seedRandom(BigInt(10 * LESSONS.indexOf(lesson) + number)), make)[0], previous];
  const state = goTo(rolled, screen);
  const step =
    screen.kind === 'boardExercise' && screen.exercise.task.kind !== 'choose' ? screen.exercise.task.step : null;
  if (step && number === 0) return { ...state, message: page({ line: step.line }, 'deduction', step) };
  return step && number === 1 ? { ...state, message: page({ line: step.line }, 'lookAt', step.line) } : state;
}

/** Marks the exercise on screen as solved, and saves the progress. */
export function solve(state: State, screen: ExerciseScreen): State {
  const { lesson, number } = screen.sitting;
  const { course } = profileOf(state);
  const { done, tried, clean } = progressIn(course, lesson);
  const isLast = number === EXERCISES_PER_LESSON - 1;
  const progress =
    number === null ? { done, tried: tried + 1, clean: clean + Number(!screen.helped) } : { done: true, tried, clean };
  const saved = number === null || isLast ? withProfile(state, { course: { ...course, [lesson]: progress } }) : state;
  return say({ ...saved, screen: { ...screen, solved: true } }, 'good', isLast ? 'lessonDone' : 'solvedExercise');
}

export function leaveLesson(state: State, { lesson }: Sitting): Binding {
  return bind(['escape'], 'Esc', 'back', () => openLearn(state, lesson));
}

export function solvedControls(state: State, sitting: Sitting): Controls {
  const { lesson, number } = sitting;
  const isLast = number === EXERCISES_PER_LESSON - 1;
  const following: Lesson | undefined = LESSONS[LESSONS.indexOf(lesson) + 1];
  const next = (): State => {
    if (!isLast) return openExercise(state, { lesson, number: number === null ? null : number + 1 });
    return following ? openExercise(state, { lesson: following, number: 0 }) : openLearn(state);
  };
  const drill = bind(['p'], 'p', 'drill', () => openExercise(state, { lesson, number: null }));
  return {
    topic: 'general',
    bindings: [bind(['n'], 'n', 'next', next), ...(isLast ? [drill] : []), leaveLesson(state, sitting)],
    otherwise: () => state,
  };
}

export function learnControls(state: State): Controls {
  return {
    topic: 'general',
    menu: { length: LESSONS.length, select: (index) => openExercise(state, { lesson: LESSONS[index], number: 0 }) },
    bindings: [
      bind([], '↑↓', 'choose'),
      bind([], 'Enter', 'lesson'),
      { keys: ['0'], run: () => openExercise(state, { lesson: LESSONS[LESSONS.length - 1], number: 0 }) },
      bind(['p'], 'p', 'drill', () => openExercise(state, { lesson: LESSONS[state.highlighted], number: null })),
      bind(['escape'], 'Esc', 'back', () => toMainMenu(state, 'learn')),
    ],
  };
}
