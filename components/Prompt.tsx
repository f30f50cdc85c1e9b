import { Text } from 'ink';
import TextInput from 'ink-text-input';
import type { ReactElement } from 'react';
import stringWidth from 'string-width';
import type { Line } from '../common/line-editing.ts';
import { cutToColumns, graphemes, printable } from '../engines/characters.ts';
import { useLook } from './look.ts';

export interface PromptControl {
  readonly line: Line;
  readonly onType: (text: string) => void;
  readonly onSubmit: () => void;
}

interface PromptProps {
  readonly control: PromptControl;
  readonly columns: number;

  readonly hidden?: boolean;
  readonly focused?: boolean;
}

function tailThatFits(text: string, columns: number): string {
  if (stringWidth(text) <= columns) return text;
  return graphemes(cutToColumns(graphemes(text).reverse().join(''), columns))
    .reverse()
    .join('');
}

/**
 * TextInput takes the typing and Enter, and holds only what is left of the cursor. Its own editing cuts emoji
 * in half and has no Delete, so the editing keys go to the reducer, and the cursor is drawn here.
 */
export function Prompt({
  control,
  columns,

  hidden = false,
  focused = true,
}: PromptProps): ReactElement {
  const { theme } = useLook();
  const show = (text: string): string => (hidden ? '•'.repeat(graphemes(text).length) : printable(text));
  const before = tailThatFits(show(control.line.before), columns - 4);
  const rest = cutToColumns(show(control.line.after), columns - 2 - stringWidth(before));
  const [underCursor = ' ', ...after] = graphemes(rest);
  return (
    <Text>
      <Text bold color={focused ? theme.accent : theme.muted}>
        {focused ? '❯ ' : '  '}
      </Text>
      <TextInput
        // Made anew for each value, which puts its own cursor at the end.
        key={before}
        value={before}
        focus={focused}
        showCursor={false}
        onChange={(value) => control.onType(value.slice(before.length))}
        onSubmit={control.onSubmit}
      />
      <Text inverse={focused}>{underCursor}</Text>
      {after.join('')}
    </Text>
  );
}
