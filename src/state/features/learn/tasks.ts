/** A task on a board or on a log of guesses, whether a lesson sets it or it is a mistake to try again. */

import { EMPTY_LINE } from '../../../../common/line-editing.ts';
import type { Message, Saying } from '../../../../common/messages/index.ts';
import { attempt, type BoardExercise } from '../../../../engines/course/board-task.ts';
import type { LessonStep } from '../../../../engines/course/lessons.ts';
import { checkNotes, type LogTask } from '../../../../engines/course/toque-exercises.ts';
import { isWeakGuess } from '../../../../engines/history/analysis.ts';
import { type Clue, cluesOf, parseDigits } from '../../../../engines/toque-fama/digits.ts';
import { cycleNote, type Square, withNote } from '../../../../engines/toque-fama/hunt.ts';
import { tilesOfSafeLines, withMarkChange } from '../../../../engines/voltorb/chores.ts';
import { positionOf } from '../../../../engines/voltorb/coach/position.ts';
import type { RoundMove } from '../../../../engines/voltorb/play.ts';
import { sightOf } from '../../../../engines/voltorb/sight.ts';
import type { Question } from '../../coach-protocol.ts';
import { type Binding, bind, type Controls, shownIf, spare } from '../../controls.ts';
import type { State } from '../../state.ts';
import { say } from '../../steps.ts';
import { boardBindings, safeLinesBinding, undoBinding } from '../giravoltorb/board-keys.ts';
import { nextPage, pagesLeft, whyBinding } from '../giravoltorb/explanations.ts';
import { judgeRetry, nextRetry, type RetrySource, retryBindings } from '../history/retries.ts';
import { pagesOfReason } from '../toque-y-fama/hints.ts';
import { notepadBindings } from '../toque-y-fama/keys.ts';
import { afterExercise, finishExercise, lessonBindings, outcomeOfExercise } from './course.ts';
import { afterMove, hintPages, messageOfGrounds, messageOfReason } from './guidance.ts';

