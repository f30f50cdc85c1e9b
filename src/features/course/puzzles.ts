/** Opening a puzzle, and keeping a rated one while it is unfinished. */

import { type Lesson, TECHNIQUES } from '../../../engines/course/lessons.ts';
import { gameOfLesson, nextPuzzle, type PuzzleStep, withWaitingPuzzle } from '../../../engines/puzzles/stream.ts';
import type { WaitingPuzzle } from '../../../engines/puzzles/training.ts';
import { notesIn, withNotes } from '../../../engines/toque/hunt.ts';
import { candidatesOfMarks, marksOfCandidates } from '../../../engines/voltorb/deduction/candidates.ts';
import type { State } from '../../core/state.ts';
import { goTo, here, profileOf, withDice } from '../../core/steps.ts';
import { FRESH_BOARD } from '../voltorb/board.ts';
import { logTaskOf, type TaskScreen } from './screens.ts';

export function openPuzzle(previous: State, wanted: Pick<PuzzleStep, 'game' | 'drill'>, from = here(previous)): State {
  const [{ profile, step, puzzle }, state] = withDice(previous, (dice) =>
    nextPuzzle(profileOf(previous), wanted, previous.today, dice),
  );
  const waiting = step.drill ? null : profile.training[step.game].waiting;
  const progress = { source: { ...step, from }, solved: null, helped: waiting?.helped ?? false };
  if ('log' in puzzle) {
    const task = logTaskOf(puzzle.technique, puzzle);
    const noted = task.kind === 'note' ? { ...task, notepad: withNotes(task.notepad, waiting?.notes ?? []) } : task;
    return goTo({ ...state, profile }, { kind: 'logTask', ...progress, log: puzzle.log, task: noted });
  }
  const marks = waiting?.marks?.map(marksOfCandidates) ?? puzzle.round.marks;
  const exercise = { ...puzzle, round: { ...puzzle.round, marks } };
  return goTo({ ...state, profile }, { kind: 'boardTask', ...progress, ...FRESH_BOARD, exercise });
}

function workIn(screen: TaskScreen): Pick<WaitingPuzzle, 'marks' | 'notes'> {
  if (screen.kind === 'boardTask') return { marks: screen.exercise.round.marks.map(candidatesOfMarks) };
  return screen.task.kind === 'note' ? { notes: notesIn(screen.task.notepad) } : {};
}

/** Lets go of the rated puzzle, once it is solved or skipped. */
export function endPuzzle(state: State, { source }: TaskScreen): State {
  if (source.kind === 'lesson' || source.drill) return state;
  return { ...state, profile: withWaitingPuzzle(profileOf(state), source.game, null) };
}

/** Puts the task on screen. A rated puzzle is also kept as it now stands. */
export function keepTask(previous: State, screen: TaskScreen): State {
  const state = { ...previous, screen };
  const { source, helped, solved } = screen;
  if (source.kind === 'lesson' || source.drill) return state;
  if (solved) return endPuzzle(state, screen);
  const { game, key, origin, disguise } = source;
  const waiting = { key, origin, disguise, helped, ...workIn(screen) };
  return { ...state, profile: withWaitingPuzzle(profileOf(state), game, waiting) };
}

/** The puzzles on the lesson's technique or, if it has none of its own, all of its game's. */
export function openDrill(state: State, lesson: Lesson, from = here(state)): State {
  // Dead lines lead to a move only by crossing another line.
  const drill = lesson === 'deadLines' ? 'crossing' : TECHNIQUES.find((each) => each === lesson);
  return openPuzzle(state, { game: gameOfLesson(lesson), drill }, from);
}
