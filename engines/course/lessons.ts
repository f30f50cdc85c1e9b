import { isOneOf } from '../lists.ts';

export const BOARD_TECHNIQUES = [
  'safeLines',
  'marks',
  'noThrees',
  'crossing',
  'bestGuess',
  'keepLevel',
  'cashOut',
  'levelLimits',
] as const;
export const BOARD_LESSONS = [
  'basics',
  'safeLines',
  'marks',
  'deadLines',
  ...BOARD_TECHNIQUES.slice(2),
  'wholeBoard',
] as const;
export const TOQUE_LESSONS = ['counting', 'digits', 'places', 'supposing'] as const;
export const LESSONS = [...BOARD_LESSONS, ...TOQUE_LESSONS] as const;
export type BoardTechnique = (typeof BOARD_TECHNIQUES)[number];
export type BoardLesson = (typeof BOARD_LESSONS)[number];
export type ToqueLesson = (typeof TOQUE_LESSONS)[number];
export type Lesson = (typeof LESSONS)[number];
/** A lesson that puzzles test. */
export type Technique = BoardTechnique | ToqueLesson;
export const TECHNIQUES: readonly Technique[] = [...BOARD_TECHNIQUES, ...TOQUE_LESSONS];

/**
 * How many exercises a lesson has. Of three, the first is explained, the second has a pointer, and the third has no
 * help.
 */
export function exercisesIn(lesson: Lesson): number {
  return lesson === 'wholeBoard' ? 1 : 3;
}

const CHOSEN_SEEDS: Readonly<Partial<Record<Lesson, number>>> = {
  digits: 80,
  places: 90,
  wholeBoard: 100,
};

/**
 * The seed of a lesson's first exercise. The others take the numbers after it. The lesson's texts are written for what
 * these seeds deal.
 */
export function seedOf(lesson: Lesson): number {
  const chosen = CHOSEN_SEEDS[lesson];
  if (chosen !== undefined) return chosen;
  return isOneOf(BOARD_LESSONS, lesson) ? 10 * (BOARD_LESSONS.indexOf(lesson) - 1) : 0;
}

export interface LessonProgress {
  readonly done: boolean;
  /** How many puzzles on it were tried, and how many of them were solved with no mistake and no hint. */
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

/** Where the player is in a lesson. */
export interface LessonStep {
  readonly kind: 'lesson';
  readonly lesson: Lesson;
  readonly number: number;
}

/** With fewer puzzles than this, a share solved says little. */
const LEAST_TRIED = 3;

/** The technique with the lowest share of puzzles solved at the first try, if any has been missed. */
export function weakestIn(course: Course): Technique | undefined {
  const shareOf = (technique: Technique): number => {
    const { tried, clean } = progressIn(course, technique);
    return tried < LEAST_TRIED ? 1 : clean / tried;
  };
  return TECHNIQUES.filter((technique) => shareOf(technique) < 1).sort((a, b) => shareOf(a) - shareOf(b))[0];
}

export type IsNear = (difficulty: number) => boolean;

/** Accepts a difficulty near the target, and a wider range each time that it is asked, so that a search always ends. */
export function near(technique: Technique, target: number): IsNear {
  // A rare position takes long to find, so few are passed over.
  const widening = isOneOf(['keepLevel', 'cashOut', 'levelLimits'], technique) ? 150 : 20;
  let reach = 40;
  return (difficulty) => {
    reach += widening;
    return Math.abs(difficulty - target) <= reach;
  };
}

/** The difficulties at which each technique's puzzles are common. */
export const RANGES: Readonly<Record<Technique, readonly [least: number, most: number]>> = {
  safeLines: [450, 700],
  marks: [700, 1200],
  noThrees: [950, 1700],
  crossing: [700, 1000],
  bestGuess: [850, 1700],
  keepLevel: [800, 1400],
  cashOut: [700, 1300],
  levelLimits: [1400, 1900],
  counting: [450, 1100],
  digits: [950, 1550],
  places: [700, 1700],
  supposing: [1500, 2100],
};
