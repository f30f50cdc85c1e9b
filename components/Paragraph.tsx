import { Text } from 'ink';
import type { ReactElement } from 'react';
import stringWidth from 'string-width';

interface ParagraphProps {
  readonly columns: number;
  readonly colour?: string;
  readonly children: string;
}

/** Ink's own wrapping leaves a space at the start of a line that follows a full one. */
function wrapWords(text: string, columns: number): string[] {
  const lines: string[] = [];
  for (const word of text.split(' ')) {
    const longer = `${lines.at(-1)} ${word}`;
    if (lines.length > 0 && stringWidth(longer) <= columns) lines[lines.length - 1] = longer;
    else lines.push(word);
  }
  return lines;
}

export function Paragraph({ columns, colour, children }: ParagraphProps): ReactElement {
  return <Text color={colour}>{wrapWords(children, columns).join('\n')}</Text>;
}
