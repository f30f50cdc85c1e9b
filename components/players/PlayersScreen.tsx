import { Box, Text } from 'ink';
import type { ReactElement } from 'react';
import { excerpt, padEnd } from '../../common/fit-text.ts';
import { textOf } from '../../common/line-editing.ts';
import { listRowsOn } from '../../common/stage.ts';
import { count } from '../../engines/lists.ts';
import type { Listing } from '../../engines/players/listing.ts';
import { MAX_NAME_COLUMNS, nameKey } from '../../engines/players/names.ts';
import { Column, Paragraph, Rule } from '../Column.tsx';
import { Frame, type ScreenProps } from '../Frame.tsx';
import { useColumns, useLook } from '../look.ts';
import { MENU_INDENT, Menu, type MenuEntry, waitingSpan } from '../Menu.tsx';
import { Prompt } from '../Prompt.tsx';
import { type Span, written } from '../picture.ts';

interface PlayersProps extends ScreenProps {
  /** The players that pass the filter. */
  readonly listings: readonly Listing[];
  readonly filtering: boolean;
  readonly trash: boolean;
}

const WIDEST = 74;
const COINS_COLUMNS = 13;
const LEVEL_COLUMNS = 13;
const NOTE_COLUMNS = 17;

export function PlayersScreen({
  chrome,
  menu,
  prompt,
  listings,
  filtering,
  trash,
  question = '',
}: PlayersProps): ReactElement {
  const { t, theme, stage } = useLook();
  const columns = useColumns(WIDEST);
  const rows = listRowsOn(stage);
  const hasFilter = filtering || textOf(prompt.line) !== '';
  const figures = (coins: string, level: string): string =>
    coins.padStart(COINS_COLUMNS) + (stage.small ? ' ' : `${level.padStart(LEVEL_COLUMNS)}   `);

  const entryAt = (index: number): MenuEntry => {
    const { name, file, save, games } = listings[index];
    const label = excerpt(name, MAX_NAME_COLUMNS);
    if (games !== undefined) return { label, drawn: written(t.players.unclaimed(games), { colour: theme.info }) };
    const indent = stage.small ? ' ' : figures('', '');
    if (!save.ok) return { label, drawn: written(`${indent}✗ ${t.players.damaged}`, { colour: theme.bad }) };
    const key = nameKey(name);
    const { totals, table } = save.value;
    // The list is sorted after its first entry, so a namesake is either that entry or a neighbour.
    const near = index === 0 ? listings : [listings[0], ...listings.slice(Math.max(1, index - 1), index + 2)];
    const namesakes = count(near, (other) => nameKey(other.name) === key);
    const row: Span[] = [
      { text: figures(t.numberWithin(totals.coins, COINS_COLUMNS - 1), String(totals.highestLevel)) },
    ];
    if (table) row.push(waitingSpan(theme, stage, t.players.roundWaiting));
    else if (!trash && !stage.small && namesakes > 1)
      row.push({ text: excerpt(file, NOTE_COLUMNS), colour: theme.muted });
    return { label, drawn: [row] };
  };

  const current: Listing | undefined = listings[menu.highlighted];
  return (
    <Frame chrome={chrome} title={trash ? t.players.trashTitle : t.players.title}>
      <Column width={columns}>
        <Box height={1}>
          {hasFilter && <Text color={theme.muted}>{`${t.players.filter} `}</Text>}
          {hasFilter && <Prompt control={prompt} columns={columns >> 1} focused={filtering} />}
        </Box>
        <Text color={theme.muted}>
          {' '.repeat(MENU_INDENT) +
            padEnd(t.players.name, MAX_NAME_COLUMNS) +
            figures(t.players.coins, t.players.bestLevel)}
        </Text>
        <Rule />
        <Column height={rows}>
          {current ? (
            <Menu control={menu} entryAt={entryAt} labelColumns={MAX_NAME_COLUMNS} rows={rows} focused={!filtering} />
          ) : (
            <Box flexGrow={1} alignItems="center" justifyContent="center">
              <Paragraph text={question} colour={theme.muted} />
            </Box>
          )}
        </Column>
        <Rule end={current ? ` ${t.position(menu.highlighted + 1, listings.length)}` : ''} />
        <Text color={theme.muted}>{current ? t.players.file(excerpt(current.file, columns - 14)) : ' '}</Text>
      </Column>
    </Frame>
  );
}
