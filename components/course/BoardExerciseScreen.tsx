import type { ReactElement } from 'react';
import { type Saying, speak } from '../../common/messages/index.ts';
import type { BoardExercise } from '../../engines/course/board-task.ts';
import type { Course, Sitting } from '../../engines/course/lessons.ts';
import { type Chrome, Frame } from '../Frame.tsx';
import { useLook } from '../look.ts';
import { Paragraph } from '../Paragraph.tsx';
import { BoardLayout, usePanelColumns } from '../voltorb/BoardLayout.tsx';
import { ExerciseBoard, ExerciseFigures } from './ExerciseBoard.tsx';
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
  const { task } = exercise;
  const { lesson } = sitting;

  const asked: Saying = ['lessonTask', lesson, task.kind === 'choose' ? 0 : task.tiles[0]];
  return (
    <Frame
      chrome={{ ...chrome, message: chrome.message ?? { tone: 'accent', saying: asked } }}
      title={`${t.course.title} · ${t.course.lessons[lesson].name}`}
      aside={chrome.message && !solved ? asked : undefined}
    >
      <BoardLayout
        board={
          <ExerciseBoard
            exercise={exercise}
            cursor={cursor}
            solved={solved}
            oddsShown={oddsShown}
            dimsDeadLines={lesson !== 'deadLines'}
            chrome={chrome}
          />
        }
      >
        <LessonPanel sitting={sitting} course={course} columns={columns} />
        {(lesson === 'keepLevel' || lesson === 'cashOut') && <ExerciseFigures exercise={exercise} columns={columns} />}
        {!solved && task.kind !== 'choose' && (
          <Paragraph columns={columns} colour={theme.accent}>
            {speak(t, asked)}
          </Paragraph>
        )}
      </BoardLayout>
    </Frame>
  );
}
