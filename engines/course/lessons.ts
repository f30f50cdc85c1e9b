import { isOneOf } from '../lists.ts';

const TECHNIQUES = [
  'safeLines',
  'marks',
  'deadLines',
  'noThrees',
  'crossing',
  'bestGuess',
  'keepLevel',
  'cashOut',
] as const;
export const BOARD_LESSONS = ['basics', ...TECHNIQUES, 'wholeBoard'] as const;
const TOQUE_LESSONS = ['counting', 'digits', 'places', 'supposing'] as const;
export const LESSONS = [...BOARD_LESSONS, ...TOQUE_LESSONS] as const;

export type Technique = (typeof TECHNIQUES)[number];
export type BoardLesson = (typeof BOARD_LESSONS)[number];
export type ToqueLesson = (typeof TOQUE_LESSONS)[number];
export type Lesson = (typeof LESSONS)[number];

/**
 * How many exercises a lesson has. Of three, the first is explained, the second has a pointer, and the third has no
 * help.
 */
export function exercisesIn(lesson: Lesson): number {
  return lesson === 'wholeBoard' ? 1 : 3;
}

/** Seeds a lesson's first exercise, and the next numbers the others. Its texts are written for what these deal. */
export function seedOf(lesson: Lesson): number {
  const seeds: Partial<Record<Lesson, number>> = { digits: 80, places: 90, wholeBoard: 100 };
  return isOneOf(TECHNIQUES, lesson) ? 10 * TECHNIQUES.indexOf(lesson) : (seeds[lesson] ?? 0);
}

export interface LessonProgress {
  readonly done: boolean;
  /** How many exercises of the drill were tried, and how many of them were solved with no mistake and no hint. */
  readonly tried: number;
  readonly clean: number;
}

export type Course = Readonly<Partial<Record<Lesson, LessonProgress>>>;

export const NO_PROGRESS: LessonProgress = { done: false, tried: 0, clean: 0 };

export function progressIn(course: Course, lesson: Lesson): LessonProgress {
  return course[lesson] ?? NO_PROGRESS;
}

/** The first lesson not yet done. The basics are skipped once the first technique is done. */
export function nextLesson(course: Course): Lesson | undefined {
  const isDone = (lesson: Lesson): boolean => progressIn(course, lesson).done;
  return LESSONS.slice(isDone(TECHNIQUES[0]) ? 1 : 0).find((lesson) => !isDone(lesson));
}

/** Where the player is in a lesson: the exercise's number, or `null` in the drill. */
export interface LessonStep {
  readonly kind: 'lesson';
  readonly lesson: Lesson;
  readonly number: number | null;
}
