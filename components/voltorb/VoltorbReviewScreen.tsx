import { Text } from 'ink';
import type { ReactElement } from 'react';
import { type Message, speak } from '../../common/messages/index.ts';
import { clearsEarly, lessonOf, reviewing, roundReviewReport } from '../../common/wording/reviews.ts';
import { symbolOf, tileName, VOLTORB } from '../../engines/voltorb/board.ts';
import type { BestMove } from '../../engines/voltorb/coach/advice.ts';
import { GOAL_RULES, type Goal } from '../../engines/voltorb/coach/goals.ts';
import {
  type MoveReview,
  movesOf,
  positionBefore,
  type Replay,
  type RoundReview,
} from '../../engines/voltorb/coach/review.ts';
import { Column, Figure, Paragraph, Rule, SkillAndLuck } from '../Column.tsx';
import { Frame, type ScreenProps } from '../Frame.tsx';
import { useLook } from '../look.ts';
import { Board } from './Board.tsx';
import { BoardLayout } from './BoardLayout.tsx';
import { Legend } from './CoachPanel.tsx';
import { clueFacesOf, facesOfKnown, withOdds } from './faces.ts';

interface ReviewProps extends ScreenProps {
  readonly replay: Replay;
  readonly goal: Goal;
  /** The move on show; one past the last is the verdict. */
  readonly step: number;
  readonly review: RoundReview | undefined;
  readonly movesReviewed: number;
}

function MoveFigures({
  move,
  replay,
  goal,
  lesson,
}: Pick<ReviewProps, 'replay' | 'goal'> & {
  readonly move: MoveReview;
  readonly lesson: Message | null;
}): ReactElement {
  const { t, theme } = useLook();
  const nameOf = (each: BestMove): string => (each === 'cash-out' ? t.review.cashOut : tileName(each));
  const turnedUp = move.move === 'cash-out' ? '' : ` → ${symbolOf(replay.end.known[move.move] ?? VOLTORB)}`;
  return (
    <>
      <Column>
        <Figure label={t.review.played} value={nameOf(move.move) + turnedUp} />
        <Figure label={t.review.risk} value={t.percent(move.risk)} />
        <Figure label={t.review.best} value={`★ ${nameOf(move.best)}`} colour={theme.accent} />
        {move.givenAway > 0 && GOAL_RULES[goal].unit === 'coins' && (
          <Figure
            label={t.review.cost}
            value={t.review.inCoins((move.proven ? '' : '≈') + t.cost(move.givenAway))}
            colour={theme.bad}
          />
        )}
      </Column>
      {move.mistake ? (
        <Column>
          <Text bold color={theme.bad}>
            {t.review.mistakes[move.mistake.kind]}
          </Text>
          {lesson && <Paragraph text={speak(t, lesson.saying)} />}
          {clearsEarly(move) && <Paragraph text={t.review.clearedEarly} />}
        </Column>
      ) : (
        <Legend />
      )}
    </>
  );
}

export function VoltorbReviewScreen({ chrome, replay, goal, step, review, movesReviewed }: ReviewProps): ReactElement {
  const { t, theme } = useLook();
  const position = positionBefore(replay, step);
  const { length } = movesOf(replay);
  const tile = replay.flips.at(step);
  const move = review?.moves.at(step);
  const verdict = step === length ? review?.verdict : undefined;
  const lesson = lessonOf(move, position);
  const { message, remark: aside } = roundReviewReport(review, step, goal) ?? reviewing(movesReviewed, length);
  return (
    <Frame
      chrome={chrome}
      status={message}
      title={`${t.games.voltorb} · ${t.review.title} · ${t.coach.goalNames[goal]}`}
      aside={aside}
    >
      <BoardLayout
        board={
          <Board
            faces={withOdds(facesOfKnown(position.known), move?.odds, move?.best)}
            clues={clueFacesOf(position, step < length)}
            cursor={tile === undefined ? null : { tile }}
            spot={chrome.message?.spot ?? lesson?.spot}
          />
        }
      >
        <Rule title={step === length ? t.review.verdict : t.review.move(step + 1, length)} colour={theme.accent} />
        {move && <MoveFigures move={move} replay={replay} goal={goal} lesson={lesson} />}
        {verdict && <SkillAndLuck skill={t.review.skillOf(verdict, goal)} luck={t.review.luckOf(verdict)} />}
        {verdict && !verdict.proven && verdict.mistakes === 0 && (
          <Paragraph text={t.review.notProven} colour={theme.muted} />
        )}
      </BoardLayout>
    </Frame>
  );
}
