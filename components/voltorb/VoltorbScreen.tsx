import { Box } from 'ink';
import type { ReactElement } from 'react';
import { type Animation, revealProgress } from '../../common/animation.ts';
import type { Saying } from '../../common/messages/index.ts';
import type { Career, RoundResult } from '../../engines/voltorb/career.ts';
import { STREAK_FLIPS } from '../../engines/voltorb/levels.ts';
import { coinsOf, numbersFlipped, type Round } from '../../engines/voltorb/round.ts';
import { sightOf } from '../../engines/voltorb/sight.ts';
import type { Tip } from '../../engines/voltorb/tips.ts';
import { Figure } from '../Figure.tsx';
import { type Chrome, Frame } from '../Frame.tsx';
import { useLook } from '../look.ts';
import { Paragraph } from '../Paragraph.tsx';
import { Rule } from '../Rule.tsx';
import { Board, hintFacesOf } from './Board.tsx';
import { BoardLayout, usePanelColumns } from './BoardLayout.tsx';
import { type Coaching, CoachPanel, coachedFaces, coachRemark } from './CoachPanel.tsx';
import { facesOfRound } from './faces.ts';
import { Banner, Streak } from './standing.tsx';

interface VoltorbProps {
  readonly chrome: Chrome;
  readonly career: Career;
  readonly round: Round;
  /** Set once the round is over. */
  readonly result: RoundResult | null;
  readonly cursor: number;
  readonly tip: Tip | null;
  readonly coaching: Coaching | null;
  readonly animation: Animation | null;
}

function RoundFigures({ career, round, result }: Pick<VoltorbProps, 'career' | 'round' | 'result'>): ReactElement {
  const { t, theme } = useLook();
  const columns = usePanelColumns();
  const flipped = numbersFlipped(round).length;

  return (
    <Box flexDirection="column" flexShrink={0}>
      <Rule
        title={t.voltorb.level(round.level)}
        end={round.assisted ? ` ${t.voltorb.assisted}` : ''}
        columns={columns}
        colour={theme.accent}
      />
      <Figure
        label={t.voltorb.coins}
        value={result ? result.banked : coinsOf(round)}
        columns={columns}
        colour={theme.accent}
      />
      <Figure label={t.voltorb.actions} value={round.actions} columns={columns} />
      <Figure
        label={t.voltorb.flipped}
        value={flipped}
        columns={columns}
        colour={flipped >= STREAK_FLIPS ? theme.good : undefined}
      />
      <Streak streak={career.streak} columns={columns} />
    </Box>
  );
}

function TotalFigures({ career, uncounted }: { readonly career: Career; readonly uncounted: number }): ReactElement {
  const { t } = useLook();
  const columns = usePanelColumns();
  const { coins, record, played, won, highestLevel } = career.totals;
  return (
    <Box flexDirection="column" flexShrink={0}>
      <Figure label={t.voltorb.total} value={coins - uncounted} columns={columns} />
      <Figure label={t.voltorb.record} value={record} columns={columns} />
      <Figure label={t.voltorb.played} value={played} columns={columns} />
      <Figure label={t.voltorb.won} value={won} columns={columns} />
      <Figure label={t.voltorb.highestLevel} value={highestLevel} columns={columns} />
    </Box>
  );
}

export function VoltorbScreen({
  chrome,
  career,
  round,
  result,
  cursor,
  tip,
  coaching,
  animation,
}: VoltorbProps): ReactElement {
  const { t, theme } = useLook();
  const columns = usePanelColumns();
  const sight = sightOf(round);
  const faces = coachedFaces(facesOfRound(round, result, animation), coaching);
  let aside: Saying | null | undefined = tip ? ['tip', tip.name, tip.line] : undefined;
  if (coaching) aside = coachRemark(coaching) ?? null;
  if (result) aside = ['nextLevel', result.next, numbersFlipped(round).length];
  const uncounted = result ? Math.round(result.banked * (1 - revealProgress(animation))) : 0;
  return (
    <Frame chrome={chrome} title={t.games.voltorb} aside={aside}>
      <BoardLayout
        board={<Board faces={faces} hints={hintFacesOf(sight, !result)} cursor={result ? null : { tile: cursor }} />}
      >
        <RoundFigures career={career} round={round} result={result} />
        {!coaching && <TotalFigures career={career} uncounted={uncounted} />}
        {result && <Banner {...result} />}
        {coaching && <CoachPanel {...coaching} cursor={cursor} />}
        {!result && !coaching && (
          <Paragraph columns={columns} colour={theme.muted}>
            {t.voltorb.streakGoal}
          </Paragraph>
        )}
      </BoardLayout>
    </Frame>
  );
}
