/** The pieces that several boards' panels share. */

import { Text } from 'ink';
import type { ReactElement } from 'react';
import { TOP_LEVEL } from '../../engines/voltorb/kinds.ts';
import { STREAK_ROUNDS } from '../../engines/voltorb/levels.ts';
import type { BoardResult } from '../../engines/voltorb/notebook.ts';
import { Column, Figure, useWidth } from '../Column.tsx';
import { Drawing } from '../Drawing.tsx';
import { useLook } from '../look.ts';
import { withLargeDigits } from '../PixelArt.tsx';
import { written } from '../picture.ts';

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
        >{`${t.voltorb.nextLevel(next.level)}${isAtTop ? ' ★' : ''}`}</Text>
      )}
    </Column>
  );
}

export function Streak({ streak }: { readonly streak: number }): ReactElement {
  const { t, theme } = useLook();
  const dots = '●'.repeat(streak) + '○'.repeat(STREAK_ROUNDS - streak);
  return <Figure label={t.voltorb.streak} value={dots} colour={streak > 0 ? theme.good : theme.muted} />;
}

/** The round's coins, on a gold plate that grows with the board. */
export function Purse({ coins, mayGrow }: { readonly coins: number; readonly mayGrow: boolean }): ReactElement {
  const { t, theme, stage } = useLook();
  const columns = useWidth();
  const style = { bold: true, inverse: !theme.coloured, colour: theme.onColour, background: theme.best };
  const line = (label: string, figure: string): string => ` ${label}${figure.padStart(columns - label.length - 2)} `;
  const label = t.voltorb.coins;
  const large = withLargeDigits(String(coins));
  const isLarge = mayGrow && stage.tile.rows >= 3 && theme.coloured && large[0].length + label.length + 3 <= columns;
  if (!isLarge)
    return <Drawing picture={written(line(label, t.numberWithin(coins, columns - label.length - 3)), style)} />;
  const lines = large.map((row, index) => line(index === 1 ? label : '', row));
  return <Drawing picture={[...written(lines, style), ...written('▀'.repeat(columns), { colour: theme.best })]} />;
}
