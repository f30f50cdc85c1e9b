import type { Message } from '../../../../common/messages/index.ts';
import type { Shareable } from '../../../../common/wording/cards.ts';
import { isWeakGuess } from '../../../../engines/history/analysis.ts';
import { clamp } from '../../../../engines/lists.ts';
import { otherDaily } from '../../../../engines/players/openings.ts';
import { cluesOf } from '../../../../engines/toque-fama/digits.ts';
import { type Game, otherSide, SIDES, type Side } from '../../../../engines/toque-fama/game.ts';
import { GUESSES_KEPT, isLogWhole } from '../../../../engines/toque-fama/hunt.ts';
import { type RoundResult, resultOf } from '../../../../engines/voltorb/career.ts';
import type { Goal } from '../../../../engines/voltorb/coach/goals.ts';
import type { Position } from '../../../../engines/voltorb/coach/position.ts';
import { reasonFor } from '../../../../engines/voltorb/coach/reason.ts';
import { type MoveReview, movesOf, positionBefore, replayOf } from '../../../../engines/voltorb/coach/review.ts';
import { endingOf } from '../../../../engines/voltorb/round.ts';
import type { Question } from '../../coach-protocol.ts';
import { type Binding, bind, type Controls, DIRECTIONS, shownIf, spare, stepOf } from '../../controls.ts';
import { play } from '../../opening.ts';
import type { Return } from '../../screens.ts';
import type { State } from '../../state.ts';
import { goBack, goTo, here, profileOf, say } from '../../steps.ts';
import { isSafer, nextPage, page, pagesLeft, pagesOnSafer, pagesOnWhy } from '../giravoltorb/explanations.ts';
import { goalBinding } from '../settings.ts';
import { retry } from './retries.ts';
import { share } from './sharing.ts';

export interface VoltorbReviewScreen {
  readonly kind: 'voltorbReview';
  readonly result: RoundResult;
  /** A round outside the career has no level or streak at stake, so it is judged by the goal `win`. */
  readonly inCareer: boolean;
  /** The flip on show; one past the last is the verdict. */
  readonly step: number;
  /** The game's number in the history. */
  readonly number: number;
  readonly from: Return;
}

export interface ToqueReviewScreen {
  readonly kind: 'toqueReview';
  readonly game: Game;
  /** Whose guesses: the player's, or the guest's. */
  readonly side: Side;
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
      step: movesOf(replayOf(result)).length,
      number,
      from,
    });
  }
  const [side] = sidesToReview(played);
  if (side === undefined) return say(state, 'plain', 'nothingToReview');
  if (!played.hunts.every(isLogWhole)) return say(state, 'plain', 'tooLongToReview', GUESSES_KEPT);
  return goTo(state, {
    kind: 'toqueReview',
    game: played,
    side,
    step: played.hunts[side].guesses.length,
    number,
    from,
  });
}

/** The human sides that made at least one guess. */
function sidesToReview({ mode, hunts }: Game): Side[] {
  return SIDES.filter((side) => (side === 0 || mode === 'friend') && hunts[side].attempts > 0);
}

function otherSideBindings(state: State, screen: ToqueReviewScreen): Binding[] {
  const side = otherSide(screen.side);
  const swap = (): State => goTo(state, { ...screen, side, step: screen.game.hunts[side].guesses.length });
  return sidesToReview(screen.game).includes(side)
    ? [bind(['tab'], 'Tab', side === 0 ? 'ownReview' : 'guestsReview', swap)]
    : [];
}

export function goalOfReview({ settings }: State, { inCareer }: VoltorbReviewScreen): Goal {
  return inCareer ? settings.goal : 'win';
}

/** Why the best move was better: that it was safer, or else the coach's reason for it. */
function pagesOnMistake(position: Position, review: MoveReview, goal: Goal): Message[] {
  const { move, best, odds, mistake } = review;
  if (move !== 'cash-out' && isSafer(odds, best, move)) return pagesOnSafer(position, odds, best, move);
  const tiles = [...new Set([move, mistake?.tile])].filter((tile) => typeof tile === 'number');
  return [
    page(best === 'cash-out' ? {} : { tile: best }, 'reason', reasonFor(review, odds, position, goal)),
    ...tiles.flatMap((tile) => pagesOnWhy(position, tile)),
  ];
}

