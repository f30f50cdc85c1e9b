import { Box, Text } from 'ink';
import type { ReactElement } from 'react';
import { logRowsOn } from '../../common/stage.ts';
import type { BoardExercise } from '../../engines/course/board-task.ts';
import type { Retry } from '../../engines/history/history.ts';
import type { Clue } from '../../engines/toque-fama/codes.ts';
import { ExerciseBoard, ExerciseFigures } from '../course/ExerciseBoard.tsx';
import { type Chrome, Frame } from '../Frame.tsx';
import { useLook } from '../look.ts';
import { Paragraph } from '../Paragraph.tsx';
import { Prompt, type PromptControl } from '../Prompt.tsx';
import { Rule } from '../Rule.tsx';
import { GuessLog, LOG_COLUMNS } from '../toque-fama/GuessLog.tsx';
import { BoardLayout, usePanelColumns } from '../voltorb/BoardLayout.tsx';

interface RetryProps {
  readonly chrome: Chrome;
  readonly retries: readonly Retry[];
  readonly index: number;
  readonly solved: boolean;
  readonly helped: boolean;
}

function RetryPanel({ retries, index, columns }: RetryProps & { readonly columns: number }): ReactElement {
  const { t, theme } = useLook();
  return (
    <Box flexDirection="column" flexShrink={0} width={columns}>
      <Rule title={t.position(index + 1, retries.length)} columns={columns} colour={theme.accent} />
      <Paragraph columns={columns}>{t.history.retryText}</Paragraph>
    </Box>
  );
}

export function AnalysingScreen({ chrome }: { readonly chrome: Chrome }): ReactElement {
  const { t } = useLook();
  return (
    <Frame chrome={chrome} title={t.history.retry}>
      <Text>{t.say.analysing(1)}</Text>
    </Frame>
  );
}

export function BoardRetryScreen(
  props: RetryProps & { readonly exercise: BoardExercise; readonly cursor: number },
): ReactElement {
  const { chrome, exercise, cursor, solved, helped } = props;
  const { t } = useLook();
  const columns = usePanelColumns();
  return (
    <Frame chrome={chrome} title={t.history.retry}>
      <BoardLayout
        board={<ExerciseBoard exercise={exercise} cursor={cursor} solved={solved} oddsShown={helped} chrome={chrome} />}
      >
        <RetryPanel {...props} columns={columns} />
        <ExerciseFigures exercise={exercise} columns={columns} />
      </BoardLayout>
    </Frame>
  );
}

export function GuessRetryScreen(
  props: RetryProps & { readonly log: readonly Clue[]; readonly prompt: PromptControl },
): ReactElement {
  const { chrome, log, prompt, solved } = props;
  const { t, theme, stage } = useLook();
  const rows = logRowsOn(stage, log.length);
  return (
    <Frame chrome={chrome} title={t.history.retry}>
      <Box columnGap={2} marginTop={1} height={rows + 4}>
        <Box flexDirection="column" width={LOG_COLUMNS} rowGap={1}>
          <GuessLog title={t.toque.you} clues={log} rows={rows} />
          {!solved && <Rule title={t.toque.askGuess(log.length + 1)} columns={LOG_COLUMNS} colour={theme.accent} />}
          {!solved && <Prompt control={prompt} columns={LOG_COLUMNS} />}
        </Box>
        <RetryPanel {...props} columns={LOG_COLUMNS} />
      </Box>
    </Frame>
  );
}
