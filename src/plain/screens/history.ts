/** The finished games, and their reviews. */

import { capitalised } from '../../../common/messages/formats.ts';
import type { CommandName, Messages } from '../../../common/messages/index.ts';
import {
  clearsEarly,
  gameReviewReport,
  lessonOf,
  roundReviewReport,
  skillInGuessing,
} from '../../../common/wording/reviews.ts';
import { nameInHistory, sideName } from '../../../common/wording/titles.ts';
import { hasWon } from '../../../engines/games.ts';
import { type Finished, unanalysed } from '../../../engines/history/history.ts';
import { accuracyOf } from '../../../engines/history/progress.ts';
import { range } from '../../../engines/lists.ts';
import { cluesOf } from '../../../engines/toque-fama/digits.ts';
import { attemptsAtResult } from '../../../engines/toque-fama/game.ts';
import type { GuessReview } from '../../../engines/toque-fama/review.ts';
import { movesOf, positionBefore, replayOf } from '../../../engines/voltorb/coach/review.ts';
import { coinsOf, endingOf } from '../../../engines/voltorb/round.ts';
import { type AnalysingScreen, gamesToRetry } from '../../state/features/history/retries.ts';
import type { ToqueReviewScreen, VoltorbReviewScreen } from '../../state/features/history/reviews.ts';
import { profileOf } from '../../state/steps.ts';
import { asSentence, numbered, numberedCommand, PAGE_LENGTH, pageStart, pagingCommands } from '../lists.ts';
import type { Session } from '../session.ts';
import { type Command, command, joined, type Reply, type Voice } from '../voice.ts';
import { indexIn, wordsOf } from '../words.ts';
import { moreCommands, oddsCommand, pageText, readingCommands } from './board.ts';
import { readLog } from './log.ts';

/** The day is left out if it is that of the game `above`. */
function historyText({ t }: Session, finished: Finished, above?: Finished): string {
  const { game, played, day } = finished;
  const accuracy = accuracyOf(finished);
  const paid = game === 'voltorb' && finished.countsToward.kind === 'career' && endingOf(played) !== 'lost';
  return joined(
    `${game === 'rpsls' ? t.games.rpsls : nameInHistory(t, finished)}.`,
    game === 'toque' && played.mode !== 'solo'
      ? t.spoken.duelResult(hasWon(finished) === true, attemptsAtResult(played, 0), played.mode, played.guest)
      : `${t.history.result(finished)}.`,
    paid && t.spoken.coins(coinsOf(played)),
    game !== 'rpsls' && played.assisted && t.spoken.withHelp,
    accuracy !== null && `${t.history.columns.accuracy}: ${t.percent(accuracy)}.`,
    day !== above?.day && `${t.daily.date(day)}.`,
  );
}

export function historyVoice(session: Session): Voice {
  const { t } = session;
  const games = profileOf(session.state).history.toReversed();
  if (games.length === 0) return { announce: () => [`${t.history.title}. ${t.history.empty}`] };
  const readPage = (): Reply => {
    const first = pageStart(session.state.highlighted);
    const page = games.slice(first, first + PAGE_LENGTH);
    return [
      ...numbered(
        page.map((each, index) => historyText(session, each, page[index - 1])),
        first,
      ),
      t.spoken.afterHistory(first + page.length < games.length),
    ];
  };
  const onGame = (name: CommandName, key: string): Command =>
    numberedCommand(t, name, games.length, (index) =>
      session.highlight(index).hasKey(key) ? session.press(key).done() : [t.spoken.matchHasNoCard],
    );
  return {
    announce: () =>
      session.isDue(`history to ${games[0].number}`)
        ? [t.spoken.historyOf(games.length), ...readPage()]
        : [`${t.history.title}. ${t.spoken.heardBefore}`],
    choices: games.map((_, index) => ({ label: String(index + 1), choose: () => session.select(index).done() })),
    commands: [
      ...pagingCommands(session, session.state.highlighted, games.length, readPage),
      numberedCommand(t, 'reviewGame', games.length, (index) => session.select(index).done()),
      onGame('playAgain', 'p'),
      onGame('shareGame', 's'),
      session.pressing('retry', 't'),
    ],
  };
}

export function analysingVoice(session: Session, { number }: AnalysingScreen): Voice {
  return {
    announce: () => [session.say(['analysing', unanalysed(gamesToRetry(session.state, number)).length])],
    isPassing: true,
  };
}

/** Both reviews go through `moves` steps, and then the verdict. `readStep` waits for the coach. */
function reviewVoice(
  session: Session,
  moves: number,
  readStep: () => Reply,
): Required<Pick<Voice, 'otherwise' | 'commands' | 'help'>> {
  const { t } = session;
  const goTo = (step: number): Reply => {
    session.press('home');
    for (const _ of range(step)) session.press('right');
    return readStep();
  };
  return {
    help: moves > 0 ? t.spoken.typeAMove(moves) : '',
    otherwise: (line) => {
      const step = indexIn(wordsOf(line), moves);
      return step === null ? null : goTo(step);
    },
    commands: [
      session.pressing('nextMistake', 'n', readStep),
      session.pressing('nextMove', 'right', readStep),
      session.pressing('previousMove', 'left', readStep),
      session.pressing('verdict', 'v', readStep),
      session.pressing('retry', 't'),
    ],
  };
}

