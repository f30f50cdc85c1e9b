/** What an exercise or a retry asks, and what it lets the player know. */

import type { Task } from '../../engines/course/board-task.ts';
import type { LessonStep } from '../../engines/course/lessons.ts';
import type { RetryStep } from '../../engines/history/history.ts';
import type { Odds } from '../../engines/voltorb/coach/fitting.ts';
import type { Messages, Saying } from '../messages/index.ts';

export type TaskSource = LessonStep | RetryStep;

export function taskTitle(t: Messages, source: TaskSource): string {
  return source.kind === 'retry' ? t.history.retry : `${t.course.title} · ${t.course.lessons[source.lesson].name}`;
}

/** Which of its lesson's texts an exercise has. A drill has the one that states the rule, which for the basics is the last. */
export function textIndexOf({ lesson, number }: LessonStep): number {
  return number ?? (lesson === 'basics' ? 2 : 0);
}

export function taskText(t: Messages, source: TaskSource): string {
  return source.kind === 'retry' ? t.history.retryText : t.course.lessons[source.lesson].texts[textIndexOf(source)];
}

/** The first two exercises only show what a flip does, before clues have been explained. */
export const onlyShows = ({ kind }: Task): boolean => kind === 'showCoins' || kind === 'showVoltorb';

/** A retry has none: its message asks. */
export function boardQuestion(source: TaskSource, task: Task): Saying | undefined {
  if (source.kind === 'retry') return undefined;
  if (task.kind === 'choose') return ['lessonTask', source.lesson, 0];
  return onlyShows(task) ? ['flipFramed', task.tiles] : ['lessonTask', source.lesson, task.tiles[0]];
}

/** A decision is made without its odds, unless it is a lesson's first or about cashing out. */
export function oddsOnShow(source: TaskSource, task: Task, isTried: boolean): Odds | undefined {
  const isGiven = source.kind === 'lesson' && (source.number === 0 || source.lesson === 'cashOut');
  return task.kind === 'choose' && (isTried || isGiven) ? task.odds : undefined;
}

/** Pointing them out would answer the lesson on dead lines, and puzzle a player who is not yet told of them. */
export function tellsDeadLines(source: TaskSource, task: Task): boolean {
  return !(source.kind === 'lesson' && source.lesson === 'deadLines') && !onlyShows(task);
}
