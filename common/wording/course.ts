/** What an exercise or a puzzle asks, and what it lets the player know. */

import type { Task } from '../../engines/course/board-task.ts';
import type { LessonStep } from '../../engines/course/lessons.ts';
import type { Profile } from '../../engines/players/profile.ts';
import type { PuzzleStep } from '../../engines/puzzles/stream.ts';
import { ratingOf } from '../../engines/puzzles/training.ts';
import type { Messages, Saying } from '../messages/index.ts';
import type { Stage } from '../stage.ts';

export type TaskSource = LessonStep | PuzzleStep;

export function taskTitle(t: Messages, source: TaskSource): string {
  if (source.kind === 'lesson') return `${t.course.title} · ${t.course.lessons[source.lesson].name}`;
  return `${t.puzzles.title} · ${source.drill ? t.course.lessons[source.drill].name : t.games[source.game]}`;
}

/** What is at stake in a puzzle. */
export function puzzleTerms({ puzzles }: Messages, { drill, origin }: PuzzleStep): string {
  return drill ? puzzles.drill : puzzles.origins[origin];
}

/** The rating, which a drill leaves out. */
export function puzzleHeading({ puzzles }: Messages, { training }: Profile, { drill, game }: PuzzleStep): string {
  return drill ? puzzles.practice : `${puzzles.rating} ${ratingOf(training[game])}`;
}

/** The first two exercises only show what a flip does, before clues have been explained. */
export const onlyShows = ({ kind }: Task): boolean => kind === 'showCoins' || kind === 'showVoltorb';

/** A puzzle doesn't tell which deduction it takes. */
export function boardQuestion(source: TaskSource, task: Task): Saying {
  if (task.kind === 'choose') {
    // In a rated puzzle, asking for the picture is a miss, so the question doesn't offer it.
    if (task.technique === 'bestGuess' && source.kind === 'puzzle') return ['findBestGuess'];
    const isNamed = task.hint.guesses.length > 0 || source.kind === 'lesson';
    return ['lessonTask', isNamed ? task.technique : 'crossing', 0];
  }
  return source.kind === 'puzzle' || onlyShows(task)
    ? ['flipFramed', task.tiles]
    : ['lessonTask', source.lesson, task.tiles[0]];
}

/** Pointing them out would answer the lesson on dead lines, and puzzle a player who is not yet told of them. */
export function tellsDeadLines(source: TaskSource, task: Task): boolean {
  return !(source.kind === 'lesson' && source.lesson === 'deadLines') && !onlyShows(task);
}

/** A small stage has no room for a lesson's text beside its exercise, so it shows the text first. */
export function showsOnlyText(
  task: { readonly source: TaskSource; readonly hasReadText?: boolean },
  stage: Stage,
): boolean {
  return stage.small && task.source.kind === 'lesson' && !task.hasReadText;
}
