/** Retries: the positions of the player's worst mistakes, set again as tasks. */

import {
  afterRetry,
  exerciseAt,
  type History,
  type RetryStep,
  retriesIn,
  unanalysed,
  withAnalysis,
} from '../../../../engines/history/history.ts';
import { cluesOf } from '../../../../engines/toque-fama/digits.ts';
import { replayOf } from '../../../../engines/voltorb/coach/review.ts';
import type { Question } from '../../coach-protocol.ts';
import { type Binding, bind, type Controls } from '../../controls.ts';
import type { Return } from '../../screens.ts';
import type { State } from '../../state.ts';
import { goBack, goTo, here, profileOf, say, withProfile } from '../../steps.ts';

/** Shown while the coach looks for mistakes to retry, in game `number` or, with `null`, in all games. */
export interface AnalysingScreen {
  readonly kind: 'analysing';
  readonly number: number | null;
  readonly from: Return;
}

/** One mistake in a series of retries. */
export interface RetrySource extends RetryStep {
  readonly from: Return;
}

/** Opens the retry at `index` or, after the last, goes back. */
function openRetry(state: State, source: RetrySource): State {
  const { retries, index, from } = source;
  if (index === retries.length)
    return say(goBack(state, from), index === 0 ? 'plain' : 'good', index === 0 ? 'nothingToRetry' : 'retriesDone');
  const { number, step } = retries[index];
  const finished = profileOf(state).history.find((each) => each.number === number);
  const progress = { source, solved: null, helped: false };
  if (finished?.game === 'toque') {
    const [{ secret, guesses }] = finished.played.hunts;
    const log = cluesOf(secret, guesses.slice(0, step));
    const opened = goTo(state, { kind: 'logTask', ...progress, log, task: { kind: 'guess', secret, tried: null } });
    return say(opened, 'accent', 'findSharperGuess', guesses[step]);
  }
  const exercise = finished?.game === 'voltorb' && exerciseAt(finished, step);
  if (!exercise) return openRetry(state, { ...source, retries: retries.toSpliced(index, 1) });
  const opened = goTo(state, { kind: 'boardTask', ...progress, exercise, cursor: 0 });
  return say(opened, 'accent', 'findBetterMove', finished.played.flips.at(step) ?? 'cash-out');
}

export function gamesToRetry(state: State, number: number | null): History {
  return profileOf(state).history.filter((each) => number === null || each.number === number);
}

/** Retries the mistakes of game `number` or, with `null`, of all games. If none is known yet, waits for the coach. */
export function retry(state: State, number: number | null, from = here(state)): State {
  const games = gamesToRetry(state, number);
  const retries = retriesIn(games);
  return retries.length === 0 && unanalysed(games).length > 0
    ? goTo(state, { kind: 'analysing', number, from })
    : openRetry(state, { kind: 'retry', retries, index: 0, from });
}

export function analysingControls(state: State, { from }: AnalysingScreen): Controls {
  return {
    topic: 'analysing',
    bindings: [bind(['escape'], 'Esc', 'back', () => goBack(state, from))],
    otherwise: () => state,
  };
}

/** Only the first try counts. A miss is saved at once, so that leaving doesn't undo it. */
export function judgeRetry(state: State, { retries, index }: RetrySource, solved: boolean, helped: boolean): State {
  return helped
    ? state
    : withProfile(state, { history: afterRetry(profileOf(state).history, retries[index], !solved) });
}

export function nextRetry(state: State, source: RetrySource): State {
  return openRetry(state, { ...source, index: source.index + 1 });
}

/** The ways out of a retry. One that has been missed can be left unsolved. */
export function retryBindings(state: State, source: RetrySource, canSkip: boolean): Binding[] {
  return [
    ...(canSkip ? [bind(['n'], 'n', 'next', () => nextRetry(state, source))] : []),
    bind(['escape'], 'Esc', 'back', () => goBack(state, source.from)),
  ];
}

/** Asks the coach to analyse the latest game that has no analysis yet. */
export function analysisQuestion(history: History): Question | null {
  const finished = unanalysed(history).at(-1);
  if (!finished || finished.game === 'rpsls') return null;
  const { game, played, number, countsToward, streak } = finished;
  if (game === 'toque')
    return { kind: 'analysis', number, log: cluesOf(played.hunts[0].secret, played.hunts[0].guesses) };
  const goal = countsToward.kind === 'career' ? 'career' : 'win';
  return { kind: 'analysis', number, replay: replayOf({ round: played, streak }), goal };
}

export function keepAnalysis(state: State): State {
  const { screen, question, answer } = state;
  if (question?.kind !== 'analysis' || !answer.analysis) return state;
  const kept = withProfile(state, {
    history: withAnalysis(profileOf(state).history, question.number, answer.analysis),
  });
  return screen.kind === 'analysing' ? retry(kept, screen.number, screen.from) : kept;
}
