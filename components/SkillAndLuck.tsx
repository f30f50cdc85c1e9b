import { Text } from 'ink';
import type { ReactElement } from 'react';
import { Column, Paragraph } from './Column.tsx';
import { useLook } from './look.ts';

/** The two halves of a review's verdict. */
export function SkillAndLuck(texts: { readonly skill: string; readonly luck: string }): ReactElement[] {
  const { t } = useLook();
  return (['skill', 'luck'] as const).map((half) => (
    <Column key={half}>
      <Text bold>{t.review[half]}</Text>
      <Paragraph text={texts[half]} />
    </Column>
  ));
}
