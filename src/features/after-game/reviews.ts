/** What the reviews of all games share: going through the moves, and then the verdict. */

import type { Finished } from '../../../engines/history/history.ts';
import { clamp } from '../../../engines/lists.ts';
import { HIDDEN, on, SPARE, shownIf, spareIf, stepOf } from '../../core/commands.ts';
import type { Controls, Reply, Return, Screen, State } from '../../core/state.ts';
import { goBack, textsOf } from '../../core/steps.ts';
import { told } from '../../core/voice.ts';
import { indexIn, wordsOf } from '../../core/words.ts';
import { share } from './sharing.ts';

export interface ReviewScreen {
  /** The move on show; one past the last is the verdict. */
  readonly step: number;
  /** The game under review. */
  readonly finished: Finished;
  readonly from: Return;
}

interface Review {
  readonly title: string;
  readonly moves: number;
  /** For each move, once the coach has answered. */
  readonly mistakes: readonly boolean[];
  /** `null` until the coach has answered. */
  readonly readStep: (state: State) => Reply | null;
  readonly commands: Controls['commands'];
}

export function reviewControls(
  state: State,
  screen: Screen<'voltorbReview' | 'toqueReview'>,
  review: Review,
): Controls {
  const { title, moves, mistakes, readStep } = review;
  const { step } = screen;
  const tell = (): Reply => [readStep];
  const show = (to: number): State => ({
    ...state,
    message: null,
    explanation: null,
    screen: { ...screen, step: clamp(to, 0, moves) },
  });
  // A review opens on the verdict, its last step, so going forward wraps round to the first move.
  const move = (steps: number): State => show((step + steps) % (moves + 1));
  const nextMistake = mistakes.indexOf(true, step === moves ? 0 : step + 1);
  return {
    topic: screen.kind,
    identity: title,
    commands: [
      mistakes.includes(true) && on('nextMistake', () => show(nextMistake < 0 ? moves : nextMistake), { tell }),
      on('step', (key) => move(stepOf(key)), { ...spareIf(mistakes[step] === true), byWheel: true }),
      on('nextMove', () => move(1), { tell }),
      on('previousMove', () => move(-1), { tell }),
      on('verdict', () => show(moves), shownIf(step < moves, { ...SPARE, tell })),
      ...review.commands,
      on('share', () => share(state, screen.finished), HIDDEN),
      on('firstMove', () => show(0), HIDDEN),
      on('back', () => goBack(state, screen.from)),
    ],
    pointAt: ({ row }) => (row === undefined ? state : show(row)),
    otherKey: () => state,
    announce: () => [`${title}.`, readStep],
    howToType: moves > 0 ? textsOf(state).spoken.typeAMove(moves) : undefined,
    hear(line) {
      const index = indexIn(wordsOf(line), moves);
      return index === null ? null : told(show(index), readStep);
    },
  };
}
