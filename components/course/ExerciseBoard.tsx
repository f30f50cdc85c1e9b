import { Box } from 'ink';
import type { ReactElement } from 'react';
import type { BoardExercise } from '../../engines/course/board-task.ts';
import { STREAK_FLIPS, streakMatters } from '../../engines/voltorb/levels.ts';
import { coinsOf, numbersFlipped } from '../../engines/voltorb/round.ts';
import { sightOf } from '../../engines/voltorb/sight.ts';
import { Figure } from '../Figure.tsx';
import type { Chrome } from '../Frame.tsx';
import { useLook } from '../look.ts';
import { Rule } from '../Rule.tsx';
import { Board, hintFacesOf } from '../voltorb/Board.tsx';
import { facesOfRound, withOdds } from '../voltorb/faces.ts';
import { Streak } from '../voltorb/standing.tsx';

interface ExerciseBoardProps {
  readonly exercise: BoardExercise;
  readonly cursor: number;
  readonly solved: boolean;
  readonly oddsShown: boolean;
  /** Off where telling a dead line is the very task. */
  readonly dimsDeadLines?: boolean;
  readonly chrome: Chrome;
}

export function ExerciseBoard({
  exercise: { round, task },
  cursor,
  solved,
  oddsShown,
  dimsDeadLines = true,
  chrome,
}: ExerciseBoardProps): ReactElement {
  const choice = task.kind === 'choose' ? task : undefined;
  const faces = withOdds(
    facesOfRound(round, null, null),
    oddsShown || solved ? choice?.odds : undefined,
    solved ? choice?.best : undefined,
  );
  return (
    <Board
      faces={faces}
      hints={hintFacesOf(sightOf(round), dimsDeadLines)}
      cursor={solved ? null : { tile: cursor }}
      spot={chrome.message?.spot}
      memo={chrome.memo}
    />
  );
}

/** What is at stake in a decision. */
export function ExerciseFigures({
  exercise: { round, streak },
  columns,
}: {
  readonly exercise: BoardExercise;
  readonly columns: number;
}): ReactElement {
  const { t, theme } = useLook();
  return (
    <Box flexDirection="column" flexShrink={0}>
      <Rule title={t.voltorb.level(round.level)} columns={columns} />
      <Figure label={t.voltorb.coins} value={coinsOf(round)} columns={columns} colour={theme.accent} />
      <Figure label={t.voltorb.flipped} value={numbersFlipped(round).length} columns={columns} />
      {(streak > 0 || (streakMatters(round.level) && numbersFlipped(round).length >= STREAK_FLIPS)) && (
        <Streak streak={streak} columns={columns} />
      )}
    </Box>
  );
}
