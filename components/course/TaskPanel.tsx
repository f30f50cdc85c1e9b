import type { ReactElement, ReactNode } from 'react';
import { signed } from '../../common/messages/formats.ts';
import { type Message, type Saying, speak } from '../../common/messages/index.ts';
import { bodyOf } from '../../common/stage.ts';
import { puzzleHeading, puzzleTerms, showsOnlyText, type TaskSource, taskTitle } from '../../common/wording/course.ts';
import { exercisesIn } from '../../engines/course/lessons.ts';
import { isRated } from '../../engines/puzzles/stream.ts';
import { ratingOf } from '../../engines/puzzles/training.ts';
import { Column, Paragraph, Rule } from '../Column.tsx';
import { Frame, type PlayerProps } from '../Frame.tsx';
import { useLook } from '../look.ts';

/** What a task on a board and a task on a log both have. */
export interface TaskProps extends PlayerProps {
  readonly source: TaskSource;
  readonly solved: { readonly why: Message; readonly outcome: Saying } | null;
  readonly helped: boolean;
  readonly hasReadText?: boolean;
}

/** The lesson's progress, or the player's rating and its change. */
export function TaskHeading({ source, solved, helped, profile }: TaskProps): ReactElement {
  const { t, theme } = useLook();
  if (source.kind === 'lesson') {
    const { lesson, number } = source;
    const title = lesson === 'wholeBoard' ? t.course.guide : t.position(number + 1, exercisesIn(lesson));
    return <Rule title={title} colour={theme.accent} />;
  }
  const training = profile.training[source.game];
  const change = ratingOf(training) - ratingOf(training, 1);
  const end = (solved || helped) && isRated(source) ? ` ${signed(change)}` : '';
  return <Rule title={puzzleHeading(t, profile, source)} end={end} colour={theme.accent} />;
}

/** The task's text or its outcome, under its heading. */
export function TaskPanel(props: TaskProps): ReactElement {
  const { source, solved, helped } = props;
  const { t, theme } = useLook();
  const isMissed = source.kind === 'puzzle' && helped;
  const text = source.kind === 'lesson' ? t.course.lessons[source.lesson].texts[source.number] : puzzleTerms(t, source);
  return (
    <Column>
      <TaskHeading {...props} />
      {solved ? (
        <Paragraph text={speak(t, solved.outcome)} colour={isMissed ? theme.bad : theme.good} />
      ) : (
        <Paragraph text={text} />
      )}
    </Column>
  );
}

/** A solved task keeps saying why, except while its solution or a tile is being explained. */
export function messageOfTask({ chrome: { message }, solved }: TaskProps): Message | null {
  return solved && message?.tone !== 'info' ? solved.why : message;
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
  const rating = stage.small && source.kind === 'puzzle' && puzzleHeading(t, profile, source);
  const title = rating || taskTitle(t, source);
  if (showsOnlyText(props, stage))
    return (
      <Frame chrome={{ ...chrome, message: null }} title={title}>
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
