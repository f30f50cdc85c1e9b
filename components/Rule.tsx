import { Text } from 'ink';
import { memo, type ReactElement } from 'react';
import stringWidth from 'string-width';
import { useLook } from './look.ts';

interface RuleProps {
  readonly columns: number;
  readonly title?: string;
  readonly end?: string;
  readonly colour?: string;
}

/** A thin line that heads a section, with its title at the left. */
export const Rule = memo(({ columns, title, end = '', colour }: RuleProps): ReactElement => {
  const { theme } = useLook();
  const start = title ? `${title} ` : '';
  return (
    <Text>
      <Text bold color={colour}>
        {start}
      </Text>
      <Text color={theme.rule}>{'─'.repeat(Math.max(0, columns - stringWidth(start + end)))}</Text>
      {end}
    </Text>
  );
});
