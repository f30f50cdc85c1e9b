import type { ReactElement } from 'react';
import { speak } from '../../common/messages/index.ts';
import { bodyOf } from '../../common/stage.ts';
import { reasonOfStar, reviewing, roundReviewReport } from '../../common/wording/reviews.ts';
import { symbolOf, tileName, VOLTORB } from '../../engines/voltorb/board.ts';
import type { BestMove } from '../../engines/voltorb/coach/advice.ts';
import type { Goal } from '../../engines/voltorb/coach/goals.ts';
import {
  type MoveReview,
  movesOf,
  positionBefore,
  type Replay,
  type RoundReview,
  starredMove,
} from '../../engines/voltorb/coach/review.ts';
import { Column, Figure, Paragraph, Rule } from '../Column.tsx';
import { Frame, type ScreenProps } from '../Frame.tsx';
import { useLook } from '../look.ts';
import { SkillAndLuck } from '../SkillAndLuck.tsx';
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
  move: { move, best, mistake },
  replay,
}: {
  readonly move: MoveReview;
  readonly replay: Replay;
}): ReactElement {
  const { t, theme } = useLook();
  const nameOf = (each: BestMove): string => (each === 'cash-out' ? t.review.cashOut : tileName(each));
  const turnedUp = move === 'cash-out' ? '' : ` → ${symbolOf(replay.end.known[move] ?? VOLTORB)}`;
  return (
    <Column>
      <Figure label={t.review.played} value={nameOf(move) + turnedUp} />
      {move !== best && (
        <Figure
          label={t.review[mistake ? 'better' : 'best']}
          value={`★ ${nameOf(starredMove({ mistake, best }))}`}
          colour={theme.accent}
        />
      )}
      {mistake && <Paragraph text={`\n${t.review.mistakes[mistake.kind]}`} colour={theme.bad} bold />}
    </Column>
  );
}

export function VoltorbReviewScreen({ chrome, replay, goal, step, review, movesReviewed }: ReviewProps): ReactElement {
  const { t, theme, stage } = useLook();
  const position = positionBefore(replay, step);
  const { length } = movesOf(replay);
  const spot = chrome.message?.spot;
  const tile = replay.flips.at(step);
  const move = review?.moves.at(step);
  const verdict = step === length ? review?.verdict : undefined;
  const { message, remark } = roundReviewReport(review, step, position) ?? reviewing(movesReviewed, length);
  const reason = move && reasonOfStar(move);
  const aside = remark ?? (stage.small ? reason : undefined);
  // The odds would hide the marks of a count, and are out of date once the better move is played out.
  const known = spot?.known ?? position.known;
  const odds = spot?.known || spot?.pencilled ? undefined : move?.odds;
  const judgedBy = `${t.review.title} · ${t.coach.goalNames[goal]}`;
  const title = stage.small ? judgedBy : `${t.games.voltorb} · ${judgedBy}`;
  const heading = (
    <Rule title={step === length ? t.review.verdict : t.review.move(step + 1, length)} colour={theme.accent} />
  );
  const judged = verdict && <SkillAndLuck skill={t.review.skillOf(verdict, goal)} luck={t.review.luckOf(verdict)} />;
  // A small stage has room for the verdict or for the board.
  if (judged && stage.small)
    return (
      <Frame chrome={chrome} status={message} title={title} aside={aside}>
        <Column width={bodyOf(stage).columns} rowGap={1}>
          {heading}
          {judged}
        </Column>
      </Frame>
    );
  return (
    <Frame chrome={chrome} status={message} title={title} aside={aside}>
      <BoardLayout
        summary={heading}
        ways={spot?.ways}
        overWays={heading}
        board={
          <Board
            faces={withOdds(facesOfKnown(known), odds, move && starredMove(move))}
            clues={clueFacesOf({ ...position, known }, step < length)}
            cursor={tile === undefined || spot?.known ? null : { tile }}
            spot={spot}
          />
        }
      >
        {heading}
        {move && <MoveFigures move={move} replay={replay} />}
        {odds && (reason ? <Paragraph text={speak(t, reason)} colour={theme.info} /> : <Legend />)}
        {judged}
      </BoardLayout>
    </Frame>
  );
}
