import { Text } from 'ink';
import { type ReactElement, useMemo } from 'react';
import { toqueAssistantStatus } from '../../common/wording/assistant.ts';
import { range } from '../../engines/lists.ts';
import type { Result } from '../../engines/result.ts';
import type { Length, LogEntry } from '../../engines/toque/digits.ts';
import type { Crack } from '../../engines/toque/master.ts';
import { answersToCorrect, type Contradiction } from '../../engines/toque/secrets.ts';
import { bySecret } from '../../engines/toque/standing.ts';
import { Column, Paragraph } from '../Column.tsx';
import { Drawing } from '../Drawing.tsx';
import { Frame, type ScreenProps } from '../Frame.tsx';
import { useLook } from '../look.ts';
import { Prompt } from '../Prompt.tsx';
import { beside } from '../picture.ts';
import { GuessLog } from './GuessLog.tsx';
import { roomOnTable, Table } from './Table.tsx';
import { tileOf } from './tiles.ts';

interface ToqueAssistantProps extends ScreenProps {
  readonly log: readonly LogEntry[];
  readonly length: Length;
  /** The answer being corrected, or one past the last for a new one. */
  readonly selected: number;
  readonly crack: Result<Crack, Contradiction> | undefined;
}

/** What the titles, the count and the prompt take from the log on a small stage. */
const PANEL_ROWS = 4;

export function ToqueAssistantScreen({
  chrome,
  prompt,
  log,
  length,
  selected,
  crack,
}: ToqueAssistantProps): ReactElement {
  const { t, theme, stage } = useLook();
  const { tile, rows } = roomOnTable(stage, { hasKeypad: true });
  const next = crack?.ok ? crack.value : undefined;
  const isImpossible = crack?.ok === false;
  const suspects = useMemo(() => (isImpossible ? answersToCorrect(log) : []), [isImpossible, log]);
  const isCertain = next?.remaining === 1;
  const tiles = range(length).map((place) =>
    next ? tileOf(theme, tile, next.guess[place], isCertain ? 'fama' : 'suggested') : tileOf(theme, tile, '', 'empty'),
  );
  const suggestion = beside(tiles).slice(0, tile.rows === 2 ? 1 : undefined);
  const guesses = (
    <GuessLog
      log={log}
      length={length}
      standingOf={isCertain ? bySecret(next.guess) : () => 'unknown'}
      size={tile}
      rows={rows - (stage.small ? PANEL_ROWS + suggestion.length : 0)}
      hasHoles
      marked={selected}
      lit={suspects}
      targetOf={(row) => ({ point: { row } })}
    />
  );
  const panel = (
    <>
      <Column
        title={isCertain ? t.assistant.theSecret : t.assistant.nextGuess}
        colour={theme.info}
        rowGap={stage.small ? 0 : 1}
      >
        <Drawing picture={suggestion} />
        <Text>{next ? t.toque.secretsLeft(next.remaining) : ' '}</Text>
      </Column>
      <Column title={t.assistant.answerFor(log[selected]?.guess ?? next?.guess)} colour={theme.accent}>
        <Prompt control={prompt} />
      </Column>
      {!stage.small && <Paragraph text={t.assistant.howToAnswer} colour={theme.muted} />}
    </>
  );
  return (
    <Frame
      chrome={chrome}
      status={toqueAssistantStatus(log, selected, crack, suspects)}
      title={`${t.assistant.title} · ${t.games.toque}`}
      longReasons
    >
      <Table guesses={guesses} panel={panel} keypad={{ enter: 'accept' }} />
    </Frame>
  );
}
