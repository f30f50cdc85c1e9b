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

const WIDTHS = [12, 25, 28];
const ACCURACY_COLUMNS = 9;
const LABEL_COLUMNS = sum(WIDTHS);
const COLUMNS = MENU_INDENT + LABEL_COLUMNS + ACCURACY_COLUMNS;

const cells = (...texts: string[]): string =>
  texts.map((text, index) => padEnd(excerpt(text, WIDTHS[index] - 1), WIDTHS[index])).join('');

/** Only a round has coins, and the other games' results are longer, so the two share a cell. */
const withCoins = (result: string, coins: string): string => padEnd(result, WIDTHS[2] - 1 - coins.length) + coins;

export function HistoryScreen({ chrome, menu, profile: { history }, rowAt }: HistoryProps): ReactElement {
  const { t, theme, stage } = useLook();
  const { columns } = t.history;
  const rows = listRowsOn(stage);
  const entryAt = (index: number): MenuEntry => {
    const { day, name, result, coins, assisted, accuracy } = rowAt(index);
    const starred = assisted ? `${result} *` : result;
    return {
      label: cells(day, name, withCoins(starred, coins === undefined ? '' : t.number(coins))),
      aside: (accuracy === null ? '' : t.percent(accuracy)).padStart(ACCURACY_COLUMNS),
    };
  };
  const pending = unanalysed(history).length;
  return (
    <Frame chrome={chrome} title={t.history.title} aside={pending > 0 ? ['analysing', pending] : undefined}>
      {history.length === 0 ? (
        <Text color={theme.muted}>{t.history.empty}</Text>
      ) : (
        <Column width={COLUMNS}>
          <Text color={theme.muted}>
            {' '.repeat(MENU_INDENT) +
              cells(columns.day, columns.game, withCoins(columns.result, t.voltorb.coins)) +
              columns.accuracy.padStart(ACCURACY_COLUMNS)}
          </Text>
          <Rule />
          <Box height={rows}>
            <Menu control={menu} entryAt={entryAt} labelColumns={LABEL_COLUMNS} rows={rows} />
          </Box>
          <Rule end={` ${t.position(menu.highlighted + 1, history.length)} · ${t.history.legend}`} />
        </Column>
      )}
    </Frame>
  );
}
