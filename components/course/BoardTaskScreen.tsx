import type { ReactElement } from 'react';
import { type Message, type Spot, speak } from '../../common/messages/index.ts';
import { boardQuestion, tellsDeadLines } from '../../common/wording/course.ts';
import type { BoardExercise, Task } from '../../engines/course/board-task.ts';
import { rowOf } from '../../engines/voltorb/board.ts';
import { payoutsOf } from '../../engines/voltorb/kinds.ts';
import { coinsOf, endingOf, numbersFlipped, type Round } from '../../engines/voltorb/round.ts';
import { sightOf } from '../../engines/voltorb/sight.ts';
import { Column, Figure, Paragraph, Rule } from '../Column.tsx';
import { useLook } from '../look.ts';
import { Board } from '../voltorb/Board.tsx';
import { BoardLayout } from '../voltorb/BoardLayout.tsx';
import { Legend } from '../voltorb/CoachPanel.tsx';
import { clueFacesOf, facesOfRound, withOdds } from '../voltorb/faces.ts';
import { Streak } from '../voltorb/panel-parts.tsx';
import { messageOfTask, TaskFrame, TaskHeading, TaskPanel, type TaskProps } from './TaskPanel.tsx';

interface BoardTaskProps extends TaskProps {
  readonly exercise: BoardExercise;
  readonly decided?: Round;
  readonly cursor: number;
  readonly memo: boolean;
}

function Coins({ round }: BoardExercise): ReactElement {
  const { t, theme } = useLook();
  const coins = endingOf(round) === 'lost' ? 0 : coinsOf(round);
  return <Figure label={t.voltorb.coins} value={coins} colour={theme.accent} />;
}

/** What is at stake in a decision. */
function Stakes(exercise: BoardExercise): ReactElement {
  const { round, streak } = exercise;
  const { t } = useLook();
  return (
    <Column title={t.voltorb.level(round.level)}>
      <Figure label={t.course.pays} value={payoutsOf(round.level).join('–')} />
      <Coins {...exercise} />
      <Figure label={t.voltorb.flipped} value={numbersFlipped(round).length} />
      {streak > 0 && <Streak streak={streak} />}
    </Column>
  );
}

/** The stakes in one line. */
function Summary({ round, streak }: BoardExercise): ReactElement {
  const { t } = useLook();
  const coins = endingOf(round) === 'lost' ? 0 : coinsOf(round);
  const flipped = `${t.voltorb.flipped} ${numbersFlipped(round).length}`;
  const end = streak > 0 ? `${flipped} ${'●'.repeat(streak)}` : flipped;
  return <Rule title={`${t.voltorb.level(round.level)} · ${t.voltorb.coins} ${coins}`} end={` ${end}`} />;
}

/** The line or tile that the task is about, to be highlighted. */
function spotOfTask(task: Task): Spot | undefined {
  if (task.kind === 'showCoins') return { line: rowOf(task.tiles[0]) };
  return task.kind === 'showVoltorb' || task.kind === 'markTile' ? { tile: task.tiles[0] } : undefined;
}

export function BoardTaskScreen(props: BoardTaskProps): ReactElement {
  const { chrome, source, exercise, decided, cursor, solved } = props;
  const { t, theme, stage } = useLook();
  const { task } = exercise;
  const explained = chrome.message?.tone === 'info' ? decided : undefined;
  const round = explained ?? exercise.round;
  const lesson = source.kind === 'lesson' ? source.lesson : undefined;
  const choice = task.kind === 'choose' ? task : undefined;
  // A decision is made by counting, and the exact odds come after it.
  const odds = solved && !explained ? choice?.odds : undefined;
  const asked = solved ? undefined : boardQuestion(source, task);
  // A decision's figures fill the panel, and a small stage has none, so then the question goes under the board.
  const askedBelow = choice || stage.small ? asked : undefined;
  const question: Message | null = askedBelow ? { tone: 'accent', saying: askedBelow } : null;
  const message = messageOfTask(props) ?? question;
  return (
    <TaskFrame {...props} message={message} aside={chrome.message ? askedBelow : undefined}>
      <BoardLayout
        summary={<Summary {...exercise} />}
        ways={message?.spot?.ways}
        overWays={<TaskHeading {...props} />}
        board={
          <Board
            faces={withOdds(facesOfRound(round, null, null), odds)}
            clues={clueFacesOf(sightOf(round), tellsDeadLines(source, task))}
            clicksPlay={!solved}
            cursor={solved && !decided ? null : { tile: cursor }}
            spot={message?.spot ?? spotOfTask(task)}
            pad={solved ? undefined : { command: 'mark', memoIsOn: props.memo }}
          />
        }
      >
        <TaskPanel {...props} />
        {choice && !solved && <Stakes {...exercise} />}
        {asked && !choice && <Paragraph text={speak(t, asked)} colour={theme.accent} />}
        {(lesson === 'basics' || lesson === 'wholeBoard') && <Coins {...exercise} />}
        {odds && <Legend />}
      </BoardLayout>
    </TaskFrame>
  );
}