export function voltorbReviewVoice(session: Session, { result, step, inCareer }: VoltorbReviewScreen): Voice {
  const { t } = session;
  const replay = replayOf(result);
  const moves = movesOf(replay).length;
  const readStep = (): Reply => {
    const { roundReview } = session.state.answer;
    if (!roundReview) return [session.once(({ answer }) => answer.roundReview, readStep)];
    const at = session.on('voltorbReview').step;
    const goal = inCareer ? session.state.settings.goal : 'win';
    const report = roundReviewReport(roundReview, at, goal);
    const [judgement, move] = [session.say(report?.message.saying), roundReview.moves.at(at)];
    const { verdict } = roundReview;
    if (!move)
      return [
        judgement,
        `${t.review.skill}: ${t.review.skillOf(verdict, goal)}`,
        `${t.review.luck}: ${t.review.luckOf(verdict)}`,
        session.say(report?.remark) || (moves > 0 && t.spoken.hearTheMoves),
      ];
    const flipped =
      move.move === 'cash-out' ? null : { tile: move.move, value: result.round.board[move.move], risk: move.risk };
    return [
      joined(asSentence(t.review.move(at + 1, moves)), t.spoken.movePlayed(flipped), judgement),
      move.mistake &&
        joined(
          asSentence(t.review.mistakes[move.mistake.kind]),
          clearsEarly(move) ? t.review.clearedEarly : session.say(lessonOf(move, positionBefore(replay, at))?.saying),
          t.spoken.askWhy,
        ),
    ];
  };
  const shared = reviewVoice(session, moves, readStep);
  const sight = positionBefore(replay, step);
  const odds = session.state.answer.roundReview?.moves.at(step)?.odds;
  return {
    ...shared,
    announce: () => [`${t.review.title}.`, ...readStep()],
    commands: [
      ...shared.commands,
      command('whyMove', () => pageText(session.press('w')), 'w'),
      ...moreCommands(session),
      ...readingCommands(t, { sight }),
      ...(odds ? [oddsCommand(t, sight, (tell) => tell(odds))] : []),
      command('goal', () => [...session.press('g').news(), ...readStep()], 'g'),
    ],
  };
}

function guessFigures({ review, decimal, number }: Messages, { clue, cost, expected, master }: GuessReview): string {
  if (cost)
    return `${review.guessesToFinish} ${review.withYours(clue.guess)}: ${review.guesses(cost.own)}; ${review.withBest(cost.bestGuess)}: ${review.guesses(cost.least)}.`;
  const average = (secrets: number): string => (secrets < 100 ? decimal(secrets) : number(Math.round(secrets)));
  return `${review.leavesOnAverage} ${review.yourGuess(clue.guess)}: ${average(expected)}; ${review.mastersGuess(master.guess)}: ${average(master.expected)}.`;
}

export function toqueReviewVoice(session: Session, { game, side }: ToqueReviewScreen): Voice {
  const { t } = session;
  const hunt = game.hunts[side];
  const moves = hunt.guesses.length;
  const readStep = (): Reply => {
    const { gameReview } = session.state.answer;
    if (!gameReview) return [session.once(({ answer }) => answer.gameReview, readStep)];
    const at = session.on('toqueReview').step;
    const report = gameReviewReport(gameReview, at, hunt);
    const [judgement, remark] = [session.say(report?.message.saying), session.say(report?.remark)];
    const { verdict, guesses } = gameReview;
    const guess = guesses.at(at);
    if (!guess)
      return [
        judgement,
        `${t.review.skill}: ${skillInGuessing(t, verdict, hunt)}`,
        `${t.review.luck}: ${t.review.guessLuck(verdict)}`,
        remark || t.spoken.hearTheMoves,
      ];
    return [
      joined(
        asSentence(t.review.move(at + 1, moves)),
        session.say(['scored', guess.clue.guess, guess.clue]),
        remark,
        judgement,
      ),
      joined(t.spoken.secretsNarrowed(guess.before, guess.after), guessFigures(t, guess)),
    ];
  };
  const shared = reviewVoice(session, moves, readStep);
  const whose = game.mode === 'friend' ? `: ${sideName(t, game, side, profileOf(session.state).name)}` : '';
  return {
    ...shared,
    place: side,
    announce: () => [`${t.review.title}${whose}.`, ...readStep()],
    commands: [
      ...shared.commands,
      command('log', () => [
        ...readLog(session, cluesOf(hunt.secret, hunt.guesses)),
        asSentence(capitalised(t.toque.secretIs(hunt.secret))),
      ]),
      session.pressing('otherSide', 'tab'),
    ],
  };
}
