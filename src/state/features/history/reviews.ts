import type { Shareable } from '../../../../common/share-text.ts';
import { clamp } from '../../../../engines/lists.ts';
import { cluesOf } from '../../../../engines/toque-fama/digits.ts';
import type { Game } from '../../../../engines/toque-fama/game.ts';
import { GUESSES_KEPT, isLogWhole } from '../../../../engines/toque-fama/hunt.ts';
import { type RoundResult, resultOf } from '../../../../engines/voltorb/career.ts';
import { movesOf, positionBefore, replayOf } from '../../../../engines/voltorb/coach/review.ts';
import { endingOf } from '../../../../engines/voltorb/round.ts';
import type { Question } from '../../coach-protocol.ts';
import { type Binding, bind, type Controls, DIRECTIONS, stepOf } from '../../controls.ts';
import type { Return } from '../../screens.ts';
import type { State } from '../../state.ts';
import { goBack, goTo, here, profileOf, say } from '../../steps.ts';
import { nextPage, pagesLeft, pagesOnWhy } from '../giravoltorb/explanations.ts';
import { goalBinding } from '../settings.ts';
import { retry } from './retries.ts';
import { share } from './sharing.ts';

export interface VoltorbReviewScreen {
  readonly kind: 'voltorbReview';
  readonly result: RoundResult;
  /** Otherwise it is judged by the goal `win`, since there is no level or streak to play for. */
  readonly inCareer: boolean;
  /** The flip on show; one past the last is the verdict. */
  readonly step: number;
  /** In the history. */
  readonly number: number;
  readonly from: Return;
}

export interface ToqueReviewScreen {
  readonly kind: 'toqueReview';
  readonly game: Game;
  /** The guess on show; one past the last is the verdict. */
  readonly step: number;
  readonly number: number;
  readonly from: Return;
}

export function openReview(state: State, finished: Shareable): State {
  const { game, played, number, countsToward } = finished;
  const from = here(state);
  if (game === 'voltorb') {
    const result = resultOf(played, endingOf(played) ?? 'cashedOut', finished.streak);
    return goTo(state, {
      kind: 'voltorbReview',
      result,
      inCareer: countsToward.kind === 'career',
      step: 0,
      number,
      from,
    });
  }
  if (played.hunts[0].attempts === 0) return say(state, 'plain', 'nothingToReview');
  if (!isLogWhole(played.hunts[0])) return say(state, 'plain', 'tooLongToReview', GUESSES_KEPT);
  return goTo(state, { kind: 'toqueReview', game: played, step: 0, number, from });
}

/** "Why?" is about the tile that was played, and then about the one that should have been. */
function boardReviewBindings(state: State, { result, step, inCareer }: VoltorbReviewScreen): Binding[] {
  const position = positionBefore(replayOf(result), step);
  const tiles = [
    ...new Set([result.round.flips.at(step), state.answer.roundReview?.moves.at(step)?.mistake?.tile]),
  ].filter((tile) => typeof tile === 'number');
  const why = (): State => nextPage(state, 'why', () => tiles.flatMap((tile) => pagesOnWhy(position, tile)));
  return [
    ...(tiles.length > 0 ? [bind(['w'], 'w', pagesLeft(state, 'why') ? 'more' : 'why', why)] : []),
    ...(inCareer ? [goalBinding(state)] : []),
  ];
}

export function reviewControls(state: State, screen: VoltorbReviewScreen | ToqueReviewScreen): Controls {
  const moves =
    screen.kind === 'voltorbReview' ? movesOf(replayOf(screen.result)).length : screen.game.hunts[0].guesses.length;
  const show = (step: number): State => ({
    ...state,
    message: null,
    explanation: null,
    screen: { ...screen, step: clamp(step, 0, moves) },
  });
  const step = (key: string): State => show(screen.step + (key in DIRECTIONS ? stepOf(key) : 1));
  return {
    topic: screen.kind,
    scrolls: true,
    bindings: [
      bind([...Object.keys(DIRECTIONS), 'r', ' ', 'enter'], '←→', 'step', step),
      bind(['end', 'v'], 'v', 'verdict', () => show(moves)),
      ...(screen.kind === 'voltorbReview' ? boardReviewBindings(state, screen) : []),
      bind(['t'], 't', 'retry', () => retry(state, screen.number)),
      { keys: ['home'], run: () => show(0) },
      bind(['escape'], 'Esc', 'back', () => goBack(state, screen.from)),
    ],
    otherwise: () => state,
  };
}

/** For the screen on which a game has just ended, which makes it the history's last. */
export function justFinishedBindings(state: State): Binding[] {
  const finished = profileOf(state).history.at(-1);
  if (!finished || finished.game === 'rpsls') return [];
  return [
    bind(['r'], 'r', 'review', () => openReview(state, finished)),
    bind(['s'], 's', 'share', () => share(state, finished)),
  ];
}

export function reviewQuestion({ settings }: State, screen: VoltorbReviewScreen | ToqueReviewScreen): Question {
  if (screen.kind === 'voltorbReview')
    return { kind: 'roundReview', replay: replayOf(screen.result), goal: screen.inCareer ? settings.goal : 'win' };
  const [{ secret, guesses }] = screen.game.hunts;
  return { kind: 'gameReview', log: cluesOf(secret, guesses) };
}
