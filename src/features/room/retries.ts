/** Retries: the positions of the player's worst mistakes, set again as tasks. */

import { afterRetry, type History, type RetryStep, retriesIn, unanalysed } from '../../../engines/history/history.ts';
import { on } from '../../core/commands.ts';
import { analysisQuestion, featureOf } from '../../core/games.ts';
import type { Return, Screen, ScreenRules, State } from '../../core/state.ts';
import { goBack, goTo, here, profileOf, say, textsOf, withProfile } from '../../core/steps.ts';
import { tableOf } from '../../core/table.ts';

declare module '../../core/state.ts' {
  interface Screens {
    /** Shown while the coach looks for mistakes to retry, in game `number` or, with `null`, in all games. */
    analysing: { readonly number: number | null; readonly from: Return };
  }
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
  const finished = profileOf(state).history.find((each) => each.number === retries[index].number);
  const task = finished && featureOf(state, finished.game).judging?.retry(state, finished, source);
  return task ?? openRetry(state, { ...source, retries: retries.toSpliced(index, 1) });
}

function gamesToRetry(state: State, number: number | null): History {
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

export const analysingScreen: ScreenRules<Screen<'analysing'>> = {
  controls: (state, { number, from }) => ({
    title: textsOf(state).history.retry,
    question: textsOf(state).say.analysing(unanalysed(gamesToRetry(state, number)).length),
    commands: [on('back', () => goBack(state, from))],
    otherKey: () => state,
    announce: () => [tableOf(state).question, (later) => (later.screen.kind === 'analysing' ? null : [])],
  }),
  question: (state, { number }) => analysisQuestion(state, gamesToRetry(state, number)),
  onAnswer: (state, { number, from }) => (state.answer.analysis ? retry(state, number, from) : state),
  isLarge: true,
};

/** Only the first try counts. A miss is saved at once, so that leaving doesn't undo it. */
export function judgeRetry(state: State, { retries, index }: RetrySource, solved: boolean, helped: boolean): State {
  return helped
    ? state
    : withProfile(state, { history: afterRetry(profileOf(state).history, retries[index], !solved) });
}

export function nextRetry(state: State, source: RetrySource): State {
  return openRetry(state, { ...source, index: source.index + 1 });
}
