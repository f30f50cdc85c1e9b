import { Box, Text } from 'ink';
import { memo, type ReactElement } from 'react';
import { padEnd } from '../../common/fit-text.ts';
import { clockTime } from '../../common/messages/formats.ts';
import type { Messages, Saying } from '../../common/messages/index.ts';
import type { Shareable } from '../../common/share-text.ts';
import type { Day } from '../../engines/daily/dates.ts';
import { runsOf } from '../../engines/daily/diary.ts';
import { otherDaily } from '../../engines/players/openings.ts';
import type { Card } from '../../engines/players/played.ts';
import type { Profile } from '../../engines/players/profile.ts';
import { cardOf } from '../../engines/sharing/cards.ts';
import { useLook } from '../look.ts';

const ROWS = ['won', 'guesses', 'ms', 'hints', 'risks'] as const;
const FRIEND_COLUMNS = 6;

/** Finding the risks goes over every flip, and a finished game never changes. */
const cards = new WeakMap<object, Card>();

function ownCard(finished: Shareable): Card {
  const card = cards.get(finished.played) ?? cardOf(finished);
  cards.set(finished.played, card);
  return card;
}

/** The game that has just ended, if it is one with something to beat. */
export function justEnded({ history }: Profile): Shareable | undefined {
  const last = history.at(-1);
  return last?.game === 'rpsls' || last?.countsToward.kind === 'career' ? undefined : last;
}

/** The line under an ending: the run of days and, where there is no room for the scoreboard, its gist. */
export function endingRemark(t: Messages, profile: Profile, today: Day, small: boolean): Saying | undefined {
  const finished = justEnded(profile);
  if (!finished) return undefined;
  const { game, countsToward, friend } = finished;
  if (small && (friend || countsToward.kind !== 'daily')) return ['yourFigures', ownCard(finished), friend];
  if (countsToward.kind !== 'daily') return undefined;
  const other = otherDaily(profile, game, countsToward.day);
  return ['daysInARow', runsOf(profile.daily, today).present, other ? t.games[other] : null];
}

/** A finished game's figures, with a friend's beside them if their card came with it. */
export const Scoreboard = memo(
  ({ finished, columns }: { readonly finished: Shareable; readonly columns: number }): ReactElement => {
    const { t, theme } = useLook();
    const { friend } = finished;
    const sides = friend ? [ownCard(finished), friend] : [ownCard(finished)];
    const cellOf = (card: Card, row: (typeof ROWS)[number]): string => {
      if (row === 'won') return card.won ? '✓' : '✗';
      const value = card[row];
      return value === undefined ? '–' : row === 'ms' ? clockTime(value) : String(value);
    };
    const line = (label: string, cells: readonly string[]): string => {
      const figures = cells.map((cell, side) => (side === 0 ? cell : ` ${cell.padStart(FRIEND_COLUMNS)}`)).join('');
      return padEnd(label, columns - figures.length) + figures;
    };
    return (
      <Box flexDirection="column" flexShrink={0}>
        {friend && <Text color={theme.muted}>{line('', [t.cards.you, t.cards.friend])}</Text>}
        {ROWS.filter((row) => (row === 'won' ? friend : sides[0][row] !== undefined)).map((row) => (
          <Text key={row}>
            {line(
              t.cards.rows[row],
              sides.map((card) => cellOf(card, row)),
            )}
          </Text>
        ))}
      </Box>
    );
  },
);
