import { Box, Text } from 'ink';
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
import { Figure } from '../Figure.tsx';
import { type Chrome, Frame } from '../Frame.tsx';
import { useLook } from '../look.ts';
import { Paragraph } from '../Paragraph.tsx';
import { Rule } from '../Rule.tsx';
import { SkillAndLuck } from '../SkillAndLuck.tsx';
import { Board } from './Board.tsx';
import { BoardLayout, usePanelColumns } from './BoardLayout.tsx';
import { Legend } from './CoachPanel.tsx';
import { clueFacesOf, facesOfKnown, withOdds } from './faces.ts';

interface ReviewProps {
  readonly chrome: Chrome;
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
  const columns = usePanelColumns();
  const nameOf = (each: BestMove): string => (each === 'cash-out' ? t.review.cashOut : tileName(each));
  const turnedUp = move.move === 'cash-out' ? '' : ` → ${symbolOf(replay.end.known[move.move] ?? VOLTORB)}`;
  return (
    <>
      <Box flexDirection="column">
        <Figure label={t.review.played} value={nameOf(move.move) + turnedUp} columns={columns} />
        <Figure label={t.review.risk} value={t.percent(move.risk)} columns={columns} />
        <Figure label={t.review.best} value={`★ ${nameOf(move.best)}`} columns={columns} colour={theme.accent} />
        {move.givenAway > 0 && GOAL_RULES[goal].unit === 'coins' && (
          <Figure
            label={t.review.cost}
            value={t.review.inCoins((move.proven ? '' : '≈') + t.cost(move.givenAway))}
            columns={columns}
            colour={theme.bad}
          />
        )}
      </Box>
      {move.mistake ? (
        <Box flexDirection="column">
          <Text bold color={theme.bad}>
            {t.review.mistakes[move.mistake.kind]}
          </Text>
          {lesson && <Paragraph columns={columns}>{speak(t, lesson.saying)}</Paragraph>}
          {clearsEarly(move) && <Paragraph columns={columns}>{t.review.clearedEarly}</Paragraph>}
        </Box>
      ) : (
        <Legend />
      )}
    </>
  );
}

export function VoltorbReviewScreen({ chrome, replay, goal, step, review, movesReviewed }: ReviewProps): ReactElement {
  const { t, theme } = useLook();
  const columns = usePanelColumns();
  const position = positionBefore(replay, step);
  const { length } = movesOf(replay);
  const tile = replay.flips.at(step);
  const move = review?.moves.at(step);
  const verdict = step === length ? review?.verdict : undefined;
  const lesson = lessonOf(move, position);
  const { message, remark: aside } = roundReviewReport(review, step, goal) ?? reviewing(movesReviewed, length);
  return (
    <Frame
      chrome={{ ...chrome, message: chrome.message ?? message }}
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
        <Rule
          title={step === length ? t.review.verdict : t.review.move(step + 1, length)}
          columns={columns}
          colour={theme.accent}
        />
        {move && <MoveFigures move={move} replay={replay} goal={goal} lesson={lesson} />}
        {verdict && (
          <SkillAndLuck columns={columns} skill={t.review.skillOf(verdict, goal)} luck={t.review.luckOf(verdict)} />
        )}
        {verdict && !verdict.proven && verdict.mistakes === 0 && (
          <Paragraph columns={columns} colour={theme.muted}>
            {t.review.notProven}
          </Paragraph>
        )}
      </BoardLayout>
    </Frame>
  );
}
