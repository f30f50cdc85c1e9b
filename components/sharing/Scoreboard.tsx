import { Text } from 'ink';
import { memo, type ReactElement } from 'react';
import { padEnd } from '../../common/fit-text.ts';
import { clockTime } from '../../common/messages/formats.ts';
import { CARD_ROWS } from '../../common/wording/endings.ts';
import type { Card } from '../../engines/game.ts';
import type { DailyGame } from '../../engines/games.ts';
import type { Finished } from '../../engines/history/history.ts';
import { cardOf } from '../../engines/sharing/cards.ts';
import { Column, useWidth } from '../Column.tsx';
import { useLook } from '../look.ts';

const FRIEND_COLUMNS = 6;

/** A finished game's figures, with a friend's beside them if their card came with it. */
export const Scoreboard = memo(({ finished }: { readonly finished: Finished<DailyGame> }): ReactElement => {
  const { t, theme } = useLook();
  const { friend } = finished;
  const columns = useWidth();
  const sides = friend ? [cardOf(finished), friend] : [cardOf(finished)];
  // The ending already shows who won, and in how many guesses.
  const rows = CARD_ROWS.filter((row) => sides[0][row] !== undefined && (friend || !['won', 'guesses'].includes(row)));
  const cellOf = (card: Card, row: (typeof CARD_ROWS)[number]): string => {
    if (row === 'won') return card.won ? '✓' : '✗';
    const value = card[row];
    if (value === undefined) return '–';
    return row === 'ms' ? clockTime(value) : String(value);
  };
  const line = (label: string, cells: readonly string[]): string => {
    const figures = cells.map((cell, side) => (side === 0 ? cell : ` ${cell.padStart(FRIEND_COLUMNS)}`)).join('');
    return padEnd(label, columns - figures.length) + figures;
  };
  return (
    <Column>
      {friend && <Text color={theme.muted}>{line('', [t.cards.you, t.cards.friend])}</Text>}
      {rows.map((row) => (
        <Text key={row}>
          {line(
            t.cards.rows[row],
            sides.map((card) => cellOf(card, row)),
          )}
        </Text>
      ))}
    </Column>
  );
});
