import { attempt } from '../../../engines/course/board-task.ts';
import { checkNotes } from '../../../engines/course/toque-exercises.ts';
import { cycleNote, withNote } from '../../../engines/toque-fama/hunt.ts';
import type { RoundMove } from '../../../engines/voltorb/play.ts';
import { bind, type Controls } from '../controls.ts';
import type { BoardExerciseScreen, ToqueExerciseScreen } from '../screens.ts';
import type { State } from '../state.ts';
import { say } from '../steps.ts';
import { leaveLesson, solve, solvedControls } from './course.ts';
import { notepadBindings } from './notepad-keys.ts';
import { taskControls } from './task-keys.ts';
import { nextPage, page, pagesOfChoice, pagesOfNudge, withSlip } from './teaching.ts';

export function boardExerciseControls(state: State, screen: BoardExerciseScreen): Controls {
  const { exercise, sitting } = screen;
  const { task } = exercise;
  if (screen.solved) return solvedControls(state, sitting);
  const helped = { ...state, screen: { ...screen, helped: true } };
  const withOdds = { ...state, screen: { ...screen, helped: true, oddsShown: true } };

  const play = (move: RoundMove): State => {
    const tried = attempt(exercise, move);
    if (tried.ok) {
      const played = { ...screen, exercise: { ...exercise, round: tried.value.round } };
      // What was explained stays in view while the player acts on it.
      return tried.value.solved ? solve(state, played) : { ...state, screen: played, message: null };
    }
    return withSlip(state, withOdds, tried.error);
  };
  const hint = (): State =>
    task.kind === 'choose'
      ? nextPage(withOdds, 'hint', () => pagesOfChoice(task.best))
      : nextPage(helped, 'hint', () => pagesOfNudge({ kind: 'step', step: task.step }));
  const controls = taskControls(state, screen, { play, hint, helped: () => helped });
  return { ...controls, bindings: [...controls.bindings, leaveLesson(state, sitting)] };
}

export function toqueExerciseControls(state: State, screen: ToqueExerciseScreen): Controls {
  const { exercise, notepad, sitting, lesson } = screen;
  if (screen.solved) return solvedControls(state, sitting);
  const change = (next: Partial<ToqueExerciseScreen>): State => ({
    ...state,
    message: null,
    screen: { ...screen, ...next },
  });
  const check = (): State => {
    const checked = checkNotes(lesson, exercise, notepad);
    if (checked.ok) return solve(state, screen);
    if (checked.error.code === 'nothingNoted') return say(state, 'plain', 'nothingNoted');
    const { fact, against, unproven } = checked.error;
    return say(
      change({ helped: true, notepad: unproven.reduce((left, each) => withNote(left, each, 'unknown'), notepad) }),
      'bad',
      'noteNotProven',
      fact,
      against,
    );
  };
  return {
    topic: 'toque',
    pointAt: ({ row = screen.row }) => change({ row }),
    enterPlays: true,
    bindings: [
      ...notepadBindings(
        screen.row,
        (row) => change({ row }),
        (square) => change({ notepad: cycleNote(notepad, square) }),
      ),
      bind(['enter'], 'Enter', 'check', check),
      bind(['i', 'h'], 'i', 'hint', () => ({
        ...change({ helped: true }),
        message: page({}, 'lessonProof', exercise.proof.facts[0]),
      })),
      leaveLesson(state, sitting),
    ],
  };
}
