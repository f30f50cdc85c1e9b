/** Opening a puzzle, and keeping a rated one while it is unfinished. */

import { type Lesson, TECHNIQUES } from '../../../engines/course/lessons.ts';
import type { Puzzle } from '../../../engines/puzzles/making.ts';
import {
  dealPuzzle,
  gameOfLesson,
  orderOf,
  type PuzzleDue,
  type Stream,
  stepOfPuzzle,
  withoutPuzzle,
  withWaitingPuzzle,
} from '../../../engines/puzzles/stream.ts';
import type { WaitingPuzzle } from '../../../engines/puzzles/training.ts';
import { notesIn, withNotes } from '../../../engines/toque/hunt.ts';
import { candidatesOfMarks, marksOfCandidates } from '../../../engines/voltorb/deduction/candidates.ts';
import { on } from '../../core/commands.ts';
import type { Return, Screen, ScreenRules, State } from '../../core/state.ts';
import { goBack, goTo, here, profileOf, withDice } from '../../core/steps.ts';
import { tableOf } from '../../core/table.ts';
import { FRESH_BOARD } from '../voltorb/board.ts';
import { logTaskOf, type TaskScreen } from './screens.ts';

declare module '../../core/extensions.ts' {
  interface Screens {
    /** The coach's thread is making the puzzle. */
    puzzleDue: { readonly due: PuzzleDue; readonly from: Return };
  }
}

export function openPuzzle(previous: State, stream: Stream, from = here(previous)): State {
  const [{ profile, due }, state] = withDice(previous, (dice) =>
    dealPuzzle(profileOf(previous), stream, previous.today, dice),
  );
  const waiting = goTo({ ...state, profile }, { kind: 'puzzleDue', due, from });
  return { ...waiting, animation: { kind: 'dealing', frame: 0, next: [], before: previous } };
}

function showPuzzle(state: State, { due, from }: Screen<'puzzleDue'>, puzzle: Puzzle): State {
  const waiting = due.drill ? null : profileOf(state).training[due.game].waiting;
  const progress = { source: { ...stepOfPuzzle(due, puzzle), from }, solved: null, helped: waiting?.helped ?? false };
  if ('log' in puzzle) {
    const task = logTaskOf(puzzle.technique, puzzle);
    const noted = task.kind === 'note' ? { ...task, notepad: withNotes(task.notepad, waiting?.notes ?? []) } : task;
    return goTo(state, { kind: 'logTask', ...progress, log: puzzle.log, task: noted });
  }
  const marks = waiting?.marks?.map(marksOfCandidates) ?? puzzle.round.marks;
  const exercise = { ...puzzle, round: { ...puzzle.round, marks } };
  return goTo(state, { kind: 'boardTask', ...progress, ...FRESH_BOARD, exercise });
}

export const puzzleDueScreen: ScreenRules<Screen<'puzzleDue'>> = {
  controls: (state, { from }) => ({
    commands: [on('back', () => goBack(state, from))],
    otherKey: () => state,
    announce: () => [(later) => (later.screen.kind === 'puzzleDue' ? null : (tableOf(later).announce?.() ?? []))],
  }),
  question: (state, { due }) => ({ kind: 'puzzle', order: orderOf(profileOf(state), due) }),
  onAnswer(state, screen) {
    const { puzzle } = state.answer;
    const { due, from } = screen;
    if (puzzle) return { ...showPuzzle(state, screen, puzzle), enterHeld: state.enterHeld };
    return openPuzzle({ ...state, profile: withoutPuzzle(profileOf(state), due) }, due, from);
  },
};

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
