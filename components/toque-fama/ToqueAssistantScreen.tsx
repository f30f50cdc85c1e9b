import { Box, Text } from 'ink';
import { type ReactElement, useMemo } from 'react';
import { logRowsOn } from '../../common/stage.ts';
import { toqueAssistantStatus } from '../../common/wording/assistant.ts';
import type { Result } from '../../engines/result.ts';
import type { Length, LogEntry } from '../../engines/toque-fama/digits.ts';
import type { Crack } from '../../engines/toque-fama/master.ts';
import { answersToCorrect, type Contradiction } from '../../engines/toque-fama/secrets.ts';
import { type Chrome, Frame } from '../Frame.tsx';
import { useLook } from '../look.ts';
import { Paragraph } from '../Paragraph.tsx';
import { Prompt, type PromptControl } from '../Prompt.tsx';
import { Rule } from '../Rule.tsx';
import { GuessLog, LOG_COLUMNS, scrollToShow } from './GuessLog.tsx';

interface ToqueAssistantProps {
  readonly chrome: Chrome;
  readonly prompt: PromptControl;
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
    <Frame chrome={{ ...chrome, message: chrome.message ?? status }} title={`${t.assistant.title} · ${t.games.toque}`}>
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
        <Box flexDirection="column" width={LOG_COLUMNS} rowGap={1}>
          <Rule
            title={crack?.ok && crack.value.remaining === 1 ? t.assistant.theSecret : t.assistant.nextGuess}
            columns={LOG_COLUMNS}
            colour={theme.info}
          />
          <Box alignSelf="center" borderStyle="double" borderColor={theme.accent} paddingX={2}>
            <Text bold>{[...(crack?.ok ? crack.value.guess : '·'.repeat(length))].join('  ')}</Text>
          </Box>
          <Box alignSelf="center" height={1}>
            {crack?.ok && <Text>{t.toque.secretsLeft(crack.value.remaining)}</Text>}
          </Box>
          <Paragraph columns={LOG_COLUMNS} colour={theme.muted}>
            {t.assistant.howToAnswer}
          </Paragraph>
        </Box>
      </Box>
      <Box flexDirection="column" width={2 * LOG_COLUMNS + 2} rowGap={1} marginTop={1}>
        <Rule title={t.assistant.answerFor(guess)} columns={2 * LOG_COLUMNS + 2} colour={theme.accent} />
        <Prompt control={prompt} columns={LOG_COLUMNS} />
      </Box>
    </Frame>
  );
}
