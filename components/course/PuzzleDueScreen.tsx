import { Text } from 'ink';
import type { ReactElement } from 'react';
import { Frame, type ScreenProps } from '../Frame.tsx';
import { useLook } from '../look.ts';

export function PuzzleDueScreen({ chrome }: ScreenProps): ReactElement {
  const { t, theme } = useLook();
  return (
    <Frame chrome={chrome} title={t.puzzles.title}>
      <Text color={theme.muted}>{t.puzzles.dealing}</Text>
    </Frame>
  );
}
