import { Text } from 'ink';
import type { ReactElement } from 'react';
import { barOf } from '../../engines/daily/diary.ts';
import type { Game } from '../../engines/toque/game.ts';
import { isSolved } from '../../engines/toque/hunt.ts';
import { parOf } from '../../engines/toque/master.ts';
import { Column, Figure } from '../Column.tsx';
import { useLook } from '../look.ts';
import { Spread } from '../statistics/charts.tsx';

interface ParProps {
  readonly game: Game;
  readonly spread: readonly number[] | null;
  readonly isDaily: boolean;
}

/** The end of a solo game: its guesses beside the master's, and among the player's other wins. */
export function Par({ game: { hunts }, spread, isDaily }: ParProps): ReactElement {
  const { t, theme, stage } = useLook();
  const [hunt] = hunts;
  const par = parOf(hunt.secret);
  const isWon = isSolved(hunt);
  const marked = isWon ? barOf({ guesses: hunt.attempts }) : undefined;
  return (
    <Column
      title={isWon ? t.toque.againstPar(hunt.attempts - par) : t.history.columns.result}
      colour={isWon && hunt.attempts <= par ? theme.good : undefined}
    >
      <Figure label={t.toque.yourGuesses} value={hunt.attempts} colour={theme.accent} />
      <Figure label={t.toque.par} value={par} />
      {!stage.small && <Text> </Text>}
      {spread && (
        <Spread
          spread={spread}
          rows={stage.small ? 2 : 4}
          marked={marked}
          caption={isDaily ? t.daily.dailySpread : t.daily.spread}
        />
      )}
    </Column>
  );
}
