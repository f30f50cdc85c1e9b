import { Text } from 'ink';
import { memo, type ReactElement } from 'react';
import wrapAnsi from 'wrap-ansi';
import { useKeyNames } from './look.ts';

interface ParagraphProps {
  readonly columns: number;
  readonly colour?: string;
  readonly bold?: boolean;
  readonly children: string;
}

/** Ink's own wrapping doesn't trim, and leaves a space at the start of a line that follows a full one. */
export const Paragraph = memo(({ columns, colour, bold, children }: ParagraphProps): ReactElement => {
  return (
    <Text color={colour} bold={bold}>
      {wrapAnsi(useKeyNames()(children), columns)}
    </Text>
  );
});