function boardReviewBindings(state: State, screen: VoltorbReviewScreen): Binding[] {
  const { result, step, inCareer } = screen;
  const position = positionBefore(replayOf(result), step);
  const tile = result.round.flips.at(step);
  const review = state.answer.roundReview?.moves.at(step);
  const whyBinding = (makePages: () => Message[]): Binding =>
    bind(['w'], 'w', pagesLeft(state, 'why') ? 'more' : 'why', () => nextPage(state, 'why', makePages));
  const bindings: Binding[] = [];
  if (review?.mistake) bindings.push(whyBinding(() => pagesOnMistake(position, review, goalOfReview(state, screen))));
  else if (tile !== undefined) bindings.push(whyBinding(() => pagesOnWhy(position, tile)));
  return [...bindings, ...(inCareer ? [spare(goalBinding(state))] : [])];
}

/** The steps with a mistake or a weak guess, once the coach has answered. */
function mistakenSteps({ answer: { roundReview, gameReview } }: State): number[] {
  const mistaken =
    roundReview?.moves.map(({ mistake }) => mistake !== null) ?? gameReview?.guesses.map(isWeakGuess) ?? [];
  return mistaken.flatMap((isMistake, step) => (isMistake ? [step] : []));
}

export function reviewControls(state: State, screen: VoltorbReviewScreen | ToqueReviewScreen): Controls {
  const moves =
    screen.kind === 'voltorbReview'
      ? movesOf(replayOf(screen.result)).length
      : screen.game.hunts[screen.side].guesses.length;
  const show = (step: number): State => ({
    ...state,
    message: null,
    explanation: null,
    screen: { ...screen, step: clamp(step, 0, moves) },
  });
  // A review opens on the verdict, its last step, so going forward wraps round to the first move.
  const step = (key: string): State => show((screen.step + (key in DIRECTIONS ? stepOf(key) : 1)) % (moves + 1));
  const mistakes = mistakenSteps(state);
  const nextMistake = (): State =>
    show(screen.step === moves ? mistakes[0] : (mistakes.find((each) => each > screen.step) ?? moves));
  return {
    topic: screen.kind,
    scrolls: true,
    bindings: [
      ...(mistakes.length > 0 ? [bind(['n'], 'n', 'nextMistake', nextMistake)] : []),
      bind([...Object.keys(DIRECTIONS), 'r', ' ', 'enter'], '←→', 'step', step),
      shownIf(screen.step < moves, spare(bind(['end', 'v'], 'v', 'verdict', () => show(moves)))),
      ...(screen.kind === 'voltorbReview' ? boardReviewBindings(state, screen) : otherSideBindings(state, screen)),
      ...(screen.kind === 'toqueReview' && screen.side === 1
        ? []
        : [
            spare(
              bind(['t'], 't', 'retry', () => retry(state, screen.number)),
              screen.step < moves,
            ),
          ]),
      { keys: ['home'], run: () => show(0) },
      bind(['escape'], 'Esc', 'back', () => goBack(state, screen.from)),
    ],
    otherwise: () => state,
  };
}

/** The keys for a game that has just ended, and so is the last in the history. */
export function justFinishedBindings(state: State): Binding[] {
  const finished = profileOf(state).history.at(-1);
  if (!finished || finished.game === 'rpsls') return [];
  const { day } = finished.countsToward.kind === 'daily' ? finished.countsToward : {};
  const game = day && otherDaily(profileOf(state), finished.game, day);
  return [
    ...(day && game ? [bind(['n'], 'n', 'otherDaily', () => play(state, { kind: 'daily', game, day }))] : []),
    bind(['r'], 'r', 'review', () => openReview(state, finished)),
    spare(bind(['s'], 's', 'share', () => share(state, finished))),
  ];
}

export function reviewQuestion(state: State, screen: VoltorbReviewScreen | ToqueReviewScreen): Question {
  if (screen.kind === 'voltorbReview')
    return { kind: 'roundReview', replay: replayOf(screen.result), goal: goalOfReview(state, screen) };
  const { secret, guesses } = screen.game.hunts[screen.side];
  return { kind: 'gameReview', log: cluesOf(secret, guesses) };
}
