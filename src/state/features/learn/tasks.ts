/** A task on a board or on a log of guesses, whether a lesson sets it or it is a mistake to try again. */

import { EMPTY_LINE } from '../../../../common/line-editing.ts';
import { attempt, type BoardExercise } from '../../../../engines/course/board-task.ts';
import type { LessonStep } from '../../../../engines/course/lessons.ts';
import { checkNotes, type LogTask } from '../../../../engines/course/toque-exercises.ts';
import { SHARP_GUESS } from '../../../../engines/history/analysis.ts';
import { type Clue, cluesOf, parseDigits } from '../../../../engines/toque-fama/digits.ts';
import { cycleNote, withNote } from '../../../../engines/toque-fama/hunt.ts';
import { positionOf } from '../../../../engines/voltorb/coach/position.ts';
import type { RoundMove } from '../../../../engines/voltorb/play.ts';
import type { Question } from '../../coach-protocol.ts';
import { bind, type Controls, shownIf } from '../../controls.ts';
import type { State } from '../../state.ts';
import { say } from '../../steps.ts';
import { boardBindings } from '../giravoltorb/board-keys.ts';
import { nextPage, pagesLeft, pagesOfChoice, pagesOfNudge, whyBinding, withSlip } from '../giravoltorb/explanations.ts';
import { judgeRetry, type RetrySource, retryBindings } from '../history/retries.ts';
import { notepadBindings } from '../toque-y-fama/keys.ts';
import { finishExercise, lessonBindings } from './course.ts';

interface TaskProgress {
  readonly source: LessonStep | RetrySource;
  readonly solved: boolean;
  /** There has been a hint or a wrong move. */
  readonly helped: boolean;
}

export interface BoardTaskScreen extends TaskProgress {
  readonly kind: 'boardTask';
  readonly exercise: BoardExercise;
  readonly cursor: number;
}

export interface LogTaskScreen extends TaskProgress {
  readonly kind: 'logTask';
  readonly log: readonly Clue[];
  readonly task: LogTask;
}

type TaskScreen = BoardTaskScreen | LogTaskScreen;

function solve(previous: State, screen: TaskScreen): State {
  const { source, helped } = screen;
  const state = { ...previous, screen: { ...screen, solved: true } };
  return source.kind === 'lesson' ? finishExercise(state, source, helped) : judgeRetry(state, source, true, helped);
}

/** After a wrong move or a hint. */
function miss(previous: State, screen: TaskScreen): State {
  const { source, helped } = screen;
  const state = { ...previous, screen: { ...screen, helped: true } };
  return source.kind === 'lesson' ? state : judgeRetry(state, source, false, helped);
}

function boardControls(state: State, screen: BoardTaskScreen): Controls {
  const { exercise, cursor } = screen;
  const { task, round } = exercise;
  const moveCursor = (to: number): State => ({ ...state, screen: { ...screen, cursor: to } });
  const play = (move: RoundMove): State => {
    const tried = attempt(exercise, move);
    if (!tried.ok) return withSlip(state, miss(state, screen), tried.error);
    const played = { ...screen, exercise: { ...exercise, round: tried.value.round } };
    if (tried.value.solved) return solve(state, played);
    // A hint stays in view while the player acts on it.
    const explanation = state.explanation?.subject === 'hint' ? state.explanation : null;
    return { ...state, screen: played, explanation, message: explanation?.pages[explanation.at] ?? null };
  };
  const hint = (): State =>
    nextPage(miss(state, screen), 'hint', () =>
      task.kind === 'choose' ? pagesOfChoice(task.best) : pagesOfNudge({ kind: 'step', step: task.step }),
    );
  return {
    topic: 'voltorb',
    pointAt: ({ tile = cursor }) => moveCursor(tile),
    enterPlays: true,
    bindings: [
      ...boardBindings(state, cursor, moveCursor, play),
      ...(task.kind === 'mark' ? [bind([], 'r/v', 'markLine')] : []),
      shownIf(
        task.kind === 'choose',
        bind(['c'], 'c', 'cashOut', () => play({ type: 'cashOut' })),
      ),
      bind(['i'], 'i', pagesLeft(state, 'hint') ? 'more' : 'hint', hint),
      whyBinding(
        state,
        cursor,
        () => positionOf(round),
        () => miss(state, screen),
      ),
    ],
  };
}

function noteControls(state: State, screen: LogTaskScreen, task: Extract<LogTask, { kind: 'note' }>): Controls {
  const { lesson, notepad, proof } = task;
  const change = (next: Partial<typeof task>): State => ({
    ...state,
    message: null,
    screen: { ...screen, task: { ...task, ...next } },
  });
  const check = (): State => {
    const checked = checkNotes(lesson, screen, notepad);
    if (checked.ok) return solve(state, screen);
    if (checked.error.kind === 'nothingNoted') return say(state, 'plain', 'nothingNoted');
    const { fact, against, unproven } = checked.error;
    const takenBack = unproven.reduce((left, each) => withNote(left, each, 'unknown'), notepad);
    return say(
      miss(state, { ...screen, task: { ...task, notepad: takenBack } }),
      'bad',
      'noteNotProven',
      fact,
      against,
    );
  };
  return {
    topic: 'toque',
    pointAt: ({ row = task.row }) => change({ row }),
    enterPlays: true,
    bindings: [
      ...notepadBindings(
        task.row,
        (row) => change({ row }),
        (square) => change({ notepad: cycleNote(notepad, square) }),
      ),
      bind(['enter'], 'Enter', 'check', check),
      bind(['i', 'h'], 'i', 'hint', () => say(miss(state, screen), 'info', 'lessonProof', proof.facts[0])),
    ],
  };
}

function logControls(state: State, screen: LogTaskScreen): Controls {
  const { task } = screen;
  if (task.kind === 'note') return noteControls(state, screen, task);
  const submit = (text: string): State => {
    const [guess, cleared] = [parseDigits(text, task.secret.length), { ...state, line: EMPTY_LINE }];
    return guess.ok
      ? { ...cleared, screen: { ...screen, task: { ...task, tried: guess.value } } }
      : say(cleared, 'bad', 'badDigits', guess.error);
  };
  return { topic: 'toque', prompt: { submit }, bindings: [bind([], 'Enter', 'guess')] };
}

export function taskControls(state: State, screen: TaskScreen): Controls {
  const { source, solved, helped } = screen;
  const waysOn =
    source.kind === 'lesson' ? lessonBindings(state, source, solved) : retryBindings(state, source, solved || helped);
  if (solved) return { topic: 'general', bindings: waysOn, otherwise: () => state };
  const controls = screen.kind === 'boardTask' ? boardControls(state, screen) : logControls(state, screen);
  return { ...controls, bindings: [...controls.bindings, ...waysOn] };
}

export function guessQuestion(_: State, { log, task }: LogTaskScreen): Question | null {
  if (task.kind !== 'guess' || task.tried === null) return null;
  return { kind: 'gameReview', log: [...log, ...cluesOf(task.secret, [task.tried])] };
}

export function judgeGuess(state: State, screen: LogTaskScreen): State {
  const review = state.answer.gameReview?.guesses.at(-1);
  if (screen.task.kind !== 'guess' || !review) return state;
  const judged = { ...screen, task: { ...screen.task, tried: null } };
  return review.skill >= SHARP_GUESS
    ? solve(state, judged)
    : say(miss(state, judged), 'bad', 'guessTellsLess', review.skill, review.master.guess);
}
