import { Box } from 'ink';
import type { ReactElement } from 'react';
import { type Saying, speak } from '../../common/messages/index.ts';
import type { BoardExercise } from '../../engines/course/board-task.ts';
import { STREAK_FLIPS, streakMatters } from '../../engines/voltorb/levels.ts';
import { coinsOf, numbersFlipped } from '../../engines/voltorb/round.ts';
import { sightOf } from '../../engines/voltorb/sight.ts';
import { Figure } from '../Figure.tsx';
import { Frame } from '../Frame.tsx';
import { useLook } from '../look.ts';
import { Paragraph } from '../Paragraph.tsx';
import { Rule } from '../Rule.tsx';
import { Board, hintFacesOf } from '../voltorb/Board.tsx';
import { BoardLayout, usePanelColumns } from '../voltorb/BoardLayout.tsx';
import { facesOfRound, withOdds } from '../voltorb/faces.ts';
import { Streak } from '../voltorb/standing.tsx';
import { TaskPanel, type TaskProps, taskTitle } from './TaskPanel.tsx';

interface BoardTaskProps extends TaskProps {
  readonly exercise: BoardExercise;
  readonly cursor: number;
}

/** What is at stake in a decision. */
function Stakes({ round, streak }: BoardExercise): ReactElement {
  const { t, theme } = useLook();
  const columns = usePanelColumns();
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

export function BoardTaskScreen(props: BoardTaskProps): ReactElement {
  const { chrome, source, exercise, cursor, solved, helped } = props;
  const { t, theme } = useLook();
  const columns = usePanelColumns();
  const { round, task } = exercise;
  const { lesson, number } = source.kind === 'lesson' ? source : {};
  const choice = task.kind === 'choose' ? task : undefined;
  const showsOdds = solved || helped || number === 0 || lesson === 'cashOut';
  const asked: Saying | undefined = lesson && ['lessonTask', lesson, task.kind === 'choose' ? 0 : task.tiles[0]];
  return (
    <Frame
      chrome={{ ...chrome, message: chrome.message ?? (asked ? { tone: 'accent', saying: asked } : null) }}
      title={taskTitle(t, source)}
      aside={chrome.message && !solved ? asked : undefined}
    >
      <BoardLayout
        board={
          <Board
            faces={withOdds(
              facesOfRound(round, null, null),
              showsOdds ? choice?.odds : undefined,
              solved ? choice?.best : undefined,
            )}
            // Dimming a dead line would answer the lesson on them.
            hints={hintFacesOf(sightOf(round), lesson !== 'deadLines')}
            cursor={solved ? null : { tile: cursor }}
            spot={chrome.message?.spot}
            memo={chrome.memo}
          />
        }
      >
        <TaskPanel {...props} columns={columns} />
        {choice && lesson !== 'bestGuess' && <Stakes {...exercise} />}
        {asked && !solved && !choice && (
          <Paragraph columns={columns} colour={theme.accent}>
            {speak(t, asked)}
          </Paragraph>
        )}
      </BoardLayout>
    </Frame>
  );
}
