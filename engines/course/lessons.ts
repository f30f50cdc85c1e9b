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

/** The lessons that the keys 1 to 9 and 0 open. A lesson's index here also seeds its exercises. */
export const NUMBERED_LESSONS: readonly Lesson[] = [...TECHNIQUES, 'digits', 'places'];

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

/**
 * The keys that open a lesson: its letter, and its digit if it has one. The letters skip `j`, `k` and `p`, which the
 * menu uses.
 */
export function keysOf(lesson: Lesson): string[] {
  const letter = 'abcdefghilmnoq'[LESSONS.indexOf(lesson)];
  const place = NUMBERED_LESSONS.indexOf(lesson);
  return place < 0 ? [letter] : [letter, String((place + 1) % 10)];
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
