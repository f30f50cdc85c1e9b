import truncate from 'cli-truncate';
import { Box, type DOMElement, Text, Transform } from 'ink';
import TextInput from 'ink-text-input';
import { createContext, type ReactElement, useContext } from 'react';
import stringWidth from 'string-width';
import type { Line } from '../common/line-editing.ts';
import type { Offset } from '../common/stage.ts';
import { cutToColumns, printable } from '../engines/characters.ts';
import { useWidth } from './Column.tsx';
import { useLook } from './look.ts';
import { useWidgetKey } from './widget-key.ts';

/** Where the focused prompt's cursor is: so far into this box. */
export interface Caret extends Offset {
  readonly box: DOMElement;
}

/** `Display` reads this after drawing, to put the terminal's cursor there. */
export const CaretContext = createContext<{ current: Caret | null }>({ current: null });

/** Gives the `ref` that puts the terminal's cursor in a box. */
export function useCaret(offset: Offset): (box: DOMElement | null) => void {
  const caret = useContext(CaretContext);
  return (box) => {
    caret.current = box && { box, ...offset };
  };
}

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
  readonly focused?: boolean;
}

const POINTER_COLUMNS = 2;

/**
 * TextInput holds the text before the cursor, and takes typing and Enter. Its own editing cuts emoji in half and has
 * no Delete, so the editing keys go to the reducer.
 */
function Typing({ control, focused }: PromptProps): ReactElement {
  const { before } = control.line;
  const [key, report] = useWidgetKey(before);
  const onChange = (typed: string): void => {
    report(typed);
    control.onType(typed);
  };
  return (
    <TextInput
      key={key}
      value={before}
      focus={focused}
      showCursor={false}
      onChange={onChange}
      onSubmit={control.onSubmit}
    />
  );
}

/** Takes the typing for a screen that draws the text in its own way. */
export function UnseenPrompt({ control }: PromptProps): ReactElement {
  return (
    <Box display="none">
      <Typing control={control} focused />
    </Box>
  );
}

/** The terminal's real cursor is used, as input methods draw there. */
export function Prompt({ control, focused = true, columns: given }: PromptProps): ReactElement {
  const { theme } = useLook();
  const inherited = useWidth();
  const columns = given ?? inherited;
  const showTail = (text: string): string =>
    truncate(printable(text), columns - 4, { position: 'start', truncationCharacter: '' });
  const left = POINTER_COLUMNS + stringWidth(showTail(control.line.before));
  const placeCaret = useCaret({ left, top: 0 });
  return (
    <Box ref={focused ? placeCaret : undefined}>
      <Text>
        <Text bold color={focused ? theme.accent : theme.muted}>
          {focused ? '❯ ' : '  '}
        </Text>
        <Transform transform={showTail}>
          <Typing control={control} focused={focused} />
        </Transform>
        {cutToColumns(printable(control.line.after), columns - left)}
      </Text>
    </Box>
  );
}
