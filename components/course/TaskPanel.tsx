import type { ReactElement, ReactNode } from 'react';
import { signed } from '../../common/messages/formats.ts';
import { type Message, type Saying, speak } from '../../common/messages/index.ts';
import { bodyOf } from '../../common/stage.ts';
import { showsOnlyText, type TaskSource, taskTitle } from '../../common/wording/course.ts';
import { exercisesIn } from '../../engines/course/lessons.ts';
import { ratingOf } from '../../engines/puzzles/training.ts';
import { Column, Paragraph } from '../Column.tsx';
import { Frame, type PlayerProps } from '../Frame.tsx';
import { useLook } from '../look.ts';

/** What a task on a board and a task on a log both have. */
export interface TaskProps extends PlayerProps {
  readonly source: TaskSource;
  readonly solved: { readonly why: Message; readonly outcome: Saying } | null;
  readonly helped: boolean;
  readonly hasReadText?: boolean;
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

interface TaskFrameProps extends TaskProps {
  readonly message: Message | null;
  readonly aside?: Saying;
  readonly longReasons?: boolean;
  readonly children: ReactNode;
}

/** A small stage has no panel. There a lesson's text has a page of its own, and a puzzle's rating is in the title. */
export function TaskFrame(props: TaskFrameProps): ReactElement {
  const { chrome, source, solved, profile, message, aside, longReasons, children } = props;
  const { t, stage } = useLook();
  const rating =
    stage.small && source.kind === 'puzzle' && `${t.puzzles.rating} ${ratingOf(profile.training[source.game])}`;
  const title = rating || taskTitle(t, source);
  if (showsOnlyText(props, stage))
    return (
      <Frame chrome={chrome} title={title}>
        <Column width={bodyOf(stage).columns}>
          <TaskPanel {...props} />
        </Column>
      </Frame>
    );
  const outcome = stage.small ? solved?.outcome : undefined;
  return (
    <Frame chrome={{ ...chrome, message }} title={title} aside={outcome ?? aside} longReasons={longReasons}>
      {children}
    </Frame>
  );
}
