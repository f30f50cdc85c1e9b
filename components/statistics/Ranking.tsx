import { Text } from 'ink';
import type { ReactElement } from 'react';
import stringWidth from 'string-width';
import { excerpt, padEnd, windowStart } from '../../common/fit-text.ts';
import { bodyOf } from '../../common/stage.ts';
import { shareWithHelp } from '../../common/wording/figures.ts';
import { sum } from '../../engines/lists.ts';
import type { Honours, RankedPlayer } from '../../engines/players/listing.ts';
import { Column, Rule } from '../Column.tsx';
import { useLook } from '../look.ts';

export interface RankingProps {
  readonly ranking: readonly RankedPlayer[];
  readonly honours: ReadonlyMap<string, Honours | null>;
  /** The one that is pointed at. */
  readonly row: number;
  readonly ownFile: string | null;
  readonly rows: number;
}

/** The coins, their share with help, the record, the rounds won and the level. A small stage has only the first two. */
const FIGURE_COLUMNS = [10, 10, 9, 9, 7];
const RANK_COLUMNS = 7;
const WIDEST = 78;

export function Ranking({ ranking, honours, row, ownFile, rows }: RankingProps): ReactElement {
  const { t, theme, stage } = useLook();
  const widths = stage.small ? FIGURE_COLUMNS.slice(0, 2) : FIGURE_COLUMNS;
  const columns = Math.min(WIDEST, bodyOf(stage).columns);
  const nameColumns = columns - RANK_COLUMNS - sum(widths);
  const first = windowStart(ranking.length, rows - 2, row);
  const line = (rank: string, name: string, figures: readonly string[]): string =>
    `${rank.padStart(RANK_COLUMNS - 1)} ${padEnd(name, nameColumns)}${widths.map((width, index) => figures[index].padStart(width)).join('')}`;
  const titled = ({ file, save }: RankedPlayer): string => {
    const title = honours.get(file)?.title;
    const honour = title ? ` ★ ${t.prizes.names[title]}` : '';
    // A name keeps half of the room at least.
    const name = excerpt(save.name, Math.max(nameColumns >> 1, nameColumns - stringWidth(honour)));
    return excerpt(name + honour, nameColumns);
  };
  const drawPlayer = (player: RankedPlayer, offset: number): ReactElement => {
    const { file } = player;
    const { totals } = player.save;
    const rank = first + offset;
    const figures = [
      t.numberWithin(totals.coins, 9),
      shareWithHelp(t, totals, honours.get(file), '>') ?? '–',
      ...[totals.record, totals.won, totals.highestLevel].map((value) => t.numberWithin(value, 8)),
    ];
    return (
      <Text key={file} bold={file === ownFile} color={file === ownFile ? theme.accent : undefined}>
        {line(`${rank === row ? '❯ ' : ''}${rank + 1}`.slice(1 - RANK_COLUMNS), titled(player), figures)}
      </Text>
    );
  };
  const headings = [t.voltorb.coins, t.statistics.withHelp, t.voltorb.record, t.voltorb.won, t.statistics.level];
  return (
    <Column width={columns}>
      <Text color={theme.muted}>{line('#', t.players.name, headings)}</Text>
      <Rule />
      {ranking.slice(first, first + rows - 2).map(drawPlayer)}
    </Column>
  );
}
