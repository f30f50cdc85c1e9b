import { Box, Text } from 'ink';
import type { ReactElement } from 'react';
import { excerpt, padEnd } from '../../common/fit-text.ts';
import { listRowsOn } from '../../common/stage.ts';
import type { HistoryRow } from '../../common/wording/titles.ts';
import { unanalysed } from '../../engines/history/history.ts';
import { sum } from '../../engines/lists.ts';
import { Column, Rule } from '../Column.tsx';
import { Frame, type PlayerProps } from '../Frame.tsx';
import { useLook } from '../look.ts';
import { MENU_INDENT, Menu, type MenuEntry } from '../Menu.tsx';

interface HistoryProps extends PlayerProps {
  readonly rowAt: (index: number) => HistoryRow;
}

const MISTAKES_COLUMNS = 9;
/** The day, the game and the result. A small stage has only the last two, and tells the rest of one game. */
const WIDTHS = { usual: [12, 25, 28], small: [0, 15, 25] };

export function HistoryScreen({ chrome, menu, profile: { history }, rowAt }: HistoryProps): ReactElement {
  const { t, theme, stage } = useLook();
  const { columns } = t.history;
  const rows = listRowsOn(stage);
  const widths = stage.small ? WIDTHS.small : WIDTHS.usual;
  const labelColumns = sum(widths);
  const cells = (...texts: string[]): string =>
    texts
      .map((text, index) => (widths[index] > 0 ? padEnd(excerpt(text, widths[index] - 1), widths[index]) : ''))
      .join('');
  // Only a round has coins, and the other games' results are longer, so the two share a cell.
  const withCoins = (result: string, coins: string): string => padEnd(result, widths[2] - 1 - coins.length) + coins;
  const entryAt = (index: number): MenuEntry => {
    const { day, name, result, coins, assisted, mistakes } = rowAt(index);
    const starred = assisted ? `${result} *` : result;
    return {
      label: cells(day, name, withCoins(starred, coins === undefined ? '' : t.number(coins))),
      aside: (mistakes === null ? '' : String(mistakes)).padStart(MISTAKES_COLUMNS),
    };
  };
  const restOf = ({ day, mistakes }: HistoryRow): string =>
    mistakes === null ? day : `${day} · ${columns.mistakes} ${mistakes}`;
  const pending = unanalysed(history).length;
  return (
    <Frame chrome={chrome} title={t.history.title} aside={pending > 0 ? ['analysing', pending] : undefined}>
      {history.length === 0 ? (
        <Text color={theme.muted}>{t.history.empty}</Text>
      ) : (
        <Column width={MENU_INDENT + labelColumns + (stage.small ? 0 : MISTAKES_COLUMNS)}>
          <Text color={theme.muted}>
            {' '.repeat(MENU_INDENT) +
              cells(columns.day, columns.game, withCoins(columns.result, t.voltorb.coins)) +
              (stage.small ? '' : columns.mistakes.padStart(MISTAKES_COLUMNS))}
          </Text>
          <Rule />
          <Box height={rows}>
            <Menu control={menu} entryAt={entryAt} labelColumns={labelColumns} rows={rows} />
          </Box>
          <Rule end={` ${t.position(menu.highlighted + 1, history.length)} · ${t.history.legend}`} />
          {stage.small && <Text color={theme.muted}>{restOf(rowAt(menu.highlighted))}</Text>}
        </Column>
      )}
    </Frame>
  );
}
