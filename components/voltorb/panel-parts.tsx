/** The pieces that several boards' panels share. */

import { Text } from 'ink';
import type { ReactElement } from 'react';
import { TOP_LEVEL } from '../../engines/voltorb/kinds.ts';
import { STREAK_ROUNDS } from '../../engines/voltorb/levels.ts';
import type { BoardResult } from '../../engines/voltorb/notebook.ts';
import { Column, Figure } from '../Column.tsx';
import { useLook } from '../look.ts';

/** How a round ended, what it paid and where it leads. */
export function Banner({
  ending,
  banked,
  next,
  forCoins = true,
  hasLevels = forCoins,
  isRecord = false,
}: BoardResult & Partial<Record<'forCoins' | 'hasLevels' | 'isRecord', boolean>>): ReactElement {
  const { t, theme } = useLook();
  const isAtTop = next.level === TOP_LEVEL;
  const colour = { won: theme.good, lost: theme.bad, cashedOut: theme.accent }[ending];
  return (
    <Column alignItems="center" borderStyle="double" borderColor={colour}>
      <Text bold color={colour}>
        {t.voltorb.endings[forCoins || ending !== 'cashedOut' ? ending : 'givenUp']}
      </Text>
      {forCoins && (
        <Text bold color={isRecord ? theme.accent : undefined}>
          {isRecord ? `★ +${t.numberWithin(banked, 11)} ★` : `+${t.numberWithin(banked, 15)}`}
        </Text>
      )}
      {hasLevels && (
        <Text
          bold={isAtTop}
          color={isAtTop ? theme.accent : undefined}
        >{`→ ${t.voltorb.level(next.level)}${isAtTop ? ' ★' : ''}`}</Text>
      )}
    </Column>
  );
}

export function Streak({ streak }: { readonly streak: number }): ReactElement {
  const { t, theme } = useLook();
  const dots = '●'.repeat(streak) + '○'.repeat(STREAK_ROUNDS - streak);
  return <Figure label={t.voltorb.streak} value={dots} colour={streak > 0 ? theme.good : theme.muted} />;
}
