/** A column, and the rules, figures and paragraphs that fill its width. */

import { Box, type BoxProps, Text } from 'ink';
import { createContext, memo, type ReactElement, type ReactNode, useContext } from 'react';
import stringWidth from 'string-width';
import wrapAnsi from 'wrap-ansi';
import type { Figures } from '../common/wording/figures.ts';
import { useKeyNames, useLook } from './look.ts';

const WidthContext = createContext(0);

export const useWidth = (): number => useContext(WidthContext);

interface RuleProps {
  readonly title?: string;
  readonly end?: string;
  readonly colour?: string;
}

/** By default it is as wide as the column that it is in. With a `title` it starts with a rule. */
export function Column(props: BoxProps & RuleProps & { width?: number; children: ReactNode }): ReactElement {
  const { title, end, colour, children, ...box } = props;
  const inherited = useWidth();
  return (
    <Box flexDirection="column" flexShrink={0} {...box}>
      <WidthContext value={box.width ?? inherited}>
        {title !== undefined && <Rule title={title} end={end} colour={colour} />}
        {children}
      </WidthContext>
    </Box>
  );
}

/** A thin line, with its title at the left. */
export const Rule = memo(({ title, end = '', colour }: RuleProps): ReactElement => {
  const { theme } = useLook();
  const start = title ? `${title} ` : '';
  return (
    <Text>
      <Text bold color={colour}>
        {start}
      </Text>
      <Text color={theme.edge}>{'─'.repeat(Math.max(0, useWidth() - stringWidth(start + end)))}</Text>
      {end}
    </Text>
  );
});

interface FigureProps {
  readonly label: string;
  /** `null` where there is nothing to count yet. */
  readonly value: number | string | null;
  readonly colour?: string;
}

/** A label at the left and its value at the right. */
export const Figure = memo(({ label, value, colour }: FigureProps): ReactElement => {
  const { t, theme } = useLook();
  const room = useWidth() - stringWidth(label);
  const text = typeof value === 'number' ? t.numberWithin(value, room - 1) : (value ?? '–');
  return (
    <Text>
      <Text color={theme.muted}>{label}</Text>
      <Text bold color={colour}>
        {text.padStart(room)}
      </Text>
    </Text>
  );
});

export function drawFigures(figures: Figures): ReactElement[] {
  return figures.map(([label, value]) => <Figure key={label} label={label} value={value} />);
}

interface ParagraphProps {
  readonly text: string;
  readonly colour?: string;
  readonly bold?: boolean;
}

/** Ink's own wrapping doesn't trim, and leaves a space at the start of a line that follows a full one. */
export const Paragraph = memo(
  ({ text, colour, bold }: ParagraphProps): ReactElement => (
    <Text color={colour} bold={bold}>
      {wrapAnsi(useKeyNames()(text), useWidth())}
    </Text>
  ),
);
