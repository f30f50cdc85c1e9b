import { Box } from 'ink';
import type { ReactElement } from 'react';
import type { Messages } from '../../common/messages/index.ts';
import { type Course, EXERCISES_PER_LESSON, type LessonStep, progressIn } from '../../engines/course/lessons.ts';
import type { RetryStep } from '../../engines/history/history.ts';
import type { Chrome } from '../Frame.tsx';
import { useLook } from '../look.ts';
import { Paragraph } from '../Paragraph.tsx';
import { Rule } from '../Rule.tsx';

/** What a task on a board and a task on a log both have. */
export interface TaskProps {
  readonly chrome: Chrome;
  readonly source: LessonStep | RetryStep;
  readonly course: Course;
  readonly solved: boolean;
  readonly helped: boolean;
}

export function taskTitle(t: Messages, source: TaskProps['source']): string {
  return source.kind === 'retry' ? t.history.retry : `${t.course.title} · ${t.course.lessons[source.lesson].name}`;
}

function headingOf(t: Messages, { source, course }: TaskProps): { readonly title: string; readonly end?: string } {
  if (source.kind === 'retry') return { title: t.position(source.index + 1, source.retries.length) };
  if (source.number !== null) return { title: t.position(source.number + 1, EXERCISES_PER_LESSON) };
  const { clean, tried } = progressIn(course, source.lesson);
  return { title: t.course.drill, end: tried > 0 ? ` ${t.numberWithin(clean, 4)}/${t.numberWithin(tried, 4)}` : '' };
}

/** How far the lesson, the drill or the retries have come, and what they are about. */
export function TaskPanel(props: TaskProps & { readonly columns: number }): ReactElement {
  const { t, theme } = useLook();
  const { source, columns } = props;
  return (
    <Box flexDirection="column" flexShrink={0}>
      <Rule {...headingOf(t, props)} columns={columns} colour={theme.accent} />
      <Paragraph columns={columns}>
        {source.kind === 'retry' ? t.history.retryText : t.course.lessons[source.lesson].text}
      </Paragraph>
    </Box>
  );
}
