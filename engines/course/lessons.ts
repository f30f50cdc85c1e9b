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

/** The lessons that the digits open, from 1 to 0. A lesson's place here also seeds its exercises. */
export const NUMBERED_LESSONS: readonly Lesson[] = [...TECHNIQUES, 'digits', 'places'];

export type Technique = (typeof TECHNIQUES)[number];
export type BoardLesson = (typeof BOARD_LESSONS)[number];
export type ToqueLesson = (typeof TOQUE_LESSONS)[number];
export type Lesson = (typeof LESSONS)[number];

/** Of a technique's three, the first is explained, the second pointed at, and the third is the player's own. */
export function exercisesIn(lesson: Lesson): number {
  return lesson === 'wholeBoard' ? 1 : 3;
}

/** The letter that the menu shows, and then the digit if the lesson has one. `j` and `k` move in menus, and `p` drills. */
export function keysOf(lesson: Lesson): string[] {
  const letter = 'abcdefghilmnoq'[LESSONS.indexOf(lesson)];
  const place = NUMBERED_LESSONS.indexOf(lesson);
  return place < 0 ? [letter] : [letter, String((place + 1) % 10)];
}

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

/** The first lesson not yet done. Whoever has done the first technique is past the basics. */
export function nextLesson(course: Course): Lesson | undefined {
  const isDone = (lesson: Lesson): boolean => progressIn(course, lesson).done;
  return LESSONS.slice(isDone(TECHNIQUES[0]) ? 1 : 0).find((lesson) => !isDone(lesson));
}

/** A lesson at its exercise of that number, or with `null` its drill. */
export interface LessonStep {
  readonly kind: 'lesson';
  readonly lesson: Lesson;
  readonly number: number | null;
}
