import { Box } from 'ink';
import type { ReactElement } from 'react';
import { type Course, EXERCISES_PER_LESSON, progressIn, type Sitting } from '../../engines/course/lessons.ts';
import { useLook } from '../look.ts';
import { Paragraph } from '../Paragraph.tsx';
import { Rule } from '../Rule.tsx';

interface LessonPanelProps {
  readonly sitting: Sitting;
  readonly course: Course;
  readonly columns: number;
}

/** How far the lesson or its drill has come, and what it teaches. */
export function LessonPanel({ sitting: { lesson, number }, course, columns }: LessonPanelProps): ReactElement {
  const { t, theme } = useLook();
  const { clean, tried } = progressIn(course, lesson);
  return (
    <Box flexDirection="column" flexShrink={0}>
      <Rule
        title={number === null ? t.course.drill : t.position(number + 1, EXERCISES_PER_LESSON)}
        end={number === null && tried > 0 ? ` ${t.numberWithin(clean, 4)}/${t.numberWithin(tried, 4)}` : ''}
        columns={columns}
        colour={theme.accent}
      />
      <Paragraph columns={columns}>{t.course.lessons[lesson].text}</Paragraph>
    </Box>
  );
}
