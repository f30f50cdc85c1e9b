import { capitalised, spelt } from '../../../common/messages/formats.ts';
import type { Messages } from '../../../common/messages/index.ts';
import { gameReviewReport, skillInGuessing } from '../../../common/wording/reviews.ts';
import { sideName } from '../../../common/wording/titles.ts';
import { isWeakGuess } from '../../../engines/history/analysis.ts';
import type { Finished } from '../../../engines/history/history.ts';
import { entriesOf } from '../../../engines/toque-fama/digits.ts';
import { type Game, otherSide, SIDES, type Side } from '../../../engines/toque-fama/game.ts';
import { GUESSES_KEPT, isLogWhole } from '../../../engines/toque-fama/hunt.ts';
import type { GuessReview } from '../../../engines/toque-fama/review.ts';
import type { Question } from '../../core/coach-protocol.ts';
import { on, reading } from '../../core/commands.ts';
import type { Controls, Reply, Screen, State } from '../../core/state.ts';
import { goTo, here, profileOf, say, screenOf, textsOf } from '../../core/steps.ts';
import { asSentence, joined, spoken } from '../../core/voice.ts';
import { type ReviewScreen, reviewControls } from '../room/reviews.ts';
import { readLog } from './notepad.ts';

declare module '../../core/state.ts' {
  interface Screens {
    toqueReview: ReviewScreen & {
      readonly game: Game;
      /** Whose guesses: the player's, or the guest's. */
      readonly side: Side;
    };
  }
}

/** The human sides that made at least one guess. */
function sidesToReview({ mode, hunts }: Game): Side[] {
  return SIDES.filter((side) => (side === 0 || mode === 'friend') && hunts[side].attempts > 0);
}

export function openGameReview(state: State, { played: game, number }: Finished<'toque'>): State {
  const [side] = sidesToReview(game);
  if (side === undefined) return say(state, 'plain', 'nothingToReview');
  if (!game.hunts.every(isLogWhole)) return say(state, 'plain', 'tooLongToReview', GUESSES_KEPT);
  return goTo(state, {
    kind: 'toqueReview',
    game,
    side,
    step: game.hunts[side].guesses.length,
    number,
    from: here(state),
  });
}

export function gameReviewQuestion(_: State, { game, side }: Screen<'toqueReview'>): Question {
  return { kind: 'gameReview', log: entriesOf(game.hunts[side].secret, game.hunts[side].guesses) };
}

function guessFigures({ review, decimal, number }: Messages, { entry, cost, expected, master }: GuessReview): string {
  if (cost)
    return `${review.guessesToFinish} ${review.withYours(spelt(entry.guess))}: ${review.guesses(cost.own)}; ${review.withBest(spelt(cost.bestGuess))}: ${review.guesses(cost.least)}.`;
  const average = (secrets: number): string => (secrets < 100 ? decimal(secrets) : number(Math.round(secrets)));
  return `${review.leavesOnAverage} ${review.yourGuess(spelt(entry.guess))}: ${average(expected)}; ${review.mastersGuess(spelt(master.guess))}: ${average(master.expected)}.`;
}

function readStep(state: State): Reply | null {
  const [t, { game, side, step }, { gameReview }] = [textsOf(state), screenOf(state, 'toqueReview'), state.answer];
  if (!gameReview) return null;
  const [hunt, { verdict, guesses }] = [game.hunts[side], gameReview];
  const report = gameReviewReport(gameReview, step, hunt);
  const [judgement, remark, guess] = [
    spoken(state, report?.message.saying),
    spoken(state, report?.remark),
    guesses.at(step),
  ];
  if (!guess)
    return [
      judgement,
      `${t.review.skill}: ${skillInGuessing(t, verdict, hunt)}`,
      `${t.review.luck}: ${t.review.guessLuck(verdict)}`,
      remark || t.spoken.hearTheMoves,
    ];
  const scored = spoken(state, ['scored', guess.entry.guess, guess.entry]);
  return [
    joined(asSentence(t.review.move(step + 1, guesses.length)), scored, remark, judgement),
    joined(t.spoken.secretsNarrowed(guess.before, guess.after), guessFigures(t, guess)),
  ];
}

export function gameReviewControls(state: State, screen: Screen<'toqueReview'>): Controls {
  const [t, { game, side }] = [textsOf(state), screen];
  const [{ secret, guesses }, other] = [game.hunts[side], otherSide(side)];
  const swap = (): State => goTo(state, { ...screen, side: other, step: game.hunts[other].guesses.length });
  return reviewControls(state, screen, {
    moves: guesses.length,
    mistakes: state.answer.gameReview?.guesses.map(isWeakGuess) ?? [],
    title: t.review.title + (game.mode === 'friend' ? `: ${sideName(t, game, side, profileOf(state).name)}` : ''),
    isOwn: side === 0,
    readStep,
    commands: [
      sidesToReview(game).includes(other) && on('otherSide', swap, other === 0 ? { label: t.labels.ownReview } : {}),
      reading(state, 'log', () => [
        ...readLog(state, entriesOf(secret, guesses)),
        asSentence(capitalised(t.toque.secretIs(spelt(secret)))),
      ]),
    ],
  });
}
