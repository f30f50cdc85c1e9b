import { Box } from 'ink';
import type { ReactElement } from 'react';
import { LOG_HEADER_ROWS } from '../../common/stage.ts';
import type { Course, Sitting } from '../../engines/course/lessons.ts';
import type { ToqueExercise } from '../../engines/course/toque-exercises.ts';
import type { Notes } from '../../engines/toque-fama/hunt.ts';
import { type Chrome, Frame } from '../Frame.tsx';
import { useLook } from '../look.ts';
import { GuessLog, LOG_COLUMNS } from '../toque-fama/GuessLog.tsx';
import { Notepad } from '../toque-fama/Notepad.tsx';
import { Rules } from '../toque-fama/Rules.tsx';
import { LessonPanel } from './LessonPanel.tsx';

interface ToqueExerciseProps {
  readonly chrome: Chrome;
  readonly sitting: Sitting;
  readonly course: Course;
  readonly exercise: ToqueExercise;
  readonly notepad: Notes;
  readonly row: number;
  readonly solved: boolean;
}

export function ToqueExerciseScreen({
  chrome,
  sitting,
  course,
  exercise: { log },
  notepad,
  row,
  solved,
}: ToqueExerciseProps): ReactElement {
  const { t } = useLook();
  return (
    <Frame
      chrome={{ ...chrome, message: chrome.message ?? { tone: 'accent', saying: ['lessonTask', sitting.lesson, 0] } }}
      title={`${t.course.title} · ${t.course.lessons[sitting.lesson].name}`}
    >
      <Box columnGap={2}>
        <Box flexDirection="column" rowGap={1}>
          <GuessLog
            title={t.toque.you}
            clues={log}
            notes={notepad.notes}
            rows={LOG_HEADER_ROWS + log.length}
            marked={-1}
          />
          <Rules brief />
        </Box>
        <Box flexDirection="column" rowGap={1} width={LOG_COLUMNS}>
          <LessonPanel sitting={sitting} course={course} columns={LOG_COLUMNS} />
          <Notepad notepad={notepad} row={solved ? null : row} withPlaces />
        </Box>
      </Box>
    </Frame>
  );
}
