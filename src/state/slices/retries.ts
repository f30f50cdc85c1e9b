/** Trying again, with the answer hidden, the positions in which the most was given away. */

import { EMPTY_LINE } from '../../../common/line-editing.ts';
import { attempt } from '../../../engines/course/board-task.ts';
import { SHARP_GUESS } from '../../../engines/history/analysis.ts';
import { exerciseAt } from '../../../engines/history/exercise.ts';
import { afterRetry, type Retry, retriesIn, unanalysed, withAnalysis } from '../../../engines/history/history.ts';
import { cluesOf, parseCode } from '../../../engines/toque-fama/codes.ts';
import type { RoundMove } from '../../../engines/voltorb/play.ts';
import { bind, type Controls } from '../controls.ts';
import type { AnalysingScreen, BoardRetryScreen, GuessRetryScreen, Return } from '../screens.ts';
import type { State } from '../state.ts';
import { goBack, goTo, here, profileOf, say, withProfile } from '../steps.ts';
import { taskControls } from './task-keys.ts';
import { nextPage, pagesOfChoice, withSlip } from './teaching.ts';

type RetryScreen = BoardRetryScreen | GuessRetryScreen;

/** Opens the retry at `index` or, after the last, goes back. */
function openRetry(state: State, retries: readonly Retry[], index: number, from: Return): State {
  if (index === retries.length)
    return say(goBack(state, from), index === 0 ? 'plain' : 'good', index === 0 ? 'nothingToRetry' : 'retriesDone');
  const { number, step } = retries[index];
  const finished = profileOf(state).history.find((each) => each.number === number);
  const progress = { retries, index, from, solved: false, helped: false };
  if (finished?.game === 'toque') {
    const [{ secret, guesses }] = finished.played.hunts;
    const log = cluesOf(secret, guesses.slice(0, step));
    return say(
      goTo(state, { kind: 'guessRetry', ...progress, secret, log, tried: null }),
      'accent',
      'findSharperGuess',
      guesses[step],
    );
  }
  const exercise = finished?.game === 'voltorb' ? exerciseAt(finished, step) : null;
  const made = finished?.game === 'voltorb' ? finished.played.flips.at(step) : undefined;
  return exercise
    ? say(
        goTo(state, { kind: 'boardRetry', ...progress, exercise, cursor: 0 }),
        'accent',
        'findBetterMove',
        made ?? 'cash-out',
      )
    : openRetry(state, retries.toSpliced(index, 1), index, from);
}

export function retryWorst(state: State): State {
  return openRetry(state, retriesIn(profileOf(state).history), 0, here(state));
}

export function retryGame(state: State, number: number, from = here(state)): State {
  const game = profileOf(state).history.filter((each) => each.number === number);
  return unanalysed(game).length > 0
    ? goTo(state, { kind: 'analysing', number, from })
    : openRetry(state, retriesIn(game), 0, from);
}

/** A miss is kept at once, so that leaving doesn't undo it. */
function judge(state: State, screen: RetryScreen, verdict: 'solved' | 'missed'): State {
  const { history } = profileOf(state);
  const kept = screen.helped
    ? state
    : withProfile(state, { history: afterRetry(history, screen.retries[screen.index], verdict === 'missed') });
  if (verdict === 'missed') return { ...kept, screen: { ...screen, helped: true } };
  return say(
    { ...kept, screen: { ...screen, solved: true } },
    'good',
    screen.helped ? 'retryComesBack' : 'retryLearnt',
  );
}

/** Keeps an analysis, and judges a guess, as the coach's answer brings them. */
export function takeJudgement(state: State): State {
  const { screen, question, answer } = state;
  if (question?.kind === 'analysis' && answer.analysis) {
    const kept = withProfile(state, {
      history: withAnalysis(profileOf(state).history, question.number, answer.analysis),
    });
    return screen.kind === 'analysing' ? retryGame(kept, screen.number, screen.from) : kept;
  }
  const review = answer.gameReview?.guesses.at(-1);
  if (screen.kind !== 'guessRetry' || !review) return state;
  const judged = { ...screen, tried: null };
  return review.skill >= SHARP_GUESS
    ? judge(state, judged, 'solved')
    : say(judge(state, judged, 'missed'), 'bad', 'guessTellsLess', review.skill, review.master.guess);
}

export function analysingControls(state: State, { from }: AnalysingScreen): Controls {
  return {
    topic: 'general',
    bindings: [bind(['escape'], 'Esc', 'back', () => goBack(state, from))],
    otherwise: () => state,
  };
}

function boardRetryControls(state: State, screen: BoardRetryScreen): Controls {
  const { exercise } = screen;
  const helped = (): State => judge(state, screen, 'missed');
  const play = (move: RoundMove): State => {
    const tried = attempt(exercise, move);
    if (!tried.ok) return withSlip(state, helped(), tried.error);
    return tried.value.solved
      ? judge(state, screen, 'solved')
      : { ...state, screen: { ...screen, exercise: { ...exercise, round: tried.value.round } } };
  };
  const hint = (): State => nextPage(helped(), 'hint', () => pagesOfChoice(exercise.task.best));
  return taskControls(state, screen, { play, hint, helped });
}

function guessRetryControls(state: State, screen: GuessRetryScreen): Controls {
  const submit = (text: string): State => {
    const [code, cleared] = [parseCode(text), { ...state, line: EMPTY_LINE }];
    return code.ok
      ? { ...cleared, screen: { ...screen, tried: code.value } }
      : say(cleared, 'bad', 'badCode', code.error);
  };
  return { topic: 'toque', prompt: { submit }, bindings: [bind([], 'Enter', 'guess')] };
}

export function retryControls(state: State, screen: RetryScreen): Controls {
  const { retries, index, from } = screen;
  const next = bind(['n'], 'n', 'next', () => openRetry(state, retries, index + 1, from));
  const leave = bind(['escape'], 'Esc', 'back', () => goBack(state, from));
  if (screen.solved) return { topic: 'general', bindings: [next, leave], otherwise: () => state };
  const controls = screen.kind === 'boardRetry' ? boardRetryControls(state, screen) : guessRetryControls(state, screen);
  return { ...controls, bindings: [...controls.bindings, ...(screen.helped ? [next] : []), leave] };
}
