import type { Question } from '../../../common/coach-protocol.ts';
import { capitalised, spelt } from '../../../common/messages/formats.ts';
import { averagesOf, gameReviewReport, skillInGuessing } from '../../../common/wording/reviews.ts';
import { sideName } from '../../../common/wording/titles.ts';
import type { Finished } from '../../../engines/history/history.ts';
import { type Digits, entriesOf } from '../../../engines/toque/digits.ts';
import { type Game, otherSide, SIDES, type Side } from '../../../engines/toque/game.ts';
import { GUESSES_KEPT, isLogWhole } from '../../../engines/toque/hunt.ts';
import { allSecrets, narrow } from '../../../engines/toque/secrets.ts';
import { on, reading } from '../../core/commands.ts';
import { page } from '../../core/explanations.ts';
import type { Controls, Reply, Screen, State } from '../../core/state.ts';
import { goTo, here, profileOf, say, screenOf, textsOf } from '../../core/steps.ts';
import { asSentence, figuresText, joined, spoken } from '../../core/voice.ts';
import { type ReviewScreen, reviewControls } from '../after-game/reviews.ts';
import { readLog } from './notepad.ts';

declare module '../../core/extensions.ts' {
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

export function openGameReview(state: State, finished: Finished<'toque'>): State {
  const game = finished.played;
  const [side] = sidesToReview(game);
  if (side === undefined) return say(state, 'plain', 'nothingToReview');
  if (!game.hunts.every(isLogWhole)) return say(state, 'plain', 'tooLongToReview', GUESSES_KEPT);
  return goTo(state, {
    kind: 'toqueReview',
    finished,
    game,
    side,
    step: game.hunts[side].guesses.length,
    from: here(state),
  });
}

export function gameReviewQuestion(_: State, { game, side }: Screen<'toqueReview'>): Question {
  return { kind: 'gameReview', log: entriesOf(game.hunts[side].secret, game.hunts[side].guesses) };
}

function readStep(state: State): Reply | null {
  const t = textsOf(state);
  const { step } = screenOf(state, 'toqueReview');
  const { gameReview } = state.answer;
  if (!gameReview) return null;
  const { verdict, guesses } = gameReview;
  const report = gameReviewReport(gameReview, step);
  const judgement = spoken(state, report?.message.saying);
  const remark = spoken(state, report?.remark);
  const guess = guesses.at(step);
  if (!guess)
    return [
      judgement,
      `${t.review.skill}: ${skillInGuessing(t, gameReview)}`,
      `${t.review.luck}: ${t.review.guessLuck(verdict)}`,
      remark || t.spoken.hearTheMoves,
    ];
  const scored = spoken(state, ['scored', guess.entry.guess, guess.entry]);
  return [
    joined(asSentence(t.review.move(step + 1, guesses.length)), scored, judgement),
    joined(
      t.spoken.secretsNarrowed(guess.before, guess.after),
      `${t.review.guessesToFinish}:`,
      figuresText(t, averagesOf(t, guess, spelt)),
    ),
    guess.mistake && t.spoken.askWhy,
  ];
}

export function gameReviewControls(state: State, screen: Screen<'toqueReview'>): Controls {
  const t = textsOf(state);
  const { game, side } = screen;
  const { secret, guesses } = game.hunts[side];
  const other = otherSide(side);
  const { entry, mistake } = state.answer.gameReview?.guesses.at(screen.step) ?? {};
  const playOut = (better: Digits): State => {
    const log = entriesOf(secret, [...guesses.slice(0, screen.step), better]);
    return say(state, 'info', 'guessPlayedOut', log[screen.step], log.reduce(narrow, allSecrets(game.length)).length);
  };
  const why = entry && mistake && page({ answers: [mistake.clash.index] }, 'guessRuledOut', entry.guess, mistake.clash);
  const swap = (): State => goTo(state, { ...screen, side: other, step: game.hunts[other].guesses.length });
  return reviewControls(state, screen, {
    moves: guesses.length,
    mistakes: state.answer.gameReview?.guesses.map(({ mistake }) => mistake !== null) ?? [],
    title: t.review.title + (game.mode === 'friend' ? `: ${sideName(t, game, side, profileOf(state).name)}` : ''),
    readStep,
    commands: [
      why && on('whyMove', () => ({ ...state, message: why })),
      mistake && on('playOut', () => playOut(mistake.better)),
      sidesToReview(game).includes(other) && on('otherSide', swap, other === 0 ? { label: t.labels.ownReview } : {}),
      reading(state, 'log', () => [
        ...readLog(state, entriesOf(secret, guesses)),
        asSentence(capitalised(t.toque.secretIs(spelt(secret)))),
      ]),
    ],
  });
}
