import { Box, Text } from 'ink';
import type { ReactElement } from 'react';
import { excerpt, padEnd } from '../../common/fit-text.ts';
import { listRowsOn } from '../../common/stage.ts';
import { nameInHistory } from '../../common/wording/titles.ts';
import { type History, unanalysed } from '../../engines/history/history.ts';
import { accuracyOf } from '../../engines/history/progress.ts';
import { sum } from '../../engines/lists.ts';
import { coinsOf, endingOf } from '../../engines/voltorb/round.ts';
import { type Chrome, Frame } from '../Frame.tsx';
import { useLook } from '../look.ts';
import { MENU_INDENT, Menu, type MenuControl, type MenuEntry } from '../Menu.tsx';
import { Rule } from '../Rule.tsx';

interface HistoryProps {
  readonly chrome: Chrome;
  readonly menu: MenuControl;
  readonly history: History;
}

const WIDTHS = [12, 25, 28];
const ACCURACY_COLUMNS = 9;
const LABEL_COLUMNS = sum(WIDTHS);
const COLUMNS = MENU_INDENT + LABEL_COLUMNS + ACCURACY_COLUMNS;

const cells = (...texts: string[]): string =>
  texts.map((text, index) => padEnd(excerpt(text, WIDTHS[index] - 1), WIDTHS[index])).join('');

/** Only a round has coins, and the other games' results are longer, so the two share a cell. */
const withCoins = (result: string, coins: string): string => padEnd(result, WIDTHS[2] - 1 - coins.length) + coins;

export function HistoryScreen({ chrome, menu, history }: HistoryProps): ReactElement {
  const { t, theme, stage } = useLook();
  const { columns } = t.history;
  const rows = listRowsOn(stage);
  const entryAt = (index: number): MenuEntry => {
    const finished = history[history.length - 1 - index];
    const { game, played, day } = finished;
    const accuracy = accuracyOf(finished);
    const coins = game === 'voltorb' ? t.number(endingOf(played) === 'lost' ? 0 : coinsOf(played)) : '';
    return {
      label: cells(
        day,
        nameInHistory(t, finished),
        withCoins(t.history.result(finished) + (game !== 'rpsls' && played.assisted ? ' *' : ''), coins),
      ),
      aside: (accuracy === null ? '' : t.percent(accuracy)).padStart(ACCURACY_COLUMNS),
    };
  };
  const pending = unanalysed(history).length;
  return (
    <Frame chrome={chrome} title={t.history.title} aside={pending > 0 ? ['analysing', pending] : undefined}>
      {history.length === 0 ? (
        <Text color={theme.muted}>{t.history.empty}</Text>
      ) : (
        <Box flexDirection="column" width={COLUMNS}>
          <Text color={theme.muted}>
            {' '.repeat(MENU_INDENT) +
              cells(columns.day, columns.game, withCoins(columns.result, t.voltorb.coins)) +
              columns.accuracy.padStart(ACCURACY_COLUMNS)}
          </Text>
          <Rule columns={COLUMNS} />
          <Box height={rows}>
            <Menu control={menu} length={history.length} entryAt={entryAt} labelColumns={LABEL_COLUMNS} rows={rows} />
          </Box>
          <Rule columns={COLUMNS} end={` ${t.position(menu.highlighted + 1, history.length)} · ${t.history.legend}`} />
        </Box>
      )}
    </Frame>
  );
}

export function AnalysingScreen({ chrome, games }: { readonly chrome: Chrome; readonly games: History }): ReactElement {
  const { t } = useLook();
  return (
    <Frame chrome={chrome} title={t.history.retry}>
      <Text>{t.say.analysing(unanalysed(games).length)}</Text>
    </Frame>
  );
}
