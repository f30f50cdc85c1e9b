import truncate from 'cli-truncate';
import { Box, type DOMElement, Text, Transform } from 'ink';
import TextInput from 'ink-text-input';
import { createContext, type ReactElement, useContext } from 'react';
import stringWidth from 'string-width';
import type { Line } from '../common/line-editing.ts';
import { cutToColumns, graphemes, printable } from '../engines/characters.ts';
import { useWidth } from './Column.tsx';
import { useLook } from './look.ts';
import { useWidgetKey } from './widget-key.ts';

/** Where the focused prompt's cursor is: so many columns into this box. */
export interface Caret {
  readonly box: DOMElement;
  readonly column: number;
}

/** `Display` reads this after drawing, to put the terminal's cursor there. */
export const CaretContext = createContext<{ current: Caret | null }>({ current: null });

export interface PromptControl {
  readonly line: Line;
  /** Gets all of the text before the cursor. */
  readonly onType: (before: string) => void;
  readonly onSubmit: () => void;
}

interface PromptProps {
  readonly control: PromptControl;
  /** By default, its column's. */
  readonly columns?: number;
  readonly hidden?: boolean;
  readonly focused?: boolean;
}

const POINTER_COLUMNS = 2;

/**
 * TextInput holds the text before the cursor, and takes typing and Enter. Its own editing cuts emoji in half and has
 * no Delete, so the editing keys go to the reducer. The terminal's real cursor is used, as input methods draw there.
 */
export function Prompt({ control, hidden = false, focused = true, ...given }: PromptProps): ReactElement {
  const { theme } = useLook();
  const { columns } = { columns: useWidth(), ...given };
  const show = (text: string): string => (hidden ? '•'.repeat(graphemes(text).length) : printable(text));
  const showTail = (text: string): string =>
    truncate(show(text), columns - 4, { position: 'start', truncationCharacter: '' });
  const { before } = control.line;
  const [key, report] = useWidgetKey(before);
  const onChange = (typed: string): void => {
    report(typed);
    control.onType(typed);
  };
  const column = POINTER_COLUMNS + stringWidth(showTail(before));
  const after = cutToColumns(show(control.line.after), columns - column);
  const caret = useContext(CaretContext);
  const placeCaret = (box: DOMElement | null): void => {
    caret.current = box && { box, column };
  };
  return (
    <Box ref={focused ? placeCaret : undefined}>
      <Text>
        <Text bold color={focused ? theme.accent : theme.muted}>
          {focused ? '❯ ' : '  '}
        </Text>
        <Transform transform={showTail}>
          <TextInput
            key={key}
            value={before}
            focus={focused}
            showCursor={false}
            onChange={onChange}
            onSubmit={control.onSubmit}
          />
        </Transform>
        {after}
      </Text>
    </Box>
  );
}
