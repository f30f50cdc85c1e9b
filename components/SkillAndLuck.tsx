import { Box, Text } from 'ink';
import type { ReactElement } from 'react';
import { useLook } from './look.ts';
import { Paragraph } from './Paragraph.tsx';

interface SkillAndLuckProps {
  readonly columns: number;
  readonly skill: string;
  readonly luck: string;
}

/** The two halves of a review's verdict. */
export function SkillAndLuck({ columns, ...texts }: SkillAndLuckProps): ReactElement[] {
  const { t } = useLook();
  return (['skill', 'luck'] as const).map((half) => (
    <Box key={half} flexDirection="column">
      <Text bold>{t.review[half]}</Text>
      <Paragraph columns={columns}>{texts[half]}</Paragraph>
    </Box>
  ));
}
