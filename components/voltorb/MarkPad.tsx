import { Box, Text } from 'ink';
import { memo, type ReactElement } from 'react';
import type { Size } from '../../common/stage.ts';
import { symbolOf, VALUES } from '../../engines/voltorb/board.ts';
import { useClickable } from '../clickable.ts';
import { useLook } from '../look.ts';

/** Buttons for the four marks and for memo mode, in the space of one tile. */
export const MarkPad = memo(({ size, memoIsOn }: { readonly size: Size; readonly memoIsOn: boolean }): ReactElement => {
  const { t, theme } = useLook();
  const clickable = useClickable();
  const flat = size.rows === 1;
  const each = Math.floor((size.columns + 1) / VALUES.length);
  return (
    <Box flexDirection={flat ? 'row' : 'column'} height={size.rows} justifyContent="center" alignItems="center">
      <Box ref={clickable(({ left }) => ({ command: 'mark', argument: String(Math.floor(left / each)) }))}>
        <Text bold color={theme.accent}>
          {VALUES.map(symbolOf).join(' '.repeat(each - 1))}
        </Text>
      </Box>
      <Box ref={clickable({ command: 'memo' })}>
        <Text inverse={memoIsOn} color={memoIsOn ? theme.accent : theme.muted}>
          {flat ? 'm' : ` ${t.voltorb.memo} `}
        </Text>
      </Box>
    </Box>
  );
});
