import { Box, Text } from 'ink';
import { memo, type ReactElement } from 'react';
import { DIGITS } from '../../engines/toque-fama/codes.ts';
import type { Note } from '../../engines/toque-fama/hunt.ts';
import { useLook } from '../look.ts';
import { Rule } from '../Rule.tsx';
import { LOG_COLUMNS } from './GuessLog.tsx';

const SIGNS = { unknown: '·', in: '✓', out: '✗' };

export const Notepad = memo(
  ({ notes, focused }: { readonly notes: readonly Note[]; readonly focused: boolean }): ReactElement => {
    const { t, theme } = useLook();
    const colours = { unknown: undefined, in: theme.info, out: theme.bad };
    const row = (draw: (digit: string, note: Note) => string): ReactElement => (
      <Text>
        {DIGITS.map((digit, index) => (
          <Text key={digit} bold color={colours[notes[index]]}>{`  ${draw(digit, notes[index])}`}</Text>
        ))}
      </Text>
    );
    return (
      <Box flexDirection="column" width={LOG_COLUMNS}>
        <Rule
          title={`${focused ? '❯ ' : ''}${t.toque.notepad}`}
          columns={LOG_COLUMNS}
          colour={focused ? theme.accent : undefined}
        />
        {row((digit) => digit)}
        {row((_, note) => SIGNS[note])}
      </Box>
    );
  },
);
