import { Box } from 'ink';
import type { ReactElement } from 'react';
import { type Message, type Messages, type Saying, speak } from '../../common/messages/index.ts';
import { type TaskSource, taskText } from '../../common/wording/tasks.ts';
import { type Course, exercisesIn, progressIn } from '../../engines/course/lessons.ts';
import type { Chrome } from '../Frame.tsx';
import { useLook } from '../look.ts';
import { Paragraph } from '../Paragraph.tsx';
import { Rule } from '../Rule.tsx';

/** What a task on a board and a task on a log both have. */
export interface TaskProps {
  readonly chrome: Chrome;
  readonly source: TaskSource;
  readonly course: Course;
  readonly solved: { readonly why: Message; readonly outcome: Saying } | null;
  readonly helped: boolean;
}

function headingOf(t: Messages, { source, course }: TaskProps): { readonly title: string; readonly end?: string } {
  if (source.kind === 'retry') return { title: t.position(source.index + 1, source.retries.length) };
  if (source.number !== null && source.lesson === 'wholeBoard') return { title: t.course.guide };
  if (source.number !== null) return { title: t.position(source.number + 1, exercisesIn(source.lesson)) };
  const { clean, tried } = progressIn(course, source.lesson);
  return { title: t.course.drill, end: tried > 0 ? ` ${t.numberWithin(clean, 4)}/${t.numberWithin(tried, 4)}` : '' };
}

/** The progress through the lesson, drill or retries, and the task's text or its outcome. */
export function TaskPanel(props: TaskProps & { readonly columns: number }): ReactElement {
  const { t, theme } = useLook();
  const { solved, columns } = props;
  return (
    <Box flexDirection="column" flexShrink={0}>
      <Rule {...headingOf(t, props)} columns={columns} colour={theme.accent} />
      <Paragraph columns={columns} colour={solved ? theme.good : undefined}>
        {solved ? speak(t, solved.outcome) : taskText(t, props.source)}
      </Paragraph>
    </Box>
  );
}
