import type { ReactElement } from 'react';
import { type Draft, rowOf } from '../../common/guess-row.ts';
import { USUAL_LENGTH } from '../../engines/toque/digits.ts';
import { Column, Paragraph } from '../Column.tsx';
import { Frame, type ScreenProps } from '../Frame.tsx';
import { useLook } from '../look.ts';
import { UnseenPrompt } from '../Prompt.tsx';
import { GuessLog } from './GuessLog.tsx';
import { Keypad } from './Keypad.tsx';
import { logColumns, tileSizeOn } from './tiles.ts';

export function SecretToSendScreen({
  chrome,
  title,
  question,
  prompt,
  draft,
}: ScreenProps & { readonly draft: Draft }): ReactElement {
  const { t, theme, stage } = useLook();
  const size = tileSizeOn(stage);
  const entering = { row: rowOf(draft, prompt.line, USUAL_LENGTH), isFocused: true };
  return (
    <Frame chrome={chrome} title={title}>
      <Column width={logColumns(size)} title={question} colour={theme.accent} rowGap={1} marginBottom={2}>
        <GuessLog
          log={[]}
          length={USUAL_LENGTH}
          standingOf={() => 'unknown'}
          size={size}
          rows={size.rows}
          entering={entering}
        />
        <Paragraph text={t.toque.howToSend} colour={theme.muted} />
      </Column>
      <UnseenPrompt control={prompt} />
      <Keypad enter="accept" />
    </Frame>
  );
}
