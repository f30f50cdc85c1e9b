import type { Saying } from '../../../../common/messages/index.ts';
import { basicsExercise, boardExercise } from '../../../../engines/course/board-exercises.ts';
import {
  BOARD_LESSONS,
  exercisesIn,
  keysOf,
  LESSONS,
  type Lesson,
  type LessonStep,
  NUMBERED_LESSONS,
  nextLesson,
  progressIn,
} from '../../../../engines/course/lessons.ts';
import { toqueExercise } from '../../../../engines/course/toque-exercises.ts';
import { isOneOf } from '../../../../engines/lists.ts';
import { inCareer } from '../../../../engines/players/waiting.ts';
import { type Dice, roll, seedRandom } from '../../../../engines/random.ts';
import { NO_NOTES, withNotes } from '../../../../engines/toque-fama/hunt.ts';
import { type Binding, bind, type Controls } from '../../controls.ts';
import { play } from '../../opening.ts';
import type { State } from '../../state.ts';
import { goTo, profileOf, say, toMainMenu, withDice, withProfile } from '../../steps.ts';
import { guide } from './guidance.ts';
import type { BoardTaskScreen, LogTaskScreen } from './tasks.ts';

/** Deals a board that calls on several of the techniques. */
const GUIDED_SEED = 100;

export function openLearn(state: State, lesson = nextLesson(profileOf(state).course) ?? LESSONS[0]): State {
  return say(goTo(state, { kind: 'learn' }, LESSONS.indexOf(lesson)), 'plain', 'chooseLesson');
}

function taskScreen(source: LessonStep, dice: Dice): BoardTaskScreen | LogTaskScreen {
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
  const make = (dice: Dice): BoardTaskScreen | LogTaskScreen => taskScreen({ kind: 'lesson', lesson, number }, dice);
  const seed = lesson === 'wholeBoard' ? GUIDED_SEED : 10 * Math.max(0, NUMBERED_LESSONS.indexOf(lesson));
  const [screen, rolled] =
    number === null ? withDice(previous, make) : [roll(seedRandom(BigInt(seed + number)), make)[0], previous];
  const state = goTo(rolled, screen);
  return screen.kind === 'boardTask' ? guide(state, screen) : state;
}

const isLastOfLesson = ({ lesson, number }: LessonStep): boolean => number === exercisesIn(lesson) - 1;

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

/** The keys that leave an exercise, besides going on to the next. */
export function lessonBindings(state: State, step: LessonStep, solved: boolean): Binding[] {
  return [
    ...(solved && isLastOfLesson(step)
      ? [bind(['p'], 'p', 'drill', () => openExercise(state, step.lesson, null))]
      : []),
    bind(['escape'], 'Esc', 'back', () => openLearn(state, step.lesson)),
  ];
}

export function learnControls(state: State): Controls {
  return {
    topic: 'learn',
    menu: { length: LESSONS.length, select: (index) => openExercise(state, LESSONS[index], 0) },
    bindings: [
      bind([], '↑↓', 'choose'),
      bind([], 'Enter', 'lesson'),
      ...LESSONS.flatMap((lesson) =>
        keysOf(lesson).map((key) => ({ keys: [key], run: () => openExercise(state, lesson, 0) })),
      ),
      bind(['p'], 'p', 'drill', () => openExercise(state, LESSONS[state.highlighted], null)),
      bind(['escape'], 'Esc', 'back', () => toMainMenu(state, 'learn')),
    ],
  };
}