interface TaskProgress {
  readonly source: LessonStep | RetrySource;
  /** Why the answer is right, and what has been completed. Not in `state.message`, which a key would clear. */
  readonly solved: { readonly why: Message; readonly outcome: Saying } | null;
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

function solve(previous: State, screen: TaskScreen, why: Message): State {
  const { source, helped } = screen;
  const outcome: Saying =
    source.kind === 'lesson' ? outcomeOfExercise(source) : [helped ? 'retryComesBack' : 'retryLearnt'];
  const state = { ...previous, message: null, screen: { ...screen, solved: { why, outcome } } };
  return source.kind === 'lesson' ? finishExercise(state, source, helped) : judgeRetry(state, source, true, helped);
}

/** After a wrong move or a hint. */
function miss(previous: State, screen: TaskScreen): State {
  const { source, helped } = screen;
  const state = { ...previous, screen: { ...screen, helped: true } };
  return source.kind === 'lesson' ? state : judgeRetry(state, source, false, helped);
}

function playTask(state: State, screen: BoardTaskScreen, move: RoundMove): State {
  const { exercise } = screen;
  const tried = attempt(exercise, move);
  if (tried.ok) {
    const { grounds } = tried.value;
    const played = { ...screen, exercise: tried.value.exercise };
    const markChanges = withMarkChange(state.markChanges, exercise.round, played.exercise.round);
    return grounds
      ? solve(state, played, messageOfGrounds(grounds))
      : afterMove({ ...state, markChanges }, played, move);
  }
  const { error } = tried;
  if (error.kind === 'roundOver' || error.kind === 'alreadyFaceUp' || error.kind === 'nothingToMark')
    return say(state, 'plain', 'moveRefused', error);
  if (error.kind === 'besideThePoint') return say(state, 'plain', 'besideThePoint', error.line);
  // A highlighted line is drawn in colour, so don't highlight one when the message says that it is grey.
  const spot = 'line' in error && error.kind !== 'greyLine' ? { line: error.line } : undefined;
  return { ...miss(state, screen), message: { tone: 'bad', saying: ['slip', error], spot } };
}

/** Allowed only where it gives no answer away: on the guided board, or on a line that the player clicked. */
function flipSafeLines(start: State, screen: BoardTaskScreen, only?: number): State {
  const { task, round } = screen.exercise;
  if (task.kind === 'markDeadLine' && only !== undefined)
    return playTask(start, screen, { type: 'markLine', line: only });
  if (task.kind !== 'clearBoard' && !(task.kind === 'flipLine' && only !== undefined))
    return say(start, 'plain', 'chooseTilesYourself');
  const tiles = tilesOfSafeLines(sightOf(round), only);
  if (tiles.length === 0) return say(start, 'plain', 'noSafeLines');
  return tiles.reduce(
    (state, tile) =>
      state.screen.kind === 'boardTask' && !state.screen.solved
        ? playTask(state, state.screen, { type: 'flip', tile })
        : state,
    start,
  );
}

function boardControls(state: State, screen: BoardTaskScreen): Controls {
  const { exercise, cursor } = screen;
  const { task, round } = exercise;
  const moveCursor = (to: number): State => ({ ...state, screen: { ...screen, cursor: to } });
  const play = (move: RoundMove): State => playTask(state, screen, move);
  const hint = (): State => nextPage(miss(state, screen), 'hint', () => hintPages(exercise));
  const [move, flip, mark, ...unlisted] = boardBindings(state, cursor, moveCursor, play);
  const isMarking = task.kind === 'markVoltorb' || task.kind === 'markDeadLine' || task.kind === 'markTile';
  return {
    pointAt: ({ tile = cursor }) => moveCursor(tile),
    enterPlays: true,
    bindings: [
      move,
      spare(flip, isMarking),
      spare(mark, !isMarking),
      ...unlisted,
      shownIf(
        task.kind === 'clearBoard' && tilesOfSafeLines(sightOf(round)).length > 0,
        safeLinesBinding(cursor, (only) => flipSafeLines(state, screen, only)),
      ),
      undoBinding(state, round, (undone) => ({
        ...state,
        screen: { ...screen, exercise: { ...exercise, round: undone } },
      })),
      ...(task.kind === 'markDeadLine' ? [bind([], 'r/v', 'markLine')] : []),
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
  const { lesson, notepad, given, reason } = task;
  // The hint stays in view while the player acts on it. Its pencilled facts are dropped, as they hide the notes.
  const hinted = state.explanation?.pages[state.explanation.at];
  const change = (next: Partial<typeof task>): State => ({
    ...state,
    message: hinted ? { ...hinted, spot: { answers: hinted.spot?.answers } } : null,
    screen: { ...screen, task: { ...task, ...next } },
  });
  const note = (square: Square): State =>
    given.some(({ digit, place }) => digit === square.digit && place === square.place)
      ? say(state, 'plain', 'noteIsGiven')
      : change({ notepad: cycleNote(notepad, square) });
  const check = (): State => {
    const checked = checkNotes(lesson, { log: screen.log, given, reason }, notepad);
    if (checked.ok) return solve(state, screen, messageOfReason(checked.value));
    if (checked.error.kind === 'nothingNoted') return say(state, 'plain', 'nothingNoted', lesson === 'places');
    if (checked.error.kind === 'onePressShort') return say(state, 'plain', 'onePressShort', checked.error.fact);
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
  const hint = (): State => nextPage(miss(state, screen), 'hint', () => pagesOfReason(reason));
  return {
    pointAt: ({ row = task.row }) => change({ row }),
    enterPlays: true,
    bindings: [
      ...notepadBindings(task.row, (row) => change({ row }), note),
      bind(['enter'], 'Enter', 'check', check),
      bind(['i', 'h'], 'i', pagesLeft(state, 'hint') ? 'more' : 'hint', hint),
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
  return { prompt: { submit }, enterPlays: true, bindings: [bind([], 'Enter', 'guess')] };
}

/** Ignores a held Enter after it solves or leaves a task. It would skip the reason, or flip a tile in the next. */
function withEnterGuard(binding: Binding, wasSolved: boolean): Binding {
  const { run } = binding;
  if (!run) return binding;
  return {
    ...binding,
    run: (key) => {
      const next = run(key);
      const isSolved = 'solved' in next.screen && next.screen.solved !== null;
      return key === 'enter' && (wasSolved || isSolved) ? { ...next, enterHeld: true } : next;
    },
  };
}

function solvedControls(state: State, { source }: TaskScreen): Controls {
  const goOn = (): State => (source.kind === 'lesson' ? afterExercise(state, source) : nextRetry(state, source));
  return {
    enterPlays: true,
    bindings: [bind(['enter', 'n'], 'Enter', 'next', goOn)],
    otherwise: () => state,
  };
}

function unsolvedControls(state: State, screen: TaskScreen): Controls {
  return screen.kind === 'boardTask' ? boardControls(state, screen) : logControls(state, screen);
}

const TOPICS = {
  lesson: { boardTask: 'boardLesson', logTask: 'toqueLesson' },
  retry: { boardTask: 'boardRetry', logTask: 'guessRetry' },
} as const;

export function taskControls(state: State, screen: TaskScreen): Controls {
  const { source, helped } = screen;
  const solved = screen.solved !== null;
  const controls = solved ? solvedControls(state, screen) : unsolvedControls(state, screen);
  const waysOut =
    source.kind === 'lesson' ? lessonBindings(state, source, solved) : retryBindings(state, source, helped && !solved);
  return {
    ...controls,
    topic: TOPICS[source.kind][screen.kind],
    bindings: [...controls.bindings.map((binding) => withEnterGuard(binding, solved)), ...waysOut],
  };
}

export function guessQuestion(_: State, { log, task }: LogTaskScreen): Question | null {
  if (task.kind !== 'guess' || task.tried === null) return null;
  return { kind: 'gameReview', log: [...log, ...cluesOf(task.secret, [task.tried])] };
}

export function judgeGuess(state: State, screen: LogTaskScreen): State {
  const review = state.answer.gameReview?.guesses.at(-1);
  if (screen.task.kind !== 'guess' || !review) return state;
  const judged = { ...screen, task: { ...screen.task, tried: null } };
  const { cost, skill, master } = review;
  if (!isWeakGuess(review))
    return solve(state, judged, {
      tone: 'good',
      saying: cost ? ['guessCostLittle', cost] : ['guessTellsEnough', skill],
    });
  return cost
    ? say(miss(state, judged), 'bad', 'guessCostsMore', cost)
    : say(miss(state, judged), 'bad', 'guessTellsLess', skill, master.guess);
}
