import { Box, Text } from 'ink';
import type { ReactElement } from 'react';
import { trendOf } from '../../common/wording/figures.ts';
import { DAILY_GAMES, type DailyGame } from '../../engines/games.ts';
import type { History } from '../../engines/history/history.ts';
import { accuraciesIn, commonestMistake, DRILL_FOR, luckIn } from '../../engines/history/progress.ts';
import { Figure } from '../Figure.tsx';
import { useKeyNames, useLook } from '../look.ts';
import { Rule } from '../Rule.tsx';
import { HALF_COLUMNS, Sparkline } from './charts.tsx';

const GAMES_DRAWN = 18;

function Accuracy({ history, game }: { readonly history: History; readonly game: DailyGame }): ReactElement {
  const { t, theme } = useLook();
  const accuracies = accuraciesIn(history, game);
  const trend = trendOf(accuracies).map((accuracy) => t.percent(accuracy));
  return (
    <Box flexDirection="column" width={HALF_COLUMNS}>
      <Rule title={t.statistics.accuracy(t.games[game])} columns={HALF_COLUMNS} />
      {trend.length > 0 ? (
        <Text bold>{trend.join(' → ')}</Text>
      ) : (
        <Text color={theme.muted}>{t.statistics.noAccuracy}</Text>
      )}
      <Sparkline values={accuracies.slice(-GAMES_DRAWN)} />
    </Box>
  );
}

export function Progress({ history }: { readonly history: History }): ReactElement {
  const { t, theme } = useLook();
  const named = useKeyNames();
  const commonest = commonestMistake(history);
  const { rounds, won, deserved } = luckIn(history);
  return (
    <Box flexDirection="column" rowGap={1}>
      <Box columnGap={4} marginBottom={1}>
        {DAILY_GAMES.map((game) => (
          <Accuracy key={game} history={history} game={game} />
        ))}
      </Box>
      <Box columnGap={4}>
        <Box flexDirection="column" width={HALF_COLUMNS}>
          <Rule title={t.statistics.commonest} columns={HALF_COLUMNS} />
          {commonest ? (
            <>
              <Figure label={t.review.mistakes[commonest.kind]} value={commonest.times} columns={HALF_COLUMNS} />
              <Text color={theme.info}>
                {named(t.statistics.drillFor(t.course.lessons[DRILL_FOR[commonest.kind]].name))}
              </Text>
            </>
          ) : (
            <Text color={theme.muted}>{t.statistics.noMistakes}</Text>
          )}
        </Box>
        <Box flexDirection="column" width={HALF_COLUMNS}>
          <Rule title={t.statistics.luck(rounds)} columns={HALF_COLUMNS} />
          <Figure label={t.statistics.coinsWon} value={won} columns={HALF_COLUMNS} />
          <Figure label={t.statistics.coinsDeserved} value={deserved} columns={HALF_COLUMNS} />
          <Figure
            label={t.statistics.luckMade}
            value={`${won < deserved ? '-' : '+'}${t.number(Math.abs(won - deserved))}`}
            columns={HALF_COLUMNS}
            colour={won < deserved ? theme.bad : theme.good}
          />
        </Box>
      </Box>
    </Box>
  );
}
