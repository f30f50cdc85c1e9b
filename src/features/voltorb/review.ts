import type { Question } from '../../../common/coach-protocol.ts';
import type { Message } from '../../../common/messages/index.ts';
import { reasonOfStar, roundReviewReport } from '../../../common/wording/reviews.ts';
import type { Played } from '../../../engines/games.ts';
import { type Finished, withAnalysis } from '../../../engines/history/history.ts';
import { cycle } from '../../../engines/lists.ts';
import { type RoundResult, resultOf } from '../../../engines/voltorb/career.ts';
import { GOALS, type Goal } from '../../../engines/voltorb/coach/goals.ts';
import type { Position } from '../../../engines/voltorb/coach/position.ts';
import { type Mistake, movesOf, playedOut, positionBefore, replayOf } from '../../../engines/voltorb/coach/review.ts';
import { nextHint } from '../../../engines/voltorb/deduction/hint.ts';
import { endingOf } from '../../../engines/voltorb/round.ts';
import { on, SPARE } from '../../core/commands.ts';
import { explaining, moreCommand, nextPage, page } from '../../core/explanations.ts';
import type { Controls, Reply, Screen, State } from '../../core/state.ts';
import { goTo, here, profileOf, say, screenOf, textsOf, withProfile } from '../../core/steps.ts';
import { asSentence, joined, spoken } from '../../core/voice.ts';
import { type ReviewScreen, reviewControls } from '../after-game/reviews.ts';
import { pagesOnWhy } from './explanations.ts';
import { oddsCommand, readingCommands } from './voice.ts';
import { pagesComparing } from './ways.ts';

declare module '../../core/extensions.ts' {
  interface Screens {
    voltorbReview: ReviewScreen & {
      readonly result: RoundResult;
      /** A round outside the career has no level or streak at stake, so it is judged by the goal `win`. */
      readonly inCareer: boolean;
      /** A review opens with the goal by which the history counts mistakes. */
      readonly goal: Goal;
    };
  }
}

type RoundReviewScreen = Screen<'voltorbReview'>;

export function openRoundReview(state: State, finished: Finished<'voltorb'>): State {
  const { played, streak, countsToward } = finished;
  const result = resultOf(played, endingOf(played) ?? 'cashedOut', streak);
  const step = movesOf(replayOf(result)).length;
  const inCareer = countsToward.kind === 'career';
  return goTo(state, {
    kind: 'voltorbReview',
    finished,
    result,
    inCareer,
    goal: usualGoal(finished),
    step,
    from: here(state),
  });
}

export function usualGoal({ countsToward }: Played): Goal {
  return countsToward.kind === 'career' ? 'career' : 'win';
}

export function roundReviewQuestion(_: State, { result, goal }: RoundReviewScreen): Question {
  return { kind: 'roundReview', replay: replayOf(result), goal };
}

/** A review searches for longer than the history's analysis, so its count of mistakes stands. */
export function keepVerdict(state: State, { finished, goal }: RoundReviewScreen): State {
  const { history } = profileOf(state);
  const mistakes = state.answer.roundReview?.verdict.mistakes;
  const analysis = history.find(({ number }) => number === finished.number)?.analysis;
  if (!analysis || mistakes === undefined || mistakes === analysis.mistakes || goal !== usualGoal(finished))
    return state;
  return withProfile(state, { history: withAnalysis(history, finished.number, { ...analysis, mistakes }) });
}

/** Two guesses side by side, or else why the better tile was safe and why the player's couldn't pay. */
function pagesOnMistake(position: Position, { kind, move, better }: Mistake): Message[] {
  if (kind === 'riskier' && move !== 'cash-out' && better !== 'cash-out')
    return pagesComparing(nextHint(position), move, better);
  const tile = kind === 'deadLine' ? move : better;
  return kind === 'missedCashOut' || tile === 'cash-out' ? [page({}, 'whenToCashOut')] : pagesOnWhy(position, tile);
}

function readStep(state: State): Reply | null {
  const t = textsOf(state);
  const screen = screenOf(state, 'voltorbReview');
  const { roundReview } = state.answer;
  if (!roundReview) return null;
  const { result, step, goal } = screen;
  const { moves, verdict } = roundReview;
  const report = roundReviewReport(roundReview, step, positionBefore(replayOf(result), step));
  const judgement = spoken(state, report?.message.saying);
  const move = moves.at(step);
  if (!move)
    return [
      judgement,
      `${t.review.skill}: ${t.review.skillOf(verdict, goal)}`,
      `${t.review.luck}: ${t.review.luckOf(verdict)}`,
      spoken(state, report?.remark) || (moves.length > 0 && t.spoken.hearTheMoves),
    ];
  const flipped =
    move.move === 'cash-out'
      ? null
      : { tile: move.move, value: result.round.board[move.move], risk: move.mistake ? 0 : move.risk };
  return [
    joined(asSentence(t.review.move(step + 1, moves.length)), t.spoken.movePlayed(flipped), judgement),
    spoken(state, report?.remark),
    spoken(state, reasonOfStar(move)),
    move.mistake && move.mistake.better !== 'cash-out' && t.spoken.askWhy,
  ];
}

export function roundReviewControls(state: State, screen: RoundReviewScreen): Controls {
  const { result, step, inCareer } = screen;
  const position = positionBefore(replayOf(result), step);
  const tile = result.round.flips.at(step);
  const moves = state.answer.roundReview?.moves;
  const review = moves?.at(step);
  const mistake = review?.mistake;
  const better = mistake?.better ?? (review?.isOutdone ? review.best : undefined);
  const playOut = (first: number): Message[] =>
    playedOut(result.round, position, first).map((each, index) =>
      page({ tile: each.tile, known: each.known }, 'playedOut', each, index === 0),
    );
  const pages = mistake
    ? () => pagesOnMistake(position, mistake)
    : tile !== undefined && (() => pagesOnWhy(position, tile));
  const nextGoal = (): State => {
    const goal = cycle(GOALS, screen.goal);
    return say({ ...state, screen: { ...screen, goal } }, 'plain', 'goalChosen', goal);
  };
  return reviewControls(state, screen, {
    moves: movesOf(replayOf(result)).length,
    mistakes: moves?.map(({ mistake }) => mistake !== null) ?? [],
    title: textsOf(state).review.title,
    readStep,
    commands: [
      pages && on('whyMove', () => nextPage(state, 'why', pages), explaining(state, 'why')),
      typeof better === 'number' && on('playOut', () => nextPage(state, 'playOut', () => playOut(better))),
      moreCommand(state),
      inCareer && on('goal', nextGoal, { ...SPARE, tell: (after) => [after.message, readStep] }),
      ...readingCommands(state, { sight: position }),
      review && oddsCommand(state, position, () => review.odds),
    ],
  });
}
