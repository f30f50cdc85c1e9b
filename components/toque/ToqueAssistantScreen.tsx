import { Box, Text } from 'ink';
import { type ReactElement, useMemo } from 'react';
import { logRowsOn } from '../../common/stage.ts';
import { toqueAssistantStatus } from '../../common/wording/assistant.ts';
import type { Result } from '../../engines/result.ts';
import type { Length, LogEntry } from '../../engines/toque/digits.ts';
import type { Crack } from '../../engines/toque/master.ts';
import { answersToCorrect, type Contradiction } from '../../engines/toque/secrets.ts';
import { Column, Paragraph } from '../Column.tsx';
import { Frame, type ScreenProps } from '../Frame.tsx';
import { useLook } from '../look.ts';
import { Prompt } from '../Prompt.tsx';
import { GuessLog, LOG_COLUMNS, scrollToShow } from './GuessLog.tsx';

interface ToqueAssistantProps extends ScreenProps {
  readonly log: readonly LogEntry[];
  readonly length: Length;
  /** The answer being corrected, or one past the last for a new one. */
  readonly selected: number;
  readonly crack: Result<Crack, Contradiction> | undefined;
}

export function ToqueAssistantScreen({
  chrome,
  prompt,
  log,
  length,
  selected,
  crack,
}: ToqueAssistantProps): ReactElement {
  const { t, theme, stage } = useLook();
  const rows = logRowsOn(stage, log.length);
  const guess = log[selected]?.guess ?? (crack?.ok ? crack.value.guess : undefined);
  const isImpossible = crack?.ok === false;
  const suspects = useMemo(() => (isImpossible ? answersToCorrect(log) : []), [isImpossible, log]);
  const status = toqueAssistantStatus(log, selected, crack, suspects);
  return (
    <Frame chrome={chrome} status={status} title={`${t.assistant.title} · ${t.games.toque}`}>
      <Box columnGap={2} marginTop={1}>
        <GuessLog
          title={t.assistant.answers}
          log={log}
          length={length}
          rows={rows}
          marked={selected}
          lit={suspects}
          scroll={scrollToShow(selected, log.length, rows)}
        />
        <Column
          width={LOG_COLUMNS}
          rowGap={1}
          title={crack?.ok && crack.value.remaining === 1 ? t.assistant.theSecret : t.assistant.nextGuess}
          colour={theme.info}
        >
          <Box alignSelf="center" borderStyle="double" borderColor={theme.accent} paddingX={2}>
            <Text bold>{[...(crack?.ok ? crack.value.guess : '·'.repeat(length))].join('  ')}</Text>
          </Box>
          <Box alignSelf="center" height={1}>
            {crack?.ok && <Text>{t.toque.secretsLeft(crack.value.remaining)}</Text>}
          </Box>
          <Paragraph text={t.assistant.howToAnswer} colour={theme.muted} />
        </Column>
      </Box>
      <Column
        width={2 * LOG_COLUMNS + 2}
        rowGap={1}
        marginTop={1}
        title={t.assistant.answerFor(guess)}
        colour={theme.accent}
      >
        <Prompt control={prompt} />
      </Column>
    </Frame>
  );
}
