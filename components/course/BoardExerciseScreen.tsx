import { Box } from 'ink';
import type { ReactElement } from 'react';
import { type Saying, speak } from '../../common/messages/index.ts';
import type { BoardExercise } from '../../engines/course/board-task.ts';
import type { Course, Sitting } from '../../engines/course/lessons.ts';
import { coinsOf, numbersFlipped } from '../../engines/voltorb/round.ts';
import { sightOf } from '../../engines/voltorb/sight.ts';
import { Figure } from '../Figure.tsx';
import { type Chrome, Frame } from '../Frame.tsx';
import { useLook } from '../look.ts';
import { Paragraph } from '../Paragraph.tsx';
import { Rule } from '../Rule.tsx';
import { Board, hintFacesOf } from '../voltorb/Board.tsx';
import { BoardLayout, usePanelColumns } from '../voltorb/BoardLayout.tsx';
import { facesOfRound, withOdds } from '../voltorb/faces.ts';
import { Streak } from '../voltorb/standing.tsx';
import { LessonPanel } from './LessonPanel.tsx';

interface BoardExerciseProps {
  readonly chrome: Chrome;
  readonly sitting: Sitting;
  readonly course: Course;
  readonly exercise: BoardExercise;
  readonly cursor: number;
  readonly oddsShown: boolean;
  readonly solved: boolean;
}

export function BoardExerciseScreen({
  chrome,
  sitting,
  course,
  exercise,
  cursor,
  oddsShown,
  solved,
}: BoardExerciseProps): ReactElement {
  const { t, theme } = useLook();
  const columns = usePanelColumns();
  const { round, task, streak } = exercise;
  const { lesson } = sitting;
  const odds = task.kind === 'choose' && (oddsShown || solved) ? task.odds : undefined;
  const faces = withOdds(
    facesOfRound(round, null, null),
    odds,
    task.kind === 'choose' && solved ? task.best : undefined,
  );
  const asked: Saying = ['lessonTask', lesson, task.kind === 'choose' ? 0 : task.tiles[0]];
  return (
    <Frame
      chrome={{ ...chrome, message: chrome.message ?? { tone: 'accent', saying: asked } }}
      title={`${t.course.title} · ${t.course.lessons[lesson].name}`}
      aside={chrome.message && !solved ? asked : undefined}
    >
      <BoardLayout
        board={
          <Board
            faces={faces}
            hints={hintFacesOf(sightOf(round), lesson !== 'deadLines')}
            cursor={solved ? null : { tile: cursor }}
            spot={chrome.message?.spot}
          />
        }
      >
        <LessonPanel sitting={sitting} course={course} columns={columns} />
        {(lesson === 'keepLevel' || lesson === 'cashOut') && (
          <Box flexDirection="column" flexShrink={0}>
            <Rule title={t.voltorb.level(round.level)} columns={columns} />
            <Figure label={t.voltorb.coins} value={coinsOf(round)} columns={columns} colour={theme.accent} />
            <Figure label={t.voltorb.flipped} value={numbersFlipped(round).length} columns={columns} />
            {lesson === 'cashOut' && <Streak streak={streak} columns={columns} />}
          </Box>
        )}
        {!solved && task.kind !== 'choose' && (
          <Paragraph columns={columns} colour={theme.accent}>
            {speak(t, asked)}
          </Paragraph>
        )}
      </BoardLayout>
    </Frame>
  );
}
