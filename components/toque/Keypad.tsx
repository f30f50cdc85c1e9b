import { Box, Text } from 'ink';
import { memo, type ReactElement } from 'react';
import type { CommandId } from '../../common/messages/index.ts';
import type { Target } from '../../common/mouse.ts';
import type { Offset } from '../../common/stage.ts';
import { DIGITS } from '../../engines/toque/digits.ts';
import { useClickable, useLook } from '../look.ts';

export const KEYPAD_COLUMNS = 2 * DIGITS.length + 7;

/** The digits, a key that erases and one that enters, all to be clicked. */
export const Keypad = memo(({ enter }: { readonly enter: CommandId }): ReactElement => {
  const { theme } = useLook();
  const clickable = useClickable();
  const targetAt = ({ left }: Offset): Target => {
    const digit = DIGITS.at(left >> 1);
    return digit
      ? { command: 'typeDigit', argument: digit }
      : { command: left < KEYPAD_COLUMNS - 4 ? 'eraseDigit' : enter };
  };
  return (
    <Box ref={clickable(targetAt)} width={KEYPAD_COLUMNS}>
      <Text color={theme.accent}>{`${DIGITS.join(' ')}  ←  OK`}</Text>
    </Box>
  );
});
