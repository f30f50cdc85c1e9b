import { Box, Text } from 'ink';
import type { ReactElement } from 'react';
import type { Message } from '../../common/messages/index.ts';
import { symbolOf, tileName, VOLTORB } from '../../engines/voltorb/board.ts';
import {
  type FlipReview,
  positionBefore,
  type Replay,
  type RoundReview,
  type Verdict,
} from '../../engines/voltorb/coach/review.ts';
import { Figure } from '../Figure.tsx';
import { type Chrome, Frame } from '../Frame.tsx';
import { useLook } from '../look.ts';
import { Rule } from '../Rule.tsx';
import { SkillAndLuck } from '../SkillAndLuck.tsx';
import { Board, hintFacesOf } from './Board.tsx';
import { BoardLayout, usePanelColumns } from './BoardLayout.tsx';
import { Legend } from './CoachPanel.tsx';
import { facesOfKnown, withOdds } from './faces.ts';

interface ReviewProps {
  readonly chrome: Chrome;
  readonly replay: Replay;
  /** The flip on show; one past the last is the verdict. */
  readonly step: number;
  readonly review: RoundReview | undefined;
  readonly flipsReviewed: number;
}

function FlipFigures({ flip, played }: { readonly flip: FlipReview; readonly played: string }): ReactElement {
  const { t, theme } = useLook();
  const columns = usePanelColumns();
  const about = flip.proven ? '' : '≈';
  return (
    <>
      <Box flexDirection="column">
        <Figure label={t.review.played} value={played} columns={columns} />
        <Figure label={t.review.risk} value={t.percent(flip.risk)} columns={columns} />
      </Box>
      <Box flexDirection="column">
        <Figure label={t.review.best} value={`★ ${tileName(flip.best)}`} columns={columns} colour={theme.accent} />
        <Figure label={t.review.chance} value={about + t.percent(flip.chance)} columns={columns} />
        <Figure
          label={t.review.givenAway}
          value={about + t.review.points(flip.givenAway)}
          columns={columns}
          colour={flip.givenAway > 0 ? theme.bad : theme.good}
        />
      </Box>
      <Legend />
    </>
  );
}

function VerdictFigures({ verdict }: { readonly verdict: Verdict }): ReactElement {
  const { t, theme } = useLook();
  const columns = usePanelColumns();
  return (
    <>
      <SkillAndLuck columns={columns} skill={t.review.skillOf(verdict)} luck={t.review.luckOf(verdict)} />
      {!verdict.proven && <Text color={theme.muted}>{t.review.notProven}</Text>}
    </>
  );
}

export function VoltorbReviewScreen({ chrome, replay, step, review, flipsReviewed }: ReviewProps): ReactElement {
  const { t, theme } = useLook();
  const columns = usePanelColumns();
  const position = positionBefore(replay, step);
  const tile = replay.flips.at(step);
  const flip = review?.flips.at(step);
  const verdict = tile === undefined ? review?.verdict : undefined;

  let message: Message = { tone: 'plain', saying: ['reviewing', flipsReviewed, replay.flips.length] };
  if (flip) message = { tone: flip.givenAway > 0 ? 'bad' : 'good', saying: ['flipJudged', flip] };
  if (verdict) message = { tone: verdict.playedWell ? 'good' : 'accent', saying: ['roundJudged', verdict] };

  const faces = withOdds(facesOfKnown(position.known), flip?.odds, flip?.best);
  return (
    <Frame
      chrome={{ ...chrome, message: chrome.message ?? message }}
      title={`${t.games.voltorb} · ${t.review.title}`}
      aside={verdict?.cashOut ? ['cashOutJudged', verdict.cashOut.coins, verdict.cashOut.advice] : undefined}
    >
      <BoardLayout
        board={
          <Board
            faces={faces}
            hints={hintFacesOf(position, tile !== undefined)}
            cursor={tile === undefined ? null : { tile }}
          />
        }
      >
        <Rule
          title={tile === undefined ? t.review.verdict : t.review.move(step + 1, replay.flips.length)}
          columns={columns}
          colour={theme.accent}
        />
        {flip && tile !== undefined && (
          <FlipFigures flip={flip} played={`${tileName(tile)} → ${symbolOf(replay.end.known[tile] ?? VOLTORB)}`} />
        )}
        {verdict && <VerdictFigures verdict={verdict} />}
      </BoardLayout>
    </Frame>
  );
}
