import type { ReactElement } from 'react';
import { type Draft, NO_DRAFT, rowOf } from '../../common/guess-row.ts';
import type { Message } from '../../common/messages/index.ts';
import type { LogTask } from '../../engines/course/toque-exercises.ts';
import { type LogEntry, lengthOfLog } from '../../engines/toque/digits.ts';
import { NO_NOTES, placedDigits, withNotes } from '../../engines/toque/hunt.ts';
import { byNotes } from '../../engines/toque/standing.ts';
import { useLook } from '../look.ts';
import { UnseenPrompt } from '../Prompt.tsx';
import { GuessLog } from '../toque/GuessLog.tsx';
import { Notepad, notepadRows } from '../toque/Notepad.tsx';
import { Legend } from '../toque/Rules.tsx';
import { roomOnTable, Table } from '../toque/Table.tsx';
import { messageOfTask, TaskFrame, TaskPanel, type TaskProps } from './TaskPanel.tsx';

interface LogTaskProps extends TaskProps {
  readonly log: readonly LogEntry[];
  readonly task: LogTask;
  readonly draft?: Draft;
}

const LEGEND_ROWS = 2;
/** The longest of the lessons' texts, with its title and its gap. */
const TEXT_ROWS = 9;

export function LogTaskScreen(props: LogTaskProps): ReactElement {
  const { log, task, draft = NO_DRAFT, prompt, solved } = props;
  const { stage } = useLook();
  const length = lengthOfLog(log);
  const noting = task.kind === 'note' ? task : undefined;
  const notepad = noting?.notepad ?? withNotes(NO_NOTES, task.given);
  const asked: Message = {
    tone: 'accent',
    saying: noting ? ['lessonTask', noting.lesson, noting.reason.facts[0].digit] : ['findSecret'],
  };
  const message = messageOfTask(props) ?? asked;
  const pencilled = message.spot?.facts;
  const standingOf = byNotes(withNotes(notepad, pencilled ?? []), length);
  const isTyping = !noting && !solved;
  const { tile, rows } = roomOnTable(stage, { hasKeypad: isTyping });
  const hasNotepad = noting !== undefined || !stage.small;
  const rowsUnderOnSmall = hasNotepad ? notepadRows(length) : 0;
  const entering = {
    row: rowOf(draft, prompt.line, length),
    attempt: log.length + 1,
    placed: placedDigits(notepad, length),
    isFocused: isTyping,
  };
  const guesses = (
    <>
      <GuessLog
        log={log}
        length={length}
        standingOf={standingOf}
        size={tile}
        rows={rows - (stage.small ? rowsUnderOnSmall : LEGEND_ROWS)}
        entering={noting ? undefined : entering}
        lit={message.spot?.answers}
      />
      {!stage.small && <Legend />}
      {isTyping && <UnseenPrompt control={prompt} />}
    </>
  );
  const panel = (
    <>
      {!stage.small && <TaskPanel {...props} />}
      {hasNotepad && (
        <Notepad
          notepad={notepad}
          length={length}
          row={solved || !noting ? null : noting.row}
          rows={stage.small ? rowsUnderOnSmall : rows - TEXT_ROWS}
          pencilled={pencilled}
        />
      )}
    </>
  );
  return (
    <TaskFrame {...props} message={message} longReasons>
      <Table
        isLogFixed={noting !== undefined}
        guesses={guesses}
        panel={panel}
        keypad={isTyping ? { standingOf, enter: 'guess' } : undefined}
      />
    </TaskFrame>
  );
}
