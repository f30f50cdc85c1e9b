import type { ReactElement } from 'react';
import { type Message, type Messages, type Saying, speak } from '../../common/messages/index.ts';
import { type TaskSource, taskText } from '../../common/wording/tasks.ts';
import { exercisesIn, progressIn } from '../../engines/course/lessons.ts';
import { Column, Paragraph } from '../Column.tsx';
import type { PlayerProps } from '../Frame.tsx';
import { useLook } from '../look.ts';

/** What a task on a board and a task on a log both have. */
export interface TaskProps extends PlayerProps {
  readonly source: TaskSource;
  readonly solved: { readonly why: Message; readonly outcome: Saying } | null;
  readonly helped: boolean;
}

function headingOf(
  t: Messages,
  { source, profile: { course } }: TaskProps,
): { readonly title: string; readonly end?: string } {
  if (source.kind === 'retry') return { title: t.position(source.index + 1, source.retries.length) };
  if (source.number !== null && source.lesson === 'wholeBoard') return { title: t.course.guide };
  if (source.number !== null) return { title: t.position(source.number + 1, exercisesIn(source.lesson)) };
  const { clean, tried } = progressIn(course, source.lesson);
  return { title: t.course.drill, end: tried > 0 ? ` ${t.numberWithin(clean, 4)}/${t.numberWithin(tried, 4)}` : '' };
}

/** The progress through the lesson, drill or retries, and the task's text or its outcome. */
export function TaskPanel(props: TaskProps): ReactElement {
  const { t, theme } = useLook();
  const { solved } = props;
  return (
    <Column {...headingOf(t, props)} colour={theme.accent}>
      <Paragraph
        text={solved ? speak(t, solved.outcome) : taskText(t, props.source)}
        colour={solved ? theme.good : undefined}
      />
    </Column>
  );
}
