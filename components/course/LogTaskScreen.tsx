import { Box } from 'ink';
import type { ReactElement } from 'react';
import type { Message } from '../../common/messages/index.ts';
import { LOG_HEADER_ROWS } from '../../common/stage.ts';
import { taskTitle } from '../../common/wording/course.ts';
import type { LogTask } from '../../engines/course/toque-exercises.ts';
import { type LogEntry, lengthOfLog } from '../../engines/toque/digits.ts';
import { NO_NOTES, withNotes } from '../../engines/toque/hunt.ts';
import { Column, Rule } from '../Column.tsx';
import { Frame } from '../Frame.tsx';
import { useLook } from '../look.ts';
import { Prompt } from '../Prompt.tsx';
import { GuessLog, LOG_COLUMNS } from '../toque/GuessLog.tsx';
import { Notepad } from '../toque/Notepad.tsx';
import { Rules } from '../toque/Rules.tsx';
import { TaskPanel, type TaskProps } from './TaskPanel.tsx';

interface LogTaskProps extends TaskProps {
  readonly log: readonly LogEntry[];
  readonly task: LogTask;
}

const MOST_ROWS = 11;

export function LogTaskScreen(props: LogTaskProps): ReactElement {
  const { chrome, source, log, task, prompt, solved } = props;
  const { t, theme } = useLook();
  const noting = task.kind === 'note' ? task : undefined;
  const notepad = noting?.notepad ?? withNotes(NO_NOTES, task.given);
  const asked: Message = {
    tone: 'accent',
    saying: noting ? ['lessonTask', noting.lesson, noting.reason.facts[0].digit] : ['findSecret'],
  };
  const message = solved?.why ?? chrome.message ?? asked;
  return (
    <Frame chrome={{ ...chrome, message }} title={taskTitle(t, source)} longReasons>
      <Box columnGap={2}>
        <Column rowGap={1} width={LOG_COLUMNS}>
          <GuessLog
            title={t.toque.you}
            log={log}
            notes={notepad.notes}
            rows={LOG_HEADER_ROWS + Math.min(log.length, MOST_ROWS)}
            marked={-1}
            lit={message.spot?.answers}
          />
          {noting && <Rules brief />}
          {!noting && !solved && (
            <>
              <Rule title={t.toque.askGuess(log.length + 1)} colour={theme.accent} />
              <Prompt control={prompt} />
            </>
          )}
        </Column>
        <Column rowGap={1} width={LOG_COLUMNS}>
          <TaskPanel {...props} />
          <Notepad
            notepad={notepad}
            length={lengthOfLog(log)}
            row={solved || !noting ? null : noting.row}
            withPlaces
            pencilled={message.spot?.facts}
          />
        </Column>
      </Box>
    </Frame>
  );
}
