export const BOARD_LESSONS = [
  'safeLines',
  'marks',
  'deadLines',
  'noThrees',
  'crossing',
  'bestGuess',
  'keepLevel',
  'cashOut',
] as const;
const TOQUE_LESSONS = ['digits', 'places'] as const;
export const LESSONS = [...BOARD_LESSONS, ...TOQUE_LESSONS] as const;

export type BoardLesson = (typeof BOARD_LESSONS)[number];
export type ToqueLesson = (typeof TOQUE_LESSONS)[number];
export type Lesson = (typeof LESSONS)[number];

/** The first is explained, the second pointed at, and the third is the player's own. */
export const EXERCISES_PER_LESSON = 3;

export interface LessonProgress {
  readonly done: boolean;
  /** The drill's exercises, and those of them solved with no slip and no hint. */
  readonly tried: number;
  readonly clean: number;
}

export type Course = Readonly<Partial<Record<Lesson, LessonProgress>>>;

export const NO_PROGRESS: LessonProgress = { done: false, tried: 0, clean: 0 };

export function progressIn(course: Course, lesson: Lesson): LessonProgress {
  return course[lesson] ?? NO_PROGRESS;
}

/** The first lesson not yet done. */
export function nextLesson(course: Course): Lesson | undefined {
  return LESSONS.find((lesson) => !progressIn(course, lesson).done);
}

/** A lesson at its exercise of that number, or with `null` its drill. */
export interface LessonStep {
  readonly kind: 'lesson';
  readonly lesson: Lesson;
  readonly number: number | null;
}
