import type { ReactElement } from 'react';
import { signed } from '../../common/messages/formats.ts';
import { type Message, type Saying, speak } from '../../common/messages/index.ts';
import type { TaskSource } from '../../common/wording/course.ts';
import { exercisesIn } from '../../engines/course/lessons.ts';
import { ratingOf } from '../../engines/puzzles/training.ts';
import { Column, Paragraph } from '../Column.tsx';
import type { PlayerProps } from '../Frame.tsx';
import { useLook } from '../look.ts';

/** What a task on a board and a task on a log both have. */
export interface TaskProps extends PlayerProps {
  readonly source: TaskSource;
  readonly solved: { readonly why: Message; readonly outcome: Saying } | null;
  readonly helped: boolean;
}

/** The lesson's progress or the player's rating, and the task's text or its outcome. */
export function TaskPanel({ source, solved, helped, profile }: TaskProps): ReactElement {
  const { t, theme } = useLook();
  const outcome = solved && <Paragraph text={speak(t, solved.outcome)} colour={theme.good} />;
  if (source.kind === 'lesson') {
    const { lesson, number } = source;
    return (
      <Column
        title={lesson === 'wholeBoard' ? t.course.guide : t.position(number + 1, exercisesIn(lesson))}
        colour={theme.accent}
      >
        {outcome ?? <Paragraph text={t.course.lessons[lesson].texts[number]} />}
      </Column>
    );
  }
  const training = profile.training[source.game];
  const origin = t.puzzles.origins[source.origin];
  const change = ratingOf(training) - ratingOf(training, 1);
  const end = (solved || helped) && source.origin !== 'missed' ? ` ${signed(change)}` : '';
  return (
    <Column title={`${t.puzzles.rating} ${ratingOf(training)}`} end={end} colour={theme.accent}>
      {outcome ?? <Paragraph text={origin} />}
    </Column>
  );
}
