import { Box, Text } from 'ink';
import type { ReactElement } from 'react';
import { trendOf } from '../../common/wording/figures.ts';
import { DAILY_GAMES, type DailyGame } from '../../engines/games.ts';
import type { History } from '../../engines/history/history.ts';
import { accuraciesIn, commonestMistake, DRILL_FOR, luckIn } from '../../engines/history/progress.ts';
import { Column, Figure } from '../Column.tsx';
import { useKeyNames, useLook } from '../look.ts';
import { HALF_COLUMNS, Sparkline } from './charts.tsx';

const GAMES_DRAWN = 18;

function Accuracy({ history, game }: { readonly history: History; readonly game: DailyGame }): ReactElement {
  const { t, theme } = useLook();
  const accuracies = accuraciesIn(history, game);
  const trend = trendOf(accuracies).map((accuracy) => t.percent(accuracy));
  return (
    <Column width={HALF_COLUMNS} title={t.statistics.accuracy(t.games[game])}>
      {trend.length > 0 ? (
        <Text bold>{trend.join(' → ')}</Text>
      ) : (
        <Text color={theme.muted}>{t.statistics.noAccuracy}</Text>
      )}
      <Sparkline values={accuracies.slice(-GAMES_DRAWN)} />
    </Column>
  );
}

export function Progress({ history }: { readonly history: History }): ReactElement {
  const { t, theme } = useLook();
  const named = useKeyNames();
  const commonest = commonestMistake(history);
  const { rounds, won, deserved } = luckIn(history);
  return (
    <Column rowGap={1}>
      <Box columnGap={4} marginBottom={1}>
        {DAILY_GAMES.map((game) => (
          <Accuracy key={game} history={history} game={game} />
        ))}
      </Box>
      <Box columnGap={4}>
        <Column width={HALF_COLUMNS} title={t.statistics.commonest}>
          {commonest ? (
            <>
              <Figure label={t.review.mistakes[commonest.kind]} value={commonest.times} />
              <Text color={theme.info}>
                {named(t.statistics.drillFor(t.course.lessons[DRILL_FOR[commonest.kind]].name))}
              </Text>
            </>
          ) : (
            <Text color={theme.muted}>{t.statistics.noMistakes}</Text>
          )}
        </Column>
        <Column width={HALF_COLUMNS} title={t.statistics.luck(rounds)}>
          <Figure label={t.statistics.coinsWon} value={won} />
          <Figure label={t.statistics.coinsDeserved} value={deserved} />
          <Figure
            label={t.statistics.luckMade}
            value={`${won < deserved ? '-' : '+'}${t.number(Math.abs(won - deserved))}`}
            colour={won < deserved ? theme.bad : theme.good}
          />
        </Column>
      </Box>
    </Column>
  );
}
