import { Box, Text } from 'ink';
import type { ReactElement } from 'react';
import { SESSION_FIELDS, type SessionField } from '../../common/menus.ts';
import { targetRemark } from '../../common/wording/assistant.ts';
import type { Notebook } from '../../engines/voltorb/notebook.ts';
import { Column, Paragraph, Rule } from '../Column.tsx';
import { Frame, type PlayerProps } from '../Frame.tsx';
import { useClickable, useColumns, useLook } from '../look.ts';
import { Prompt } from '../Prompt.tsx';
import { Keypad } from '../toque/Keypad.tsx';

interface SessionProps extends PlayerProps {
  readonly notebook: Notebook;
  readonly field: SessionField;
}

const COLUMNS = 60;
const LABEL_COLUMNS = 12;

/** The player's coins, level, streak and target in the original game. Each can be corrected. */
export function SessionScreen({ chrome, prompt, notebook, field }: SessionProps): ReactElement {
  const { t, theme, stage, hasPointer } = useLook();
  const clickable = useClickable();
  const { payouts } = notebook;
  return (
    <Frame
      chrome={chrome}
      status={{ tone: 'plain', saying: ['sessionField', field] }}
      title={`${t.assistant.title} · ${t.assistant.session}`}
      aside={targetRemark(notebook)}
    >
      <Column width={useColumns(COLUMNS)} rowGap={stage.small ? 0 : 1} marginBottom={1}>
        {SESSION_FIELDS.map((each, row) => {
          const value = notebook[each];
          const shown = `‹ ${value === null ? t.assistant.noTarget : t.number(value)} ›`;
          const arrows = { [LABEL_COLUMNS]: 'left', [LABEL_COLUMNS + shown.length - 1]: 'right' };
          return (
            <Box
              key={each}
              ref={clickable(({ left }) => ({
                point: { row },
                ...(arrows[left] && { command: 'change', argument: arrows[left] }),
              }))}
            >
              <Text bold={each === field} color={each === field ? theme.accent : undefined}>
                {t.assistant.fields[each].padEnd(LABEL_COLUMNS)}
              </Text>
              <Text bold>{shown.padEnd(16)}</Text>
              {each === field && <Prompt control={prompt} columns={16} />}
            </Box>
          );
        })}
        <Rule title={t.assistant.payouts} />
        <Paragraph
          text={payouts.length > 0 ? payouts.map(t.number).join(' · ') : t.assistant.noPayouts}
          colour={payouts.length > 0 ? undefined : theme.muted}
        />
      </Column>
      {hasPointer && <Keypad enter="accept" />}
    </Frame>
  );
}
